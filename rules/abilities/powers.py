"""Powers: the spells, potions, breaths and class features that a table builds for itself."""

from dataclasses import dataclass
from typing import ClassVar

from rules.abilities.fields import between, check_choice, check_dice, check_name, check_ranges
from rules.abilities.lasting import Lasting

SHAPES = {"chosen": "Chosen creatures", "self": "Oneself", "burst": "A burst", "cone": "A cone", "line": "A line"}
AFFECTS = {"all": "Everyone", "allies": "Allies only", "enemies": "Enemies only"}
MOST_POWERS = 60


@dataclass(frozen=True, kw_only=True)
class Attack:
    """The power's user rolls to hit each target."""

    TAG: ClassVar[str] = "attack"
    bonus: int = between(-50, 300, 0)
    rank: int = between(1, 4, 2)
    """The number of dice, in a game of pools."""
    touch: bool = False
    """It need only touch, in a game with an AC for that."""

    def __post_init__(self) -> None:
        check_ranges(self)


@dataclass(frozen=True, kw_only=True)
class Save:
    """Each target rolls. One that succeeds is spared, except for ``half`` the damage."""

    TAG: ClassVar[str] = "save"
    save: str
    """One of the game's."""
    dc: int = between(1, 300, 10)
    half: bool = False

    def __post_init__(self) -> None:
        check_ranges(self)


@dataclass(frozen=True, kw_only=True)
class Power:
    name: str
    cost: str = ""
    """One of the game's costs, or ``free``. Blank is the first of them."""
    uses: int | None = between(1, 99, None)
    """Between rests."""
    spoken: bool = False
    spell_level: int | None = between(0, 9, None)
    """None if it is no spell, or if its game does not care."""
    gestures: bool = False
    """It is a spell that needs free hands."""

    shape: str = "chosen"
    range: int | None = between(5, 2000, None)
    """Feet. Without one, chosen creatures must be in reach, and a burst surrounds its user."""
    length: int = between(5, 200, 5)
    """Feet: the radius of a burst, or the length of a cone or a line."""
    targets: int = between(1, 50, 1)
    """How many creatures may be chosen."""
    affects: str = "all"
    """Whom an area catches."""

    test: Attack | Save | None = None

    damage: str = ""
    healing: str = ""
    temporary_hp: str = ""
    condition: str = ""
    """It ends with the ``effect``, if there is one."""
    effect: Lasting | None = None

    def __post_init__(self) -> None:
        check_name(self.name, "A power")
        check_choice(self.shape, SHAPES, "A power's shape")
        check_choice(self.affects, AFFECTS, "Whom a power affects")
        check_ranges(self)
        check_dice(self.damage, self.healing, self.temporary_hp)

    @property
    def hostile(self) -> bool:
        return bool(self.test or self.damage or self.condition or self.affects == "enemies")

    @property
    def placed(self) -> bool:
        """Whether its user points it at a square."""
        return self.shape in ("cone", "line") or (self.shape == "burst" and self.range is not None)
