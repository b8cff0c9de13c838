"""Creatures as a file states them, before conversion to any game."""

from dataclasses import asdict, dataclass, field
from typing import Any

from rules.board.size import Size

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}


@dataclass(frozen=True, kw_only=True)
class Attack:
    name: str
    bonus: int | None = None
    damage: str | None = None
    """Dice such as ``2d8+7``, or None if it takes no hit points."""
    effect: str | None = None
    """What else a hit does, in the file's words."""
    ranged: bool = False
    reach_ft: float | None = None
    range_ft: float | None = None
    threat: int | None = None
    multiplier: int | None = None


@dataclass(kw_only=True)
class StatedCreature:
    """None stands for whatever the file does not give."""

    name: str
    where: str = ""
    size: Size | None = None
    abilities: dict[str, int | None] = field(default_factory=dict)
    """None is a dash: the creature has no such score. A score that the file never mentions has no key."""
    ac: int | None = None
    flat_ac: int | None = None
    hp: int | None = None
    hit_dice: str | None = None
    initiative: int | None = None
    bab: int | None = None
    grapple: int | None = None
    proficiency: int | None = None
    challenge: float | None = None
    space_ft: float | None = None
    reach_ft: float | None = None
    speed_ft: dict[str, float] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    attacks: list[Attack] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return f"{self.name} ({self.where})"

    def as_json(self) -> dict[str, Any]:
        rest = {key: value for key, value in asdict(self).items() if key not in ("where", "abilities", "unread")}
        scores = {key: self.abilities.get(key) for key in ABILITIES}
        size = None if self.size is None else self.size.label
        return {"name": self.name, "size": size, **scores} | rest | {"size": size, "speed_ft": self.speed_ft or None}


@dataclass
class Record:
    """One creature's text, cut up by meaning but not yet understood."""

    where: str
    fields: dict[str, str] = field(default_factory=dict)
    actions: list[tuple[str, str]] = field(default_factory=list)
    """The name and description of each 5e action."""
    unread: list[str] = field(default_factory=list)
    fault: str | None = None
    """Why none of it can be trusted."""

    @property
    def title(self) -> str:
        name = " ".join(self.fields.get("name", "")[:60].split())
        return f"{name} ({self.where})" if name and name.isprintable() else self.where[:1].upper() + self.where[1:]


@dataclass
class Reading:
    format: str = ""
    creatures: list[StatedCreature] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was assumed or passed over in the file as a whole."""

    @property
    def problems(self) -> list[str]:
        return self.left_out + [f"{each.title}: {line}" for each in self.creatures for line in each.unread]

    def as_json(self) -> dict[str, Any]:
        creatures = [creature.as_json() for creature in self.creatures]
        return {"creatures": creatures, "problems": self.problems, "notes": self.notes}
