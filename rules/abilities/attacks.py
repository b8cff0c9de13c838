"""What a creature's attacks can do beyond one blow."""

from dataclasses import dataclass

from rules.abilities.fields import between, check_dice, check_name, check_ranges
from rules.board.size import Size
from rules.dice import parse

MOST_FULL_ATTACKS = 4
MOST_SWINGS = 20
MOST_EXTRA_DAMAGE = 4


@dataclass(frozen=True, kw_only=True)
class Swing:
    """One attack of a full attack."""

    weapon: str | None = None
    """Unarmed if None."""
    bonus: int | None = between(-50, 300, None)
    """The whole attack bonus, where it differs from the weapon's."""

    def __post_init__(self) -> None:
        check_ranges(self)


@dataclass(frozen=True, kw_only=True)
class Grab:
    """A hit with the weapon goes on to seize the target."""

    largest: Size | None = None
    """None leaves it to the game."""
    holds: int = between(1, 100, 1)
    """How many creatures at once: one for each such limb."""
    escape_dc: int | None = between(1, 300, None)
    restrains: bool = False

    def __post_init__(self) -> None:
        check_ranges(self)


@dataclass(frozen=True, kw_only=True)
class Constrict:
    damage: str
    each_turn: bool = False
    """It comes at the start of the holder's turn, and not with each grapple check that the holder wins."""

    def __post_init__(self) -> None:
        parse(self.damage, keeps=False)


@dataclass(frozen=True, kw_only=True)
class Swallow:
    largest: Size | None = None
    """None is one size smaller than the swallower."""
    damage: str = ""
    """Each round."""
    cut_out: int | None = between(1, 99_999, None)
    """The damage from inside that opens a way out. None is a quarter of the swallower's hit points."""
    defence: int | None = between(-20, 300, None)
    """What an attack from inside must reach, where it differs from one from outside."""

    def __post_init__(self) -> None:
        check_ranges(self)
        check_dice(self.damage)


@dataclass(frozen=True, kw_only=True)
class ExtraDamage:
    """Such as a sneak attack: the attacker switches it on when it applies."""

    name: str
    damage: str

    def __post_init__(self) -> None:
        check_name(self.name, "Extra damage")
        parse(self.damage, keeps=False)
