"""Creatures as a file states them, before conversion to any game."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from math import ceil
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
BARE = "It has no size, ability scores, AC or hit points."
_PASSAGE_COST = 40


def proficiency_at(challenge: float) -> int:
    """Fifth edition's bonus for a challenge rating or a level."""
    return 1 + max(1, ceil(challenge / 4))


@dataclass(frozen=True)
class Passage:
    """A trait, an action, a labelled line or a paragraph, in the file's words."""

    name: str
    text: str
    section: str = ""
    """The heading above it, such as "Legendary actions"."""
    minor: bool = False
    """It has no bearing on a fight, or its number is already used, so a preview need not name it."""

    @property
    def title(self) -> str:
        return self.name or f"“{self.text[:30].strip()}{'…' if len(self.text) > 30 else ''}”"

    def __str__(self) -> str:
        kind = self.section.lower().removesuffix("s")
        name = f"{self.name} ({kind})" if self.name and kind.endswith((" action", "reaction")) else self.name
        return ": ".join(filter(None, (name, self.text)))


@dataclass(frozen=True, kw_only=True)
class Attack:
    name: str
    bonus: int | None = None
    damage: str | None = None
    """Dice such as ``2d8+7``, or None if it takes no hit points."""
    effect: str | None = None
    """What else a hit does, in the file's words."""
    ranged: bool = False
    touch: bool = False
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
    abilities: Mapping[str, int | None] = field(default_factory=dict)
    """None is a dash: the creature has no such score. A score that the file never mentions has no key."""
    ac: int | None = None
    flat_ac: int | None = None
    hp: int | None = None
    hit_dice: str | None = None
    initiative: int | None = None
    bab: int | None = None
    grapple: int | None = None
    cmb: int | None = None
    """Pathfinder's combat maneuver bonus, as it applies to a grapple."""
    grapple_defense: int | None = None
    proficiency: int | None = None
    challenge: float | None = None
    space_ft: float | None = None
    reach_ft: float | None = None
    arms: int | None = None
    side: str | None = None
    speed_ft: Mapping[str, float] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    saves: Mapping[str, int] = field(default_factory=dict)
    attacks: list[Attack] = field(default_factory=list)
    notes: list[Passage] = field(default_factory=list)
    """Whatever the file says that no other field holds."""
    assumed: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return f"{self.name} ({self.where})"

    @property
    def is_bare(self) -> bool:
        """Too little for a new creature."""
        return self.size is None and not self.abilities and self.ac is None and self.hp is None

    def as_json(self) -> dict[str, Any]:
        rest = {key: value for key, value in asdict(self).items() if key not in ("where", "abilities", "unread")}
        scores = {key: self.abilities.get(key) for key in ABILITIES}
        size = None if self.size is None else self.size.label
        rest |= {"size": size, "speed_ft": self.speed_ft or None, "notes": list(map(str, self.notes))}
        return {"name": self.name, "size": size, **scores} | rest


@dataclass
class Record:
    """One creature's text, cut up by meaning but not yet understood."""

    where: str
    fields: dict[str, str] = field(default_factory=dict)
    actions: list[Passage] = field(default_factory=list)
    """Passages that may describe an attack."""
    notes: list[Passage] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    fault: str | None = None
    """Why none of it can be trusted."""

    @property
    def prose_length(self) -> int:
        """About how many characters its passages take to store."""
        return sum(len(each.name) + len(each.text) + _PASSAGE_COST for each in (*self.notes, *self.actions))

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
