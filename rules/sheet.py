"""What the map needs to know of a creature in any game. Each game's sheet adds its own numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import Protocol, Self, TypeVar

from rules import codec
from rules.abilities.attacks import (
    MOST_EXTRA_DAMAGE,
    MOST_FULL_ATTACKS,
    MOST_SWINGS,
    Constrict,
    ExtraDamage,
    Grab,
    Swallow,
    Swing,
)
from rules.abilities.fields import between, check_dice, check_distinct, check_ranges
from rules.abilities.powers import MOST_POWERS, Power
from rules.board.size import Size
from rules.dice import NO_DICE, parse

__all__ = ["FASTEST", "MODES", "TAGS", "Sheet", "Weapon", "ability_modifier", "between"]

TAGS = ("light", "natural", "two_handed", "close", "concealed", "finesse", "stowed")
MODES = ("walk", "fly", "swim", "climb", "burrow")
FASTEST = 500


def ability_modifier(score: int | None) -> int:
    return 0 if score is None else (score - 10) // 2


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """Raises ValueError for a value that makes no sense."""

    name: str
    damage: str
    range: int | None = between(5, 2000, None)
    """The range increment in feet. A weapon without one is a melee weapon."""
    tags: frozenset[str] = frozenset()
    reach: int | None = between(0, 200, None)
    """Feet, where it differs from its wielder's."""
    extra_dice: str = ""
    """Such as a flaming sword's, which a critical hit does not repeat."""
    grab: Grab | None = None

    def __post_init__(self) -> None:
        check_ranges(self)
        check_dice(self.extra_dice)
        parse(self.damage, keeps=False)
        if not self.name.strip():
            raise ValueError("A weapon needs a name.")
        if unknown := self.tags - set(TAGS):
            raise ValueError(f"There is no weapon tag “{min(unknown)}”.")

    @property
    def natural(self) -> bool:
        return "natural" in self.tags

    @property
    def spare(self) -> bool:
        """It is kept for one manoeuvre, and is no use for an ordinary attack."""
        return False

    @property
    def hands(self) -> int:
        return 0 if self.natural else 2 if "two_handed" in self.tags else 1

    @property
    def unwieldy(self) -> bool:
        """Too big for the close quarters of a grapple."""
        return not (self.natural or "light" in self.tags)

    @property
    def harmless(self) -> bool:
        """It only grabs, so the least damage that a hit deals does not apply."""
        return self.grab is not None and not self.extra_dice and parse(self.damage) == NO_DICE

    def extra_increments(self, feet: int) -> int:
        """How many range increments after the first it takes to shoot this far."""
        return max(0, ceil(feet / self.range) - 1) if self.range else 0


Weapon_co = TypeVar("Weapon_co", bound=Weapon, covariant=True)


class _Armed(Protocol[Weapon_co]):
    """Lets ``Sheet.weapon`` return each game's own kind of weapon."""

    @property
    def weapons(self) -> tuple[Weapon_co, ...]: ...


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Raises ValueError for a value that makes no sense. A missing ability score is None."""

    size: Size = Size.MEDIUM
    hp: int = between(1, 99_999, 10)
    strength: int | None = between(0, 200, 10)
    dexterity: int | None = between(0, 200, 10)
    constitution: int | None = between(0, 200, 10)
    wisdom: int | None = between(0, 200, 10)
    speeds: Mapping[str, int] = field(default_factory=lambda: {"walk": 30})
    """Feet, by mode of movement."""
    space: float | None = between(0.5, 100, None)
    """Feet, where it differs from the size's."""
    reach: int | None = between(0, 200, None)
    """Feet, where it differs from the size's."""
    arms: int = between(0, 100, 2)
    weapons: tuple[Weapon, ...] = ()
    full_attacks: tuple[tuple[Swing, ...], ...] = ()
    """The ways to make one, such as with a sword or with a bow. A swing whose weapon is missing is passed over."""
    extra_damage: tuple[ExtraDamage, ...] = ()
    constrict: Constrict | None = None
    swallow: Swallow | None = None
    powers: tuple[Power, ...] = ()

    def __post_init__(self) -> None:
        check_ranges(self)
        for mode, feet in self.speeds.items():
            if mode not in MODES or not 0 <= feet <= FASTEST:
                raise ValueError(f"A speed is 0 to {FASTEST} ft, and one of: {', '.join(MODES)}.")
        check_distinct((each.name for each in self.weapons), "weapons")
        check_distinct((each.name for each in self.powers), "powers")
        check_distinct((each.name for each in self.extra_damage), "kinds of extra damage")
        if len(self.full_attacks) > MOST_FULL_ATTACKS or any(len(each) > MOST_SWINGS for each in self.full_attacks):
            raise ValueError(f"A sheet has at most {MOST_FULL_ATTACKS} full attacks, of {MOST_SWINGS} swings each.")
        if len(self.powers) > MOST_POWERS or len(self.extra_damage) > MOST_EXTRA_DAMAGE:
            raise ValueError(f"A sheet has at most {MOST_POWERS} powers and {MOST_EXTRA_DAMAGE} kinds of extra damage.")

    @cached_property
    def space_ft(self) -> float:
        return self.size.space if self.space is None else self.space

    @cached_property
    def reach_ft(self) -> int:
        """By the usual table of sizes. ``Scene.reach_of`` asks the game."""
        return self.size.reach if self.reach is None else self.reach

    @cached_property
    def width(self) -> int:
        """Squares across."""
        return ceil(self.space_ft / 5)

    @cached_property
    def extent(self) -> int:
        """Squares from its corner beyond which it reaches nothing, in any game. It spares a closer look at the far."""
        stated = [self.reach or 0, *(each.reach or 0 for each in self.weapons)]
        return self.width + max(Size.COLOSSAL.reach, *stated) // 5

    @property
    def modes(self) -> list[str]:
        """The ways it can move. It starts in the first, so the order is fixed: a database may shuffle ``speeds``."""
        return [mode for mode in MODES if self.speeds.get(mode)]

    @cached_property
    def json(self) -> str:
        """Kept, because every action saves the whole scene and changes little of it."""
        return codec.write(self)

    def at_size(self, size: Size | None) -> Self:
        """A new size brings its own space and reach."""
        return self if size is None or size == self.size else replace(self, size=size, space=None, reach=None)

    def weapon(self: _Armed[Weapon_co], name: str | None) -> Weapon_co | None:
        return next((weapon for weapon in self.weapons if weapon.name == name), None)

    def starting_weapons(self) -> frozenset[str]:
        """The weapons in hand at the start: those not stowed, for as long as there are hands."""
        hands, names = self.arms, set()
        for weapon in self.weapons:
            if "stowed" not in weapon.tags and 0 < weapon.hands <= hands:
                hands -= weapon.hands
                names.add(weapon.name)
        return frozenset(names)
