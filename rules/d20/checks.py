"""The ways to roll a d20 against a number, each with its exact chances."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules.dice import NO_DICE, Expression, parse, totals
from rules.play import Roller
from rules.score import Score

D20 = parse("d20")
NO_THREAT = 21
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
    graded: bool = False
    """The margin matters to the odds. Otherwise they tell only a pass from a failure."""

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, self.against

    @property
    def chance(self) -> Fraction:
        return sum((chance for margin, chance in self.chances() if margin), Fraction(0))

    def chances(self) -> Iterable[tuple[Margin, Fraction]]:
        dice = D20 + self.bonus.rolled + (-(D20 + self.against.rolled) if self.opposed else NO_DICE)
        return _margins(self.bonus.total - self.against.total, dice, opposed=self.opposed, graded=self.graded)

    def roll(self, roller: Roller) -> Margin:
        own = roller.roll(self.bonus, D20)
        other = roller.against(self.against.noting("wins a tie", when=self.opposed), D20 if self.opposed else None)
        return _margin(own.total - other.total, opposed=self.opposed)


def _margin(lead: int, *, opposed: bool) -> Margin:
    return Margin(lead > 0 if opposed else lead >= 0, abs(lead) // 5)


@lru_cache(maxsize=512)
def _margins(edge: int, dice: Expression, *, opposed: bool, graded: bool) -> Iterable[tuple[Margin, Fraction]]:
    ways: Counter[Margin] = Counter()
    for total, count in totals(dice.terms).items():
        margin = _margin(edge + total, opposed=opposed)
        ways[margin if graded else Margin(margin.passed, 0)] += count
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
        return _results(self.armor_class.total - self.bonus.total, self.threat, self.bonus.rolled)

    def roll(self, roller: Roller) -> AttackResult:
        tally = roller.roll(self.bonus, D20)
        face = tally.dice[0].face
        return _result(face, roller.against(self.armor_class).total - (tally.total - face), self.threat)


def _result(face: int, needed: int, threat: int) -> AttackResult:
    hit = face == 20 or (face > 1 and face >= needed)
    return AttackResult(hit, hit and face >= threat)


@lru_cache(maxsize=512)
def _results(needed: int, threat: int, extra: Expression) -> Iterable[tuple[AttackResult, Fraction]]:
    ways: Counter[AttackResult] = Counter()
    for added, count in totals(extra.terms).items():
        for face in _FACES:
            ways[_result(face, needed - added, threat)] += count
    return tuple((result, Fraction(count, ways.total())) for result, count in ways.items())


def saving_throw(bonus: Score, dc: Score) -> AttackRoll:
    """It is read as an attack is, with no critical hit."""
    return AttackRoll(bonus, dc, NO_THREAT)


@dataclass(frozen=True)
class PercentRoll:
    """The outcome is whether a d100 shows ``percent`` or less."""

    score: Score
    percent: int
    scores: tuple[Score, ...] = ()

    def chances(self) -> Iterable[tuple[bool, Fraction]]:
        return [(False, Fraction(100 - self.percent, 100)), (True, Fraction(self.percent, 100))]

    def roll(self, roller: Roller) -> bool:
        return roller.roll(self.score, parse("d100")).total <= self.percent
