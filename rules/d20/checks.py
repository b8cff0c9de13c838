"""The ways to roll a d20 against a number, each with its exact chances."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules.dice import parse
from rules.play import Roller
from rules.score import Score

D20 = parse("d20")
_FACES = range(1, 21)


@dataclass(frozen=True)
class Margin:
    passed: bool
    fives: int
    """The full five points by which the check passed or failed."""

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class SkillCheck:
    """Must equal a DC, or beat an ``opposed`` roll. A natural 1 or 20 means nothing."""

    bonus: Score
    against: Score
    opposed: bool = False

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, self.against

    @property
    def chance(self) -> Fraction:
        return sum((chance for margin, chance in self.chances() if margin), Fraction(0))

    def chances(self) -> Iterable[tuple[Margin, Fraction]]:
        return _margins(self.bonus.total - self.against.total, opposed=self.opposed)

    def roll(self, roller: Roller) -> Margin:
        own = roller.roll(self.bonus, D20)
        other = roller.against(self.against.noting("wins a tie", when=self.opposed), D20 if self.opposed else None)
        return _margin(own.total - other.total, opposed=self.opposed)


def _margin(lead: int, *, opposed: bool) -> Margin:
    return Margin(lead > 0 if opposed else lead >= 0, abs(lead) // 5)


@lru_cache(maxsize=512)
def _margins(edge: int, *, opposed: bool) -> Iterable[tuple[Margin, Fraction]]:
    others = _FACES if opposed else (0,)
    ways = Counter(_margin(edge + face - other, opposed=opposed) for face in _FACES for other in others)
    return tuple((margin, Fraction(count, ways.total())) for margin, count in ways.items())


@dataclass(frozen=True)
class AttackResult:
    hit: bool
    threat: bool

    def __bool__(self) -> bool:
        return self.hit


@dataclass(frozen=True)
class AttackRoll:
    """A natural 1 misses and a natural 20 hits."""

    bonus: Score
    armor_class: Score
    threat: int

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, self.armor_class

    def chances(self) -> Iterable[tuple[AttackResult, Fraction]]:
        needed = self.armor_class.total - self.bonus.total
        ways = Counter(self._result(face, needed) for face in _FACES)
        return [(result, Fraction(count, 20)) for result, count in ways.items()]

    def roll(self, roller: Roller) -> AttackResult:
        face = roller.roll(self.bonus, D20).dice[0].face
        return self._result(face, roller.against(self.armor_class).total - self.bonus.total)

    def _result(self, face: int, needed: int) -> AttackResult:
        hit = face == 20 or (face > 1 and face >= needed)
        return AttackResult(hit, hit and face >= self.threat)
