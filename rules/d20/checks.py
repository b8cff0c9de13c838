"""The ways to roll a d20 against a number, each with its exact chances."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from rules.dice import Expression, parse, totals
from rules.events import Tally
from rules.play import Margin, Roller
from rules.score import Score

D20 = parse("d20")
NO_THREAT = 21
_DICE = {0: D20, 1: parse("2d20kh1"), -1: parse("2d20kl1")}


def d20_for(score: Score) -> Expression:
    return _DICE[score.edge]


def _faces(edge: int) -> dict[int, int]:
    """The ways for each face to be the one that counts."""
    return {face: {0: 1, 1: 2 * face - 1, -1: 41 - 2 * face}[edge] for face in range(1, 21)}


def kept_face(tally: Tally) -> int:
    return next(die.face for die in tally.dice if die.weight)


@lru_cache(maxsize=128)
def rolls(edge: int, extra: Expression) -> Counter[int]:
    """The ways to make each total on a d20 and the ``extra`` dice. The result is shared, so must not be changed."""
    return _sums(_faces(edge), totals(extra.terms), 1)


def _sums(first: Mapping[int, int], second: Mapping[int, int], sign: int) -> Counter[int]:
    ways: Counter[int] = Counter()
    for (one, count), (other, times) in product(first.items(), second.items()):
        ways[one + sign * other] += count * times
    return ways


@dataclass(frozen=True)
class SkillCheck:
    """Must equal a DC, or beat an ``opposed`` roll. A natural 1 or 20 means nothing."""

    bonus: Score
    against: Score
    opposed: bool = False
    graded: bool = False
    """The margin matters to the odds. Otherwise they tell only a pass from a failure."""
    most_fives: int = 1_000
    """Wider margins than this are all alike to the odds."""

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, self.against

    @property
    def chance(self) -> Fraction:
        return sum((chance for margin, chance in self.chances() if margin), Fraction(0))

    def chances(self) -> Iterable[tuple[Margin, Fraction]]:
        own, other = (self.bonus.edge, self.bonus.rolled), (self.against.edge, self.against.rolled)
        lead = self.bonus.total - self.against.total
        return _margins(lead, own, other if self.opposed else None, self.most_fives if self.graded else 0)

    def roll(self, roller: Roller) -> Margin:
        own, dice = roller.roll(self.bonus, d20_for(self.bonus)), d20_for(self.against) if self.opposed else None
        other = roller.against(self.against.noting("wins a tie", when=self.opposed), dice)
        return _margin(own.total - other.total, opposed=self.opposed)


def _margin(lead: int, *, opposed: bool) -> Margin:
    return Margin(lead > 0 if opposed else lead >= 0, abs(lead) // 5)


@lru_cache(maxsize=512)
def _margins(
    lead: int, own: tuple[int, Expression], other: tuple[int, Expression] | None, most_fives: int
) -> Iterable[tuple[Margin, Fraction]]:
    ways: Counter[Margin] = Counter()
    for total, count in (_sums(rolls(*own), rolls(*other), -1) if other else rolls(*own)).items():
        margin = _margin(lead + total, opposed=other is not None)
        ways[Margin(margin.passed, min(margin.fives, most_fives))] += count
    return tuple((margin, Fraction(count, ways.total())) for margin, count in ways.items())


@dataclass(frozen=True)
class AttackResult:
    hit: bool
    threat: bool
    on_shield: bool = False
    """It missed only because of cover."""
    fumbled: bool = False
    """The die showed 1. The odds leave out these last two."""

    def __bool__(self) -> bool:
        return self.hit


@dataclass(frozen=True)
class AttackRoll:
    """A natural 1 misses and a natural 20 hits."""

    bonus: Score
    armor_class: Score
    threat: int
    cover: int = 0
    """How much a body shield adds to the AC."""

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, self.armor_class

    def chances(self) -> Iterable[tuple[AttackResult, Fraction]]:
        return _results(self.armor_class.total - self.bonus.total, self.threat, self.bonus.edge, self.bonus.rolled)

    def roll(self, roller: Roller) -> AttackResult:
        tally = roller.roll(self.bonus, d20_for(self.bonus))
        face = kept_face(tally)
        needed = roller.against(self.armor_class).total - (tally.total - face)
        result, without_cover = (_result(face, needed - each, self.threat) for each in (0, self.cover))
        return result or AttackResult(False, False, on_shield=without_cover.hit, fumbled=face == 1)


def _result(face: int, needed: int, threat: int) -> AttackResult:
    hit = face == 20 or (face > 1 and face >= needed)
    return AttackResult(hit, hit and face >= threat)


@lru_cache(maxsize=512)
def _results(needed: int, threat: int, edge: int, extra: Expression) -> Iterable[tuple[AttackResult, Fraction]]:
    ways: Counter[AttackResult] = Counter()
    for added, count in totals(extra.terms).items():
        for face, times in _faces(edge).items():
            ways[_result(face, needed - added, threat)] += count * times
    return tuple((result, Fraction(count, ways.total())) for result, count in ways.items())


@dataclass(frozen=True)
class Total:
    passed: bool
    total: int = 0
    """The odds leave this out."""

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class Sneak:
    """One roll, which must equal the highest of several scores."""

    bonus: Score
    targets: tuple[Score, ...]

    @property
    def scores(self) -> tuple[Score, ...]:
        return self.bonus, *self.targets

    def chances(self) -> Iterable[tuple[Total, Fraction]]:
        keenest = SkillCheck(self.bonus, max(self.targets, key=lambda each: each.total))
        return [(Total(margin.passed), chance) for margin, chance in keenest.chances()]

    def roll(self, roller: Roller) -> Total:
        total = roller.roll(self.bonus, d20_for(self.bonus)).total
        return Total(total >= max(roller.against(each).total for each in self.targets), total)
