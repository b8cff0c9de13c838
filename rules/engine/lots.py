"""Checks that rest on no bonus."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import parse
from rules.play import Roller
from rules.score import Score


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


@dataclass(frozen=True)
class RandomPick:
    """A die with one side for each of several things. The outcome is the index of one."""

    score: Score
    sides: int
    scores: tuple[Score, ...] = ()

    def chances(self) -> Iterable[tuple[int, Fraction]]:
        return [(index, Fraction(1, self.sides)) for index in range(self.sides)]

    def roll(self, roller: Roller) -> int:
        return roller.roll(self.score, parse(f"d{self.sides}")).total - 1


@dataclass(frozen=True)
class Foregone:
    """An outcome that is settled with no dice, for the ``reason`` that the log then gives."""

    outcome: bool
    reason: str = ""
    scores: tuple[Score, ...] = ()

    def chances(self) -> Iterable[tuple[bool, Fraction]]:
        return [(self.outcome, Fraction(1))]

    def roll(self, roller: Roller) -> bool:
        roller.skip(self.reason)
        return self.outcome
