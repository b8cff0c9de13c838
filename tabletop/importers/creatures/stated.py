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
THIRD, PATHFINDER, FIFTH = "3.5", "Pathfinder", "fifth edition"
_PASSAGE_COST = 40
_UNPUBLISHED = frozenset(("where", "abilities", "unread", "converted", "grab_is_guessed", "left_over", "titles"))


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
class StatedGrab:
    largest: Size | None = None
    escape_dc: int | None = None
    restrains: bool | None = None


@dataclass(frozen=True, kw_only=True)
class StatedConstrict:
    damage: str | None = None
    each_turn: bool = False


@dataclass(frozen=True, kw_only=True)
class StatedSwallow:
    largest: Size | None = None
    damage: str | None = None
    cut_out: int | None = None
    ac: int | None = None


@dataclass(frozen=True, kw_only=True)
class StatedRake:
    attacks: int | None = None
    bonus: int | None = None
    damage: str | None = None
    titles: tuple[str, ...] = ()
    """Its item and its note, which count as converted only in a game that rakes."""


@dataclass(frozen=True, kw_only=True)
class StatedPower:
    name: str
    shape: str
    length_ft: int
    range_ft: int | None = None
    save: str
    """A key of a creature's saves, such as ``ref`` or ``dex``."""
    dc: int
    half: bool = False
    damage: str
    prone: bool = False
    enemies_only: bool = False
    uses: int | None = None
    recharge: str | None = None
    """When it can be used, in the file's words, if a number of uses does not say it."""
    on_death: bool = False


@dataclass(frozen=True, kw_only=True)
class StatedHealing:
    name: str
    healing: str
    uses: int
    on_self: bool = False
    range_ft: int | None = None
    bonus_action: bool = False


@dataclass(frozen=True, kw_only=True)
class StatedSwing:
    attack: int
    """Its place among the creature's attacks, because a melee and a ranged one can share a name."""
    bonus: int | None = None
    damage: str | None = None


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
    long_range_ft: int | None = None
    threat: int | None = None
    multiplier: int | None = None
    extra_dice: str | None = None
    grab: StatedGrab | None = None
    limbs: int | None = None
    """How many of this weapon can each hold a creature."""
    save_dc: int | None = None
    """For a grab that the target saves against, with no attack roll."""
    trips: bool = False
    """A hit gives a free try at tripping."""
    rank: int | None = None
    """Stormchaser's, from 1 for untrained."""
    left_over: str | None = None
    """The part of the effect that no other field holds."""


@dataclass(kw_only=True)
class StatedCreature:
    """None stands for whatever the file does not give."""

    name: str
    where: str = ""
    edition: str | None = None
    """``THIRD``, ``PATHFINDER`` or ``FIFTH``, if its numbers and wording show which."""
    size: Size | None = None
    kind: str | None = None
    """One of ``kinds.KINDS``."""
    abilities: Mapping[str, int | None] = field(default_factory=dict)
    """None is a dash: the creature has no such score. A score that the file never mentions has no key."""
    ac: int | None = None
    touch_ac: int | None = None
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
    limbs: int | None = None
    """The arms and tentacles that its attacks count, if they are more than two."""
    side: str | None = None
    speed_ft: Mapping[str, float] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    saves: Mapping[str, int] = field(default_factory=dict)
    talents: list[str] = field(default_factory=list)
    """The feats and traits that a sheet may have a box for. See ``abilities.talents``."""
    attacks: list[Attack] = field(default_factory=list)
    full_attacks: list[list[StatedSwing]] = field(default_factory=list)
    grab_is_guessed: bool = False
    """The file says that it grabs, and not with what."""
    constrict: StatedConstrict | None = None
    swallow: StatedSwallow | None = None
    rake: StatedRake | None = None
    powers: list[StatedPower] = field(default_factory=list)
    healing: list[StatedHealing] = field(default_factory=list)
    extra_damage: Mapping[str, str] = field(default_factory=dict)
    """Dice by their names, such as a sneak attack's."""
    boxes: Mapping[str, str] = field(default_factory=dict)
    """Text under the labels of one game's sheet, which only that game reads. See ``boxes``."""
    notes: list[Passage] = field(default_factory=list)
    """Whatever the file says that no other field holds."""
    converted: list[str] = field(default_factory=list)
    """The titles of notes, and the items of lists, that the fields above hold in full."""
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
        rest = asdict(self, dict_factory=_published)
        scores = {key: self.abilities.get(key) for key in ABILITIES}
        rest |= {"speed_ft": self.speed_ft or None, "notes": list(map(str, self.notes))}
        rest["arms"] = self.limbs if self.arms is None else self.arms
        for swings in rest["full_attacks"]:
            for swing in swings:
                swing["attack"] = self.attacks[swing["attack"]].name
        del rest["limbs"]
        return {"name": self.name, "size": rest["size"], **scores} | rest


def _published(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value.label if isinstance(value, Size) else value for key, value in fields if key not in _UNPUBLISHED}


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
    edition: str | None = None
    """For a file from a program that serves only one."""
    beside: tuple[str, ...] = ()
    """The names in its table, whose text it shares."""
    borrowed: list[tuple[str, Passage]] = field(default_factory=list)
    """Passages under other stat blocks that describe it too, each with that block's name."""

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
