"""Lasting effects: what one does, and one that a creature is under."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.abilities.fields import between, check_choice, check_dice, check_name, check_ranges
from rules.dice import parse
from rules.events import EDGES, Modifier

ENDS = {
    "rounds": "After a number of rounds",
    "source-start": "As its source's next turn starts",
    "source-end": "As its source's next turn ends",
    "own-start": "As its bearer's next turn starts",
    "own-end": "As its bearer's next turn ends",
    "fight": "When the fight ends",
    "rest": "At a rest",
    "never": "Never",
}
ROLLS = {"attack": "attacks", "damage": "damage", "save": "saves", "grapple": "grapple checks"}
"""The fields of an effect that add to a kind of roll, each with its words."""
MOST_EFFECTS = 12

_POOL_DICE = re.compile(r"([+-]?[1-5])d")
_MOST_DICE, _MOST_SIDES, _LARGEST = 4, 20, 99


@lru_cache(maxsize=256)
def read_bonus(text: str, label: str = "") -> tuple[Modifier, ...]:
    """Reads ``+1``, ``-1d4``, ``advantage`` or, for a pool, ``+1d``. Raises ValueError for anything else."""
    text = text.replace(" ", "").replace("\N{MINUS SIGN}", "-").lower()
    if text in EDGES:
        return (Modifier.of_edge(EDGES[text], label),)
    if pool := _POOL_DICE.fullmatch(text):
        return (Modifier(label, int(pool[1]), dice=True),)
    dice = parse(text or "0", keeps=False)
    if len(dice.sides) > _MOST_DICE or max(dice.sides, default=0) > _MOST_SIDES or abs(dice.constant) > _LARGEST:
        raise ValueError(f"A bonus is at most {_LARGEST}, and {_MOST_DICE} dice of {_MOST_SIDES} sides.")
    rolled = [Modifier(label, 0, rolled=str(term)) for term in dice.terms]
    return (*rolled, Modifier(label, dice.constant)) if dice.constant else tuple(rolled)


@dataclass(frozen=True, kw_only=True)
class Lasting:
    """With nothing but a name, it is a marker."""

    name: str
    ends: str = "rounds"
    rounds: int = between(1, 9999, 1)

    attack: str = ""
    damage: str = ""
    save: str = ""
    grapple: str = ""
    """These four are as ``read_bonus`` reads them."""
    defence: int = between(-99, 99, 0)
    speed: int = between(-500, 500, 0)
    size: int = between(-8, 8, 0)
    """Size categories larger."""
    hurts: str = ""
    heals: str = ""
    """These two come at the start of each of its bearer's turns."""
    condition: str = ""

    def __post_init__(self) -> None:
        check_name(self.name, "An effect")
        check_choice(self.ends, ENDS, "An effect's end")
        check_ranges(self)
        check_dice(self.hurts, self.heals)
        for roll in ROLLS:
            self.bonus(roll)
        if any(each.dice or each.edge for each in self.bonus("damage")):
            raise ValueError("Damage takes a number or dice, such as +2 or +1d6.")

    def bonus(self, roll: str) -> tuple[Modifier, ...]:
        return read_bonus(getattr(self, roll), self.name) if roll in ROLLS else ()


@dataclass(frozen=True)
class Ongoing:
    """An effect on one creature."""

    effect: Lasting
    source: str = ""
    """The id of the creature that caused it, while that one is on the table."""
    clock: str = ""
    """The id of the creature whose turns time it, if turns do."""
    left: int = 0
    """How many of those turns have yet to start."""
