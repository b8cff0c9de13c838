"""A 3.5 creature's sheet."""

from dataclasses import dataclass

from rules.abilities.fields import check_dice
from rules.d20.third import sheet
from rules.sheet import between


@dataclass(frozen=True, kw_only=True)
class Weapon(sheet.Weapon):
    rakes: int = between(0, 8, 0)
    """How many attacks it makes in a rake. Such a weapon is natural, and makes no others."""
    trips: bool = False
    nonlethal: bool = False
    """As a sap is."""

    @property
    def natural(self) -> bool:
        return super().natural or self.spare

    @property
    def spare(self) -> bool:
        return self.rakes > 0


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    touch_ac: int | None = between(-20, 300, None)
    grapple: int | None = between(-100, 300, None)
    escape_artist: int | None = between(-100, 300, None)
    climbing: int | None = between(-100, 300, None)
    concentration: int | None = between(-100, 300, None)
    """Each of these is the whole number, as printed. Without one, it is worked out."""
    unarmed: str = ""
    """Dice, without Strength, where they differ from the size's."""

    improved_grapple: bool = False
    improved_trip: bool = False
    improved_bull_rush: bool = False
    improved_unarmed_strike: bool = False
    monk: bool = False
    steady: bool = False
    """It has more than two legs, or is otherwise hard to knock over."""
    weapons: tuple[Weapon, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        check_dice(self.unarmed)

    @property
    def unarmed_damage(self) -> str:
        return self.unarmed or super().unarmed_damage

    @property
    def has_trained_fists(self) -> bool:
        return self.improved_unarmed_strike or self.monk
