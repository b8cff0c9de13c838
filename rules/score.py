"""A number that knows what it is made of."""

from dataclasses import dataclass, replace

from rules.creature import Creature
from rules.events import Die, Modifier, Tally


@dataclass(frozen=True)
class Score:
    """A bonus to roll with, or a number to roll against."""

    owner: Creature | None
    label: str
    modifiers: tuple[Modifier, ...] = ()
    uses_bonuses: bool = False
    purpose: str = ""
    """Tells the roller of real dice why, where the check has no goal to do so."""

    @classmethod
    def for_roll(cls, roller: Creature, label: str) -> "Score":
        """Starts from the bonuses that the creature has put on its next roll."""
        return cls(roller, label, roller.bonuses, uses_bonuses=bool(roller.bonuses))

    def plus(self, amount: int, label: str, *, when: object = True) -> "Score":
        return self._with(Modifier(label, amount)) if when and amount else self

    def plus_dice(self, amount: int, label: str, *, when: object = True) -> "Score":
        return self._with(Modifier(label, amount, dice=True)) if when and amount else self

    def noting(self, note: str, *, when: object = True) -> "Score":
        return self._with(Modifier(note, 0)) if when else self

    def named(self, label: str) -> "Score":
        return replace(self, label=label)

    def to(self, purpose: str) -> "Score":
        return replace(self, purpose=purpose)

    @property
    def total(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers if not modifier.dice)

    @property
    def dice(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers if modifier.dice)

    @property
    def secret(self) -> bool:
        return self.owner is not None and self.owner.secret

    def tally(self, dice: tuple[Die, ...] = (), *, typed: bool = False) -> Tally:
        return Tally(self.owner.name if self.owner else "", self.label, self.modifiers, dice, typed, self.secret)

    def _with(self, modifier: Modifier) -> "Score":
        return Score(self.owner, self.label, (*self.modifiers, modifier), self.uses_bonuses, self.purpose)
