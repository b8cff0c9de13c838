"""Exact odds, from running a manoeuvre once for each way that its checks can fall."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple, TypeVar, cast

from rules.command import Command
from rules.creature import Creature
from rules.dice import Expression
from rules.events import Amount
from rules.play import Check, Play
from rules.questions import Habits, Question
from rules.scene import Scene
from rules.score import Score

T = TypeVar("T")
Part = Callable[[Play], None]


@dataclass(frozen=True)
class Milestone:
    """The chance of getting this far."""

    label: str
    chance: Fraction
    secret: bool = False
    """It would give away a number from a secret sheet."""
    own: bool = True
    """False for another creature's roll, whose chance would mislead without its label."""


@dataclass(frozen=True)
class Forecast:
    milestones: tuple[Milestone, ...] = ()
    steps: tuple[Milestone, ...] = ()
    """Those of each part of a series."""
    damage: Fraction = Fraction(0)
    """To the command's target, as far as the odds follow the action."""


def forecast(perform: Part, scene: Scene, command: Command, habits: Mapping[str, Habits]) -> Forecast:
    search = _Search(command, habits)
    search.explore(perform, scene, _Branch())
    return Forecast((*search.asides, *search.goals.values()), tuple(search.steps.values()), search.damage)


class _Branch(NamedTuple):
    chance: Fraction = Fraction(1)
    outcomes: tuple[object, ...] = ()
    reached: frozenset[str] = frozenset()
    secret: bool = False
    """Its chance rests on a secret number, and so does that of every milestone along it."""
    step: str = ""
    """The part of a series that it is in."""


_End = tuple[Scene, _Branch]


@dataclass
class _Search:
    command: Command
    habits: Mapping[str, Habits]
    goals: dict[str, Milestone] = field(default_factory=dict)
    steps: dict[str, Milestone] = field(default_factory=dict)
    asides: list[Milestone] = field(default_factory=list)
    """The milestones of the parts that are run apart."""
    damage: Fraction = Fraction(0)
    rolled: list[Score] = field(default_factory=list)

    def explore(self, part: Part, scene: Scene, start: _Branch) -> list[_End]:
        """Returns the branches that ran to the end."""
        waiting, ends = [start], []
        while waiting:
            play = _BranchPlay(scene, self, waiting)
            with suppress(_BranchEnds):
                part(play)
                ends.append((play.scene, play.branch))
        return ends

    def credit(self, goal: str, scores: tuple[Score, ...], branch: _Branch, success: Fraction) -> None:
        roller = scores[0].owner if scores else None
        other = roller if roller and roller.id != self.command.actor else None
        label = f"{other.name} to {goal}" if other else goal
        gained = Milestone(label, branch.chance * success, branch.secret, own=not other)
        _add(self.goals, goal, replace(gained, chance=Fraction(0)) if goal in branch.reached else gained)
        if branch.step:
            _add(self.steps, f"{branch.step} {goal}", replace(gained, label=f"{branch.step}: {label}"))


def _add(milestones: dict[str, Milestone], key: str, gained: Milestone) -> None:
    if old := milestones.get(key):
        gained = replace(old, chance=old.chance + gained.chance, secret=old.secret or gained.secret)
    milestones[key] = gained


def _merged(ends: Iterable[_End]) -> list[_End]:
    """Branches that come to the same scene, with the same goals reached, have the same future."""
    kept: list[_End] = []
    for scene, branch in ends:
        for place, (other_scene, other) in enumerate(kept):
            if (other.reached, other.secret) == (branch.reached, branch.secret) and other_scene == scene:
                kept[place] = scene, other._replace(chance=other.chance + branch.chance)
                break
        else:
            kept.append((scene, branch))
    return kept


class _BranchEnds(Exception):  # noqa: N818
    pass


class _BranchPlay(Play):
    """Replays one branch's outcomes. At each check beyond them it takes one outcome, and leaves the rest waiting.

    Only what happens beyond the replayed outcomes is counted, because the branch that it came from counted the rest.
    """

    def __init__(self, scene: Scene, search: _Search, waiting: list[_Branch]) -> None:
        super().__init__(scene, search.command, search.habits)
        self.branch = waiting.pop(0)
        self._search, self._waiting = search, waiting
        self._replaying = list(self.branch.outcomes)

    def check(self, check: Check[T], goal: str | None = None, *, leads_on: bool = False) -> T:
        if not self._replaying:
            self._fork(check, goal, follows=leads_on or not goal or bool(self.branch.step))
        self.use_bonuses(*check.scores)
        return cast(T, self._replaying.pop(0))

    def _fork(self, check: Check[T], goal: str | None, *, follows: bool) -> None:
        self._search.rolled += check.scores
        branch = self.branch._replace(secret=self.branch.secret or any(score.secret for score in check.scores))
        chances = [(outcome, chance) for outcome, chance in check.chances() if chance]
        if goal:
            success = sum((chance for outcome, chance in chances if outcome), Fraction(0))
            self._search.credit(goal, check.scores, branch, success)
        if not follows:
            raise _BranchEnds
        self.branch, *others = (
            branch._replace(
                chance=branch.chance * chance,
                outcomes=(*branch.outcomes, outcome),
                reached=branch.reached | {goal} if goal and outcome else branch.reached,
            )
            for outcome, chance in chances
        )
        self._waiting += others
        self._replaying.append(self.branch.outcomes[-1])

    def amount(self, score: Score, dice: Expression) -> int:
        return score.total + dice.constant + sum(each.sign * each.keep * (each.sides + 1) // 2 for each in dice.terms)

    def damage(self, victim: Creature, score: Score, dice: Expression, taken: Callable[[int], int]) -> int:
        if victim.id == self._search.command.target and not self._replaying:
            self._search.damage += self.branch.chance * (dice + score.rolled + Expression((), score.total)).expected(
                taken
            )
        return self.amount(score, dice)

    def hurt(self, creature: Creature, damage: int) -> None:
        """The odds suppose that everyone stays up."""

    def choose(self, question: Question) -> str:
        return self.standing_answer(question)

    def apart(self, part: Callable[..., None], *args: object) -> None:
        aside = _Search(self.command, self.habits)
        aside.explore(
            lambda play: part(play, *args), self.scene, _Branch(self.branch.chance, secret=self.branch.secret)
        )
        self.use_bonuses(*aside.rolled)  # A bonus spent on dodging is not there for the attack that follows.
        if not self._replaying:
            self._search.asides += aside.goals.values()

    def aftermath(self, part: Callable[..., None], *args: object) -> None:
        pass

    def series(self, parts: Iterable[tuple[str, Part]]) -> None:
        ends = [(self.scene, self.branch)]
        for name, part in parts:
            starts = [(scene, branch._replace(outcomes=(), step=name)) for scene, branch in ends]
            ends = _merged(end for scene, start in starts for end in self._search.explore(part, scene, start))
        raise _BranchEnds

    def record(
        self,
        *words: str | Creature,
        rule: str = "",
        less: Score | None = None,
        for_players: str | None = None,
        amount: Amount | None = None,
    ) -> None:
        pass
