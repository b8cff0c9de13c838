"""The numbers that both games print alike."""

from dataclasses import dataclass

from rules import sheet
from rules.sheet import between


@dataclass(frozen=True, kw_only=True)
class Weapon(sheet.Weapon):
    """``attack`` and ``damage`` are totals, as a stat block prints them."""

    attack: int = between(-50, 300, 0)
    threat: int = between(2, 20, 20)
    multiplier: int = between(2, 6, 2)


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    ac: int = between(-20, 300, 10)
    flat_ac: int | None = between(-20, 300, None)
    """Where it differs from AC less a positive Dex modifier."""
    gd: int | None = between(-20, 300, None)
    """Grapple Defense, where it differs from the formula."""
    bab: int = between(0, 300, 0)
    initiative: int = between(-50, 100, 0)
    """The bonus beyond Dexterity."""
    heal: int = between(-100, 300, 0)
    """The skill bonus alone, without Wisdom."""
    fortitude: int | None = between(-50, 300, None)
    reflex: int | None = between(-50, 300, None)
    will: int | None = between(-50, 300, None)
    stealth: int | None = between(-100, 300, None)
    perception: int | None = between(-100, 300, None)
    """Each of these five is the whole bonus. Without one, it is the ability's modifier."""
    weapons: tuple[Weapon, ...] = ()

    @property
    def unarmed_damage(self) -> str:
        return self.size.pick("1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6")
