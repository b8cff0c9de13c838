"""A fifth edition creature's sheet."""

from dataclasses import dataclass

from rules import sheet
from rules.sheet import between


@dataclass(frozen=True, kw_only=True)
class Weapon(sheet.Weapon):
    """``attack`` and ``damage`` are totals, as a stat block prints them. ``range`` is the normal range."""

    attack: int = between(-50, 300, 0)
    long_range: int | None = between(5, 8000, None)
    """Without one, it is four times the normal range."""
    threat: int = between(2, 20, 20)


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    intelligence: int | None = between(0, 200, 10)
    charisma: int | None = between(0, 200, 10)
    ac: int = between(-20, 300, 10)
    proficiency: int = between(0, 20, 2)
    attacks: int = between(1, 10, 1)
    """In one Attack action, with any weapons. A multiattack is one of ``full_attacks``."""
    nimble: bool = False
    """It can Dash, Disengage or Hide as a bonus action."""

    initiative: int | None = between(-50, 100, None)
    athletics: int | None = between(-50, 100, None)
    acrobatics: int | None = between(-50, 100, None)
    stealth: int | None = between(-50, 100, None)
    medicine: int | None = between(-50, 100, None)
    str_save: int | None = between(-50, 100, None)
    dex_save: int | None = between(-50, 100, None)
    con_save: int | None = between(-50, 100, None)
    int_save: int | None = between(-50, 100, None)
    wis_save: int | None = between(-50, 100, None)
    cha_save: int | None = between(-50, 100, None)
    """Each of these is the whole bonus. Without one, it is the ability's modifier."""
    weapons: tuple[Weapon, ...] = ()
