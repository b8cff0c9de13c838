"""One token on the map, and what has happened to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules import codec
from rules.abilities.lasting import Ongoing
from rules.abilities.powers import Power
from rules.board.grid import Space, Square
from rules.board.size import Size
from rules.events import Modifier
from rules.sheet import FASTEST, Sheet, Weapon

CONDITIONS = ("prone", "stunned", "paralysed", "unconscious", "dead")
NONLETHAL = "nonlethal"
"""The counter of damage that knocks out, and leaves hit points alone."""
HELPLESS = frozenset({"paralysed", "unconscious", "dead"})


@dataclass(frozen=True)
class Body:
    """The fields of a sheet that a change of size replaces."""

    size: Size
    space: float | None = None
    reach: int | None = None


@dataclass(frozen=True)
class Creature:
    id: str
    name: str
    sheet: Sheet
    at: Square
    side: str = "foes"

    damage: int = 0
    conditions: frozenset[str] = frozenset()
    in_hand: frozenset[str] | None = None
    """None until it first draws or stows: see ``wielded``."""
    named_mode: str = ""
    bonuses: tuple[Modifier, ...] = ()
    """For its next d20 roll."""
    marks: frozenset[str] = frozenset()
    """What lasts until the start of its next turn."""
    counters: Mapping[str, int] = field(default_factory=dict)
    """What its game keeps count of."""

    playable: bool = False
    sheet_open: bool = False
    concealed: bool = False
    hidden_from: frozenset[str] = frozenset()

    origin: str = ""
    origin_name: str = ""
    """The key and name of the prepared creature that this is a copy of, so that an edit can find it."""
    resized: Size | None = None
    roster_name: str | None = None
    """The encounter's name for it when it last followed an edit, which may be blank. None if there is no record."""

    temporary_hp: int = 0
    below_zero: int = 0
    """The hit points that healing must make up first, in a game that counts below 0."""
    awake_at_zero: bool = False
    """Its game lets it act with no hit points."""
    effects: tuple[Ongoing, ...] = ()
    true_body: Body | None = None
    """What it goes back to, while an effect changes its size."""
    used: Mapping[str, int] = field(default_factory=dict)
    """How often it has used each power since it rested."""
    made_up: Power | None = None
    facing: str = ""
    """The id of the flanker that it keeps its eye on, in a game that allows one."""
    stranger: bool = False
    """The party has yet to see it. It is numbered then, so that no name tells of those still in the fog."""

    @property
    def size(self) -> Size:
        return self.sheet.size

    @cached_property
    def space(self) -> Space:
        return Space(*self.at, self.sheet.width)

    @property
    def hp(self) -> int:
        return max(0, self.sheet.hp - self.damage)

    @property
    def nonlethal(self) -> int:
        return self.counters.get(NONLETHAL, 0)

    @cached_property
    def all_conditions(self) -> frozenset[str]:
        """With those that follow from its effects and its hit points."""
        if self.hp > self.nonlethal and not self.effects:
            return self.conditions
        out = {"unconscious"} if (self.hp == 0 and not self.awake_at_zero) or self.nonlethal > self.hp else set()
        return self.conditions.union(out, filter(None, (each.effect.condition for each in self.effects)))

    def has(self, condition: str) -> bool:
        return condition in self.all_conditions

    @cached_property
    def helpless(self) -> bool:
        return not HELPLESS.isdisjoint(self.all_conditions)

    @property
    def incapacitated(self) -> bool:
        return self.helpless or self.has("stunned")

    @property
    def incapacitated_by(self) -> str:
        """The gravest of the conditions that keep it from acting, or blank."""
        return next(filter(self.has, reversed(CONDITIONS))) if self.incapacitated else ""

    @property
    def fallen(self) -> bool:
        """One who is only paralysed is still in the fight."""
        return self.has("unconscious") or self.has("dead")

    @property
    def beaten(self) -> bool:
        """Unlike one who is asleep, or still on its feet at 0 hit points."""
        return self.has("dead") or (self.helpless and not self.hp)

    @property
    def secret(self) -> bool:
        """Whether players are kept from its numbers."""
        return not (self.playable or self.sheet_open)

    @property
    def mode(self) -> str:
        modes = self.sheet.modes
        return self.named_mode if self.named_mode in modes else next(iter(modes), "walk")

    def speed(self, mode: str | None = None) -> int:
        own = self.sheet.speeds.get(mode or self.mode, 0)
        return own and max(0, min(FASTEST, own + sum(each.effect.speed for each in self.effects)))

    @cached_property
    def wielded(self) -> list[Weapon]:
        """Its weapons that are natural or in hand."""
        names = self.sheet.starting_weapons() if self.in_hand is None else self.in_hand
        return [
            weapon for weapon in self.sheet.weapons if (weapon.natural or weapon.name in names) and not weapon.spare
        ]

    @cached_property
    def powers(self) -> Mapping[str, Power]:
        """By name: its sheet's, then the one that it has made up."""
        powers = {each.name: each for each in self.sheet.powers}
        if self.made_up:
            powers.setdefault(self.made_up.name, self.made_up)
        return powers

    def uses_left(self, power: Power) -> int | None:
        return None if power.uses is None else max(0, power.uses - self.used.get(power.name, 0))

    @cached_property
    def json(self) -> str:
        """Without its sheet, which tokens share."""
        return codec.write(self, without=("sheet",))

    def forgetting(self, ids: Collection[str]) -> "Creature":
        """With no trace of these others. An effect that one of them timed goes by its bearer's turns."""
        if self.hidden_from.isdisjoint(ids) and not self.effects and self.facing not in ids:
            return self
        effects = tuple(
            replace(
                each,
                source="" if each.source in ids else each.source,
                clock=self.id if each.clock in ids else each.clock,
            )
            for each in self.effects
        )
        facing = "" if self.facing in ids else self.facing
        return replace(self, hidden_from=self.hidden_from.difference(ids), effects=effects, facing=facing)

    def is_enemy_of(self, other: "Creature") -> bool:
        return self.side.casefold() != other.side.casefold()

    def is_hidden_from(self, other: "Creature") -> bool:
        return self.concealed or other.id in self.hidden_from
