"""One token on the map, and what has happened to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules import codec
from rules.board.grid import Space, Square
from rules.board.size import Size
from rules.events import Modifier
from rules.sheet import Sheet, Weapon

CONDITIONS = ("prone", "stunned", "paralysed", "unconscious", "dead")
_HELPLESS = frozenset({"paralysed", "unconscious", "dead"})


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

    @property
    def size(self) -> Size:
        return self.sheet.size

    @cached_property
    def space(self) -> Space:
        return Space(*self.at, self.sheet.width)

    @property
    def hp(self) -> int:
        return max(0, self.sheet.hp - self.damage)

    def has(self, condition: str) -> bool:
        return condition in self.conditions or (condition == "unconscious" and self.hp == 0)

    @property
    def helpless(self) -> bool:
        return self.damage >= self.sheet.hp or not _HELPLESS.isdisjoint(self.conditions)

    @property
    def incapacitated(self) -> bool:
        return self.helpless or "stunned" in self.conditions

    @property
    def secret(self) -> bool:
        """Whether players are kept from its numbers."""
        return not (self.playable or self.sheet_open)

    @property
    def mode(self) -> str:
        modes = self.sheet.modes
        return self.named_mode if self.named_mode in modes else next(iter(modes), "walk")

    def speed(self, mode: str | None = None) -> int:
        return self.sheet.speeds.get(mode or self.mode, 0)

    @property
    def wielded(self) -> list[Weapon]:
        """Its weapons that are natural or in hand."""
        names = self.sheet.starting_weapons() if self.in_hand is None else self.in_hand
        return [weapon for weapon in self.sheet.weapons if weapon.natural or weapon.name in names]

    @property
    def melee_weapon(self) -> Weapon | None:
        return next((weapon for weapon in self.wielded if weapon.range is None), None)

    @cached_property
    def json(self) -> str:
        """Without its sheet, which tokens share."""
        return codec.write(self, without=("sheet",))

    def is_enemy_of(self, other: "Creature") -> bool:
        return self.side.casefold() != other.side.casefold()

    def is_hidden_from(self, other: "Creature") -> bool:
        return self.concealed or other.id in self.hidden_from
