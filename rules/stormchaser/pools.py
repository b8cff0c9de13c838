"""Dice pools: keep the best of several d20s, or the worst when the pool is empty."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from rules.dice import Expression, Term, totals
from rules.play import Roller
from rules.score import Score

T = TypeVar("T")


class Degree(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


@dataclass(frozen=True)
class PoolResult:
    degree: Degree
    faces: tuple[int, ...] = ()
    """The faces that count. The odds leave them out."""
    added: int = 0
    """What any dice beside the pool came to."""

    def __bool__(self) -> bool:
        return self.degree >= Degree.SUCCESS


def pool_dice(size: int) -> Expression:
    return Expression((Term(size if size >= 1 else 2 - size, 20, keep=1, lowest=size < 1),), 0)


def degree(faces: tuple[int, ...], needed: int) -> Degree:
    """How well the faces that count do, when a die must show ``needed`` to reach the target."""
    return _degree(max(faces), needed, twice=sum(face >= needed for face in faces) >= 2)


@dataclass(frozen=True)
class PoolCheck:
    """The kept die plus the modifier must equal the target: the highest one, if there are several."""

    pool: Score
    targets: tuple[Score, ...]

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.pool, *self.targets

    @property
    def needed(self) -> int:
        return max(target.total for target in self.targets) - self.pool.total

    def chances(self) -> Iterable[tuple[PoolResult, Fraction]]:
        return over_extra_dice(self, _chances)

    def roll(self, roller: Roller) -> PoolResult:
        pool = pool_dice(self.pool.dice)
        dice, count = roller.roll(self.pool, pool).dice, len(pool.sides)
        for target in self.targets:
            roller.against(target)
        faces = tuple(die.face for die in dice[:count] if die.weight or self.pool.dice >= 1)
        added = sum(die.face * die.weight for die in dice[count:])
        return PoolResult(degree(faces, self.needed - added), faces, added)


def over_extra_dice(
    check: PoolCheck, chances: Callable[[int, int], Iterable[tuple[T, Fraction]]]
) -> Iterable[tuple[T, Fraction]]:
    """``chances`` takes the size of a pool and the face needed, which dice such as a blessing's move."""
    size, needed, extra = check.pool.dice, check.needed, totals(check.pool.rolled.terms)
    if len(extra) == 1:
        return chances(size, needed - min(extra))
    mixed: dict[T, Fraction] = {}
    for added, count in extra.items():
        for outcome, chance in chances(size, needed - added):
            mixed[outcome] = mixed.get(outcome, Fraction(0)) + chance * count / extra.total()
    return mixed.items()


def pool_check(pool: Score, target: Score) -> PoolCheck:
    return PoolCheck(pool, (target,))


def _degree(kept: int, needed: int, *, twice: bool) -> Degree:
    if kept >= needed:
        plain = Degree.CRITICAL_SUCCESS if twice else Degree.SUCCESS
    else:
        plain = Degree.CRITICAL_FAILURE if needed - kept >= 5 else Degree.FAILURE
    return Degree(max(Degree.CRITICAL_FAILURE, min(Degree.CRITICAL_SUCCESS, plain + (kept == 20) - (kept == 1))))


@lru_cache(maxsize=512)
def _chances(size: int, needed: int) -> Iterable[tuple[PoolResult, Fraction]]:
    count = size if size >= 1 else 2 - size
    ways: Counter[Degree] = Counter()
    for kept in range(1, 21):
        if size < 1:
            every = once = (21 - kept) ** count - (20 - kept) ** count
        else:
            every = kept**count - (kept - 1) ** count
            # The ways for this die to be the only one that reaches the target.
            once = count * max(0, needed - 1) ** (count - 1) if kept >= needed else every
        ways[_degree(kept, needed, twice=False)] += once
        ways[_degree(kept, needed, twice=True)] += every - once
    return tuple((PoolResult(each), Fraction(ways[each], 20**count)) for each in Degree)
