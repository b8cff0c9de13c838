"""An opposed check: a tie goes to the higher modifier, and is rolled again if those are equal."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from rules.d20.checks import D20, rolls
from rules.dice import Expression
from rules.play import Margin, Roller
from rules.score import Score


@dataclass(frozen=True)
class Contest:
    """One roll, which must beat each of the ``others``. The odds tell only a win from a loss."""

    bonus: Score
    others: tuple[Score, ...]

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, *self.others

    def chances(self) -> Iterable[tuple[Margin, Fraction]]:
        chance = _chance(self.bonus.rolled, tuple((each.total - self.bonus.total, each.rolled) for each in self.others))
        return [(Margin(True, 0), chance), (Margin(False, 0), 1 - chance)]

    def roll(self, roller: Roller) -> Margin:
        own = roller.roll(self.bonus, D20).total
        leads = [(own - roller.against(each, D20).total, self.bonus.total - each.total) for each in self.others]
        least = min(leads)
        if least != (0, 0):
            return Margin(least > (0, 0), abs(least[0]) // 5)
        tied = (each for each, lead in zip(self.others, leads, strict=True) if lead == least)
        return Margin(all(self._wins_again(roller, each) for each in tied), 0)

    def _wins_again(self, roller: Roller, other: Score) -> bool:
        lead, why = 0, "break the tie"
        while not lead:
            roller.record(
                self.bonus.owner or "", "ties with", other.owner or "", ", and both roll again", rule="checks"
            )
            lead = roller.roll(self.bonus.to(why), D20).total - roller.against(other.to(why), D20).total
        return lead > 0


@lru_cache(maxsize=512)
def _chance(extra: Expression, others: tuple[tuple[int, Expression], ...]) -> Fraction:
    """Each of the others is its lead in modifiers, and its extra dice."""
    own, chance = rolls(0, extra), Fraction(0)
    ties = [_rolled_again(extra, theirs) if lead == 0 else Fraction(lead < 0) for lead, theirs in others]
    for total, count in own.items():
        wins = (_beats(total - lead, theirs, tie) for (lead, theirs), tie in zip(others, ties, strict=True))
        chance += prod(wins, start=Fraction(count, own.total()))
    return chance


def _beats(total: int, extra: Expression, tie: Fraction) -> Fraction:
    ways = rolls(0, extra)
    return (sum(count for each, count in ways.items() if each < total) + tie * ways[total]) / ways.total()


def _rolled_again(own: Expression, theirs: Expression) -> Fraction:
    wins, losses = (
        sum(count * _beats(total, other, Fraction(0)) for total, count in rolls(0, one).items()) / rolls(0, one).total()
        for one, other in ((own, theirs), (theirs, own))
    )
    return Fraction(wins) / Fraction(wins + losses)
