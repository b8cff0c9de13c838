"""A number that knows what it is made of."""

from dataclasses import dataclass, replace

from rules.creature import Creature
from rules.dice import NO_DICE, Expression, parse
from rules.events import Die, Modifier, Tally

_MOST_EFFECT_DICE = 5
"""The odds of a pool cost the square of its size, and a player can make up effects."""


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
    def for_roll(cls, roller: Creature, label: str, *kinds: str) -> "Score":
        """Starts from the bonuses that wait for a roll of these kinds, and from the creature's effects on one."""
        waiting = tuple(each for each in roller.bonuses if each.waits_for in ("", *kinds))
        return cls(roller, label, waiting, uses_bonuses=bool(waiting)).with_effects(*kinds)

    def with_effects(self, *kinds: str) -> "Score":
        """Adds what its owner's lasting effects give to these kinds of roll."""
        effects = self.owner.effects if self.owner else ()
        added = tuple(bonus for each in effects for kind in kinds for bonus in each.effect.bonus(kind))
        if not added:
            return self
        spare = sum(each.amount for each in added if each.dice) - _MOST_EFFECT_DICE
        score = replace(self, modifiers=self.modifiers + added)
        return score.plus_dice(-spare, f"effects add at most {_MOST_EFFECT_DICE}d", when=spare > 0)

    def with_defence_effects(self) -> "Score":
        score = self
        for each in self.owner.effects if self.owner else ():
            score = score.plus(each.effect.defence, each.effect.name)
        return score

    def plus_rolled(self, dice: str, label: str) -> "Score":
        """Dice to roll with it, such as ``1d6`` or ``2d6+1``."""
        if not dice:
            return self
        read = parse(dice)
        rolled = tuple(Modifier(label, 0, rolled=str(term)) for term in read.terms)
        return replace(self, modifiers=self.modifiers + rolled).plus(read.constant, label)

    def plus(self, amount: int, label: str, *, when: object = True) -> "Score":
        return self._with(Modifier(label, amount)) if when and amount else self

    def plus_dice(self, amount: int, label: str, *, when: object = True) -> "Score":
        return self._with(Modifier(label, amount, dice=True)) if when and amount else self

    def with_edge(self, edge: int, reason: str, *, when: object = True) -> "Score":
        return self._with(Modifier.of_edge(edge, reason)) if when else self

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
    def edge(self) -> int:
        """Any advantage and any disadvantage cancel, however many there are of each."""
        return sum({modifier.edge for modifier in self.modifiers})

    @property
    def rolled(self) -> Expression:
        """The dice that are rolled with it and added."""
        return sum((parse(modifier.rolled) for modifier in self.modifiers if modifier.rolled), NO_DICE)

    @property
    def secret(self) -> bool:
        return self.owner is not None and self.owner.secret

    def tally(self, dice: tuple[Die, ...] = (), *, typed: bool = False) -> Tally:
        return Tally(self.owner.name if self.owner else "", self.label, self.modifiers, dice, typed, self.secret)

    def _with(self, modifier: Modifier) -> "Score":
        return Score(self.owner, self.label, (*self.modifiers, modifier), self.uses_bonuses, self.purpose)
