"""What the log shows: names, faces and modifiers as they were. Nothing is ever rebuilt from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field

EDGES = {"advantage": 1, "disadvantage": -1}


@dataclass(frozen=True)
class Modifier:
    label: str
    amount: int
    """0 for a note, which says how the roll is read and adds nothing to it."""
    dice: bool = False
    """The amount is a number of dice in a pool, not a number added to the roll."""
    rolled: str = ""
    """Dice that are rolled and added, such as ``+1d4``."""
    waits_for: str = ""
    """For a bonus on the next roll: the kind of roll. Blank is any."""
    edge: int = 0
    """1 for advantage and -1 for disadvantage, which the label spells out."""

    @classmethod
    def of_edge(cls, edge: int, reason: str, waits_for: str = "") -> "Modifier":
        return cls(f"{'advantage' if edge > 0 else 'disadvantage'}: {reason}", 0, waits_for=waits_for, edge=edge)

    @property
    def signed(self) -> str:
        return f"{self.amount:+}{'d' if self.dice else ''}" if self.amount else self.rolled


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    weight: int = 1
    """1 if the face is added, -1 if subtracted, 0 if the die is not kept."""


@dataclass(frozen=True)
class Tally:
    """One side of a roll: dice and modifiers, or a target number and its parts."""

    who: str
    label: str
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Die, ...] = ()
    typed: bool = False
    secret: bool = False

    @property
    def total(self) -> int:
        rolled = sum(die.face * die.weight for die in self.dice)
        return rolled + sum(modifier.amount for modifier in self.modifiers if not modifier.dice)


@dataclass(frozen=True)
class Vitals:
    """The fields of a creature that damage and healing change."""

    damage: int = 0
    temporary_hp: int = 0
    below_zero: int = 0
    awake_at_zero: bool = False
    counters: Mapping[str, int] = field(default_factory=dict)
    conditions: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Amount:
    """Damage or healing, with what the GM needs to change it afterwards. It is for the GM alone."""

    victim: str
    points: int
    before: Vitals = field(default_factory=Vitals)
    after: Vitals = field(default_factory=Vitals)
    healing: bool = False
    critical: bool = False
    amends: str = ""
    """The line of the log whose amount this one replaces."""
    nonlethal: bool = False
    name: str = ""
    """The victim's, as its line gave it."""


@dataclass(frozen=True)
class Event:
    text: str
    rule: str = ""
    """The key of its entry in the rules reference."""
    roll: Tally | None = None
    against: tuple[Tally, ...] = ()
    passed: bool | None = None
    public_text: str = ""
    """What players read instead, where ``text`` would give away a secret sheet."""
    gm_only: bool = False
    amount: Amount | None = field(default=None, compare=False, repr=False)
