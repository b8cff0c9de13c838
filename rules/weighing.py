"""Exact odds, from running a manoeuvre once for each way that its checks can fall."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar, cast

from rules.command import Command
from rules.creature import Creature
from rules.dice import Expression
from rules.play import Check, Play
from rules.questions import Habits, Question
from rules.scene import Scene
from rules.score import Score

T = TypeVar("T")


@dataclass(frozen=True)
class Milestone:
    """The chance of getting this far."""

    label: str
    chance: Fraction
    secret: bool = False
    """It would give away a number from a secret sheet."""


def weigh(
    perform: Callable[[Play], None], scene: Scene, command: Command, habits: Mapping[str, Habits]
) -> tuple[Milestone, ...]:
    found: dict[str, Milestone] = {}
    _explore(perform, scene, command, habits, Fraction(1), found)
    return tuple(found.values())


def _explore(
    perform: Callable[[Play], None],
    scene: Scene,
    command: Command,
    habits: Mapping[str, Habits],
    chance: Fraction,
    found: dict[str, Milestone],
) -> None:
    branches = [_Branch((), chance)]
    while branches:
        with suppress(_BranchEnds):
            perform(_Weighing(scene, command, habits, branches, found))


@dataclass(frozen=True)
class _Branch:
    outcomes: tuple[object, ...]
    chance: Fraction


class _BranchEnds(Exception):  # noqa: N818
    pass


class _Weighing(Play):
    """Follows one branch's outcomes. At the first check beyond them it adds a branch for each outcome, and ends."""

    def __init__(
        self,
        scene: Scene,
        command: Command,
        habits: Mapping[str, Habits],
        branches: list[_Branch],
        found: dict[str, Milestone],
    ) -> None:
        super().__init__(scene, command, habits)
        self._branch = branches.pop(0)
        self._ahead = list(self._branch.outcomes)
        self._branches, self._found = branches, found

    def check(self, check: Check[T], goal: str | None = None, *, leads_on: bool = False) -> T:
        if self._ahead:
            self.use_bonuses(*check.scores)
            return cast(T, self._ahead.pop(0))
        chances = {outcome: self._branch.chance * chance for outcome, chance in check.chances() if chance}
        if goal:
            so_far = self._found.get(goal, Milestone(goal, Fraction(0)))
            success = sum(chance for outcome, chance in chances.items() if outcome)
            secret = so_far.secret or any(score.secret for score in check.scores)
            self._found[goal] = Milestone(goal, so_far.chance + success, secret)
        self._branches += [
            _Branch((*self._branch.outcomes, outcome), chance)
            for outcome, chance in chances.items()
            if not goal or (leads_on and outcome)
        ]
        raise _BranchEnds

    def amount(self, score: Score, dice: Expression) -> int:
        raise _BranchEnds

    def choose(self, question: Question) -> str:
        return self.standing_answer(question)

    def apart(self, part: Callable[..., None], *args: object) -> None:
        if not self._ahead:
            _explore(
                lambda play: part(play, *args), self.scene, self.command, self.habits, self._branch.chance, self._found
            )

    def record(
        self, *words: str | Creature, rule: str = "", less: Score | None = None, for_players: str | None = None
    ) -> None:
        pass
