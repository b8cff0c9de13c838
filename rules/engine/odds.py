"""Exact odds, from running a manoeuvre once for each way that its checks can fall."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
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
    own: bool = True
    """False for another creature's roll, whose chance would mislead without its label."""


def milestones(
    perform: Callable[[Play], None], scene: Scene, command: Command, habits: Mapping[str, Habits]
) -> tuple[Milestone, ...]:
    search = _explore(perform, scene, command, habits, _Branch((), Fraction(1)))
    return *search.asides, *search.goals.values()


@dataclass(frozen=True)
class _Branch:
    outcomes: tuple[object, ...]
    chance: Fraction
    secret: bool = False
    """Its chance rests on a secret number, and so does that of every milestone along it."""


@dataclass
class _Search:
    branches: list[_Branch]
    goals: dict[str, Milestone] = field(default_factory=dict)
    asides: list[Milestone] = field(default_factory=list)
    """The milestones of the parts that are run apart."""
    rolled: list[Score] = field(default_factory=list)


def _explore(
    perform: Callable[[Play], None], scene: Scene, command: Command, habits: Mapping[str, Habits], start: _Branch
) -> _Search:
    search = _Search([start])
    while search.branches:
        with suppress(_BranchEnds):
            perform(_BranchPlay(scene, command, habits, search))
    return search


class _BranchEnds(Exception):  # noqa: N818
    pass


class _BranchPlay(Play):
    """Follows one branch's outcomes. At the first check beyond them it adds a branch for each outcome, and ends."""

    def __init__(self, scene: Scene, command: Command, habits: Mapping[str, Habits], search: _Search) -> None:
        super().__init__(scene, command, habits)
        self._search, self._branch = search, search.branches.pop(0)
        self._ahead = list(self._branch.outcomes)

    def check(self, check: Check[T], goal: str | None = None, *, leads_on: bool = False) -> T:
        if self._ahead:
            self.use_bonuses(*check.scores)
            return cast(T, self._ahead.pop(0))
        search, branch = self._search, self._branch
        search.rolled += check.scores
        secret = branch.secret or any(score.secret for score in check.scores)
        chances = {outcome: branch.chance * chance for outcome, chance in check.chances() if chance}
        if goal:
            so_far = search.goals.get(goal) or self._milestone(goal, check.scores)
            success = sum(chance for outcome, chance in chances.items() if outcome)
            search.goals[goal] = replace(so_far, chance=so_far.chance + success, secret=so_far.secret or secret)
        search.branches += [
            _Branch((*branch.outcomes, outcome), chance, secret)
            for outcome, chance in chances.items()
            if not goal or (leads_on and outcome)
        ]
        raise _BranchEnds

    def amount(self, score: Score, dice: Expression) -> int:
        raise _BranchEnds

    def choose(self, question: Question) -> str:
        return self.standing_answer(question)

    def apart(self, part: Callable[..., None], *args: object) -> None:
        start = replace(self._branch, outcomes=())
        aside = _explore(lambda play: part(play, *args), self.scene, self.command, self.habits, start)
        self.use_bonuses(*aside.rolled)  # A bonus spent on dodging is not there for the attack that follows.
        if not self._ahead:
            self._search.asides += aside.goals.values()

    def record(
        self, *words: str | Creature, rule: str = "", less: Score | None = None, for_players: str | None = None
    ) -> None:
        pass

    def _milestone(self, goal: str, scores: tuple[Score, ...]) -> Milestone:
        roller = scores[0].owner if scores else None
        if roller and roller.id != self.command.actor:
            return Milestone(f"{roller.name} to {goal}", Fraction(0), own=False)
        return Milestone(goal, Fraction(0))
