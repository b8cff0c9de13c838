"""A d20r creature's sheet."""

from dataclasses import dataclass

from rules.d20.third import sheet
from rules.d20.third.sheet import Weapon
from rules.sheet import between

__all__ = ["Sheet", "Weapon"]


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    grapple: int = between(-100, 300, 0)
    """The skill bonus alone, without Strength."""
    acrobatics: int = between(-100, 300, 0)
    """The skill bonus alone, without Dexterity."""
    armor_check: int = between(0, 30, 0)
