"""A Stormchaser creature's sheet. A rank runs from 1 (untrained) to 4 (master)."""

from dataclasses import dataclass

from rules import sheet
from rules.sheet import between

RANKS = {1: "Untrained", 2: "Trained", 3: "Expert", 4: "Master"}


@dataclass(frozen=True, kw_only=True)
class Weapon(sheet.Weapon):
    """``damage`` is one set of dice, without the ability modifier."""

    rank: int = between(1, 4, 1)


@dataclass(frozen=True, kw_only=True)
class Sheet(sheet.Sheet):
    unarmed: int = between(1, 4, 1)
    athletics: int = between(1, 4, 1)
    stealth: int = between(1, 4, 1)
    perception: int = between(1, 4, 1)
    medicine: int = between(1, 4, 1)
    str_defence: int = between(1, 4, 1)
    dex_defence: int = between(1, 4, 1)
    con_defence: int = between(1, 4, 1)
    wis_defence: int = between(1, 4, 1)
    armour: int = between(0, 100, 0)
    weapons: tuple[Weapon, ...] = ()
