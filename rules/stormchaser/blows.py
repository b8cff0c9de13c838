"""The roll of a Strike, whose dice also say how hard it lands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from rules.play import Roller
from rules.score import Score
from rules.stormchaser.pools import Degree, PoolCheck, degree, over_extra_dice


@dataclass(frozen=True)
class Blow:
    sets: int = 0
    """Of the weapon's dice. None is a miss."""
    twenties: int = 0
    critical: bool = False
    on_shield: bool = False
    """It missed only because of cover. The odds leave this out."""

    def __bool__(self) -> bool:
        return self.sets > 0


@dataclass(frozen=True)
class StrikeRoll:
    check: PoolCheck
    cover: int = 0
    """How much a body shield adds to the defence."""

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.check.scores

    def chances(self) -> Iterable[tuple[Blow, Fraction]]:
        return over_extra_dice(self.check, _chances)

    def roll(self, roller: Roller) -> Blow:
        result = self.check.roll(roller)
        needed = self.check.needed - result.added
        on_shield = self.cover > 0 and degree(result.faces, needed - self.cover) >= Degree.SUCCESS
        return _blow(result.faces, needed) or Blow(on_shield=on_shield)


def _blow(faces: tuple[int, ...], needed: int) -> Blow:
    result = degree(faces, needed)
    if result < Degree.SUCCESS:
        return Blow()
    reached = [face for face in faces if face >= needed] or [max(faces)]
    return Blow(len(reached), reached.count(20), result == Degree.CRITICAL_SUCCESS)


@lru_cache(maxsize=512)
def _chances(size: int, needed: int) -> Iterable[tuple[Blow, Fraction]]:
    ways: Counter[Blow] = Counter()
    if size < 1:
        for kept in range(1, 21):
            ways[_blow((kept,), needed)] += (21 - kept) ** (2 - size) - (20 - kept) ** (2 - size)
    else:
        # A 19 stands for every face from 2 to 19 that reaches, and a 1 for the rest.
        good = sum(face >= needed for face in range(2, 20))
        for twenties in range(size + 1):
            for others in range(size - twenties + 1):
                rest = size - twenties - others
                orders = comb(size, twenties) * comb(size - twenties, others)
                blow = _blow((20,) * twenties + (19,) * others + (1,) * rest, needed)
                ways[blow] += orders * good**others * (19 - good) ** rest
    return tuple((blow, Fraction(count, ways.total())) for blow, count in ways.items() if count)
