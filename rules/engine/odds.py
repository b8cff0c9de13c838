"""Exact odds, from running a manoeuvre once for each way that its checks can fall."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar, cast

from rules.command import Command
from rules.creature import Creature
from rules.dice import Expression
from rules.engine.lots import Foregone
from rules.engine.rough import roughened
from rules.events import Amount
from rules.play import Check, Play
from rules.questions import Habits, Question
from rules.scene import Scene
from rules.score import Score

T = TypeVar("T")
Part = Callable[[Play], object]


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
    apart: int = 0
    """How many of the milestones, at their start, belong to parts that are run apart."""


def forecast(
    perform: Part, scene: Scene, command: Command, habits: Mapping[str, Habits], *, rough: bool = False
) -> Forecast:
    """``rough`` chances rest on secret numbers that are rounded first."""
    search = _Search(command, habits, rough)
    search.explore(perform, scene, _Branch())
    milestones = (*search.asides, *search.goals.values())
    return Forecast(milestones, tuple(search.steps.values()), search.damage, len(search.asides))


class _Branch(NamedTuple):
    chance: Fraction = Fraction(1)
    outcomes: tuple[object, ...] = ()
    reached: frozenset[str] = frozenset()
    secret: bool = False
    """Its chance rests on a secret number, and so does that of every milestone along it."""


_End = tuple[Scene, _Branch]
_Place = TypeVar("_Place")


@dataclass
class _Search:
    command: Command
    habits: Mapping[str, Habits]
    rough: bool
    follows_all: bool = False
    """As it must for a part of a series, where the next part needs every way that this one can end."""
    goals: dict[str, Milestone] = field(default_factory=dict)
    steps: dict[str, Milestone] = field(default_factory=dict)
    asides: list[Milestone] = field(default_factory=list)
    """The milestones of the parts that are run apart."""
    damage: Fraction = Fraction(0)
    rolled: list[Score] = field(default_factory=list)
    waiting: list[_Branch] = field(default_factory=list)
    rejoining: list[tuple[object, _Branch]] = field(default_factory=list)

    def explore(self, part: Part, scene: Scene, start: _Branch) -> list[_End]:
        """Returns the branches that ran to the end."""
        self.waiting, ends = [start], []
        while self.waiting:
            play = _BranchPlay(scene, self)
            with suppress(_BranchEnds):
                part(play)
                ends.append((play.scene, play.branch))
            if not self.waiting:
                self.waiting, self.rejoining = [branch for _, branch in _merged(self.rejoining)], []
        return ends

    def credit(self, goal: str, gained: Milestone, branch: _Branch, step: str = "") -> None:
        """``gained`` is the chance of the goal for one who is on this branch."""
        chance, secret = branch.chance * gained.chance, branch.secret or gained.secret
        first = Fraction(0) if goal in branch.reached else chance
        _add(self.goals, goal, Milestone(gained.label, first, secret, gained.own))
        if step:
            _add(self.steps, f"{step} {goal}", Milestone(f"{step}: {gained.label}", chance, secret, gained.own))

    def follow(self, parts: Iterable[tuple[str, Part]], start: _End) -> None:
        """Each part is explored once from each scene that it can start in, however many branches lead there."""
        scenes, states = [start[0]], [(0, start[1])]

        @cache
        def explored(part: Part, place: int) -> tuple[_Search, list[tuple[int, _Branch]]]:
            alone, ends = _Search(self.command, self.habits, self.rough, follows_all=True), []
            for scene, end in _merged(alone.explore(part, scenes[place], _Branch())):
                if scene not in scenes:
                    scenes.append(scene)
                ends.append((scenes.index(scene), end))
            return alone, ends

        for name, part in parts:
            following = []
            for place, branch in states:
                alone, ends = explored(part, place)
                self.damage += branch.chance * alone.damage
                for goal, gained in alone.goals.items():
                    self.credit(goal, gained, branch, name)
                following += [(there, _joined(branch, end)) for there, end in ends]
            states = _merged(following)


def _add(milestones: dict[str, Milestone], key: str, gained: Milestone) -> None:
    if old := milestones.get(key):
        gained = Milestone(old.label, old.chance + gained.chance, old.secret or gained.secret, old.own)
    milestones[key] = gained


def _joined(first: _Branch, then: _Branch) -> _Branch:
    return _Branch(first.chance * then.chance, (), first.reached | then.reached, first.secret or then.secret)


def _merged(ends: Iterable[tuple[_Place, _Branch]]) -> list[tuple[_Place, _Branch]]:
    """Branches that come to the same place, with the same goals reached, have the same future."""
    kept: list[tuple[_Place, _Branch]] = []
    for place, branch in ends:
        for index, (other_place, other) in enumerate(kept):
            if other.reached == branch.reached and other.secret == branch.secret and other_place == place:
                kept[index] = place, other._replace(chance=other.chance + branch.chance)
                break
        else:
            kept.append((place, branch))
    return kept


class _BranchEnds(Exception):  # noqa: N818
    pass


class _BranchPlay(Play):
    """Replays one branch's outcomes. At each check beyond them it takes one outcome, and leaves the rest waiting.

    Only what happens beyond the replayed outcomes is counted, because the branch that it came from counted the rest.
    """

    def __init__(self, scene: Scene, search: _Search) -> None:
        super().__init__(scene, search.command, search.habits)
        self.branch = search.waiting.pop(0)
        self._search = search
        self._replaying = list(self.branch.outcomes)
        self._tried: list[str] = []
        """The goals rolled for so far, which tell how far through the action it is."""

    def check(self, check: Check[T], goal: str | None = None, *, leads_on: bool = False) -> T:
        if not self._replaying:
            self._fork(check, goal, follows=leads_on or not goal or self._search.follows_all)
        if goal:
            self._tried.append(goal)
        self.use_bonuses(*check.scores)
        return cast(T, self._replaying.pop(0))

    def milestone(self, goal: str, *, reached: bool, leads_on: bool = False) -> None:
        self.check(Foregone(reached), goal, leads_on=leads_on)

    def _fork(self, check: Check[T], goal: str | None, *, follows: bool) -> None:
        self._search.rolled += check.scores
        branch = self.branch._replace(secret=self.branch.secret or any(score.secret for score in check.scores))
        judged = roughened(check) if self._search.rough else check
        chances = [(outcome, chance) for outcome, chance in judged.chances() if chance]
        if goal:
            roller = check.scores[0].owner if check.scores else None
            other = roller if roller and roller.id != self._search.command.actor else None
            success = sum((chance for outcome, chance in chances if outcome), Fraction(0))
            gained = Milestone(f"{other.name} to {goal}" if other else goal, success, own=not other)
            self._search.credit(goal, gained, branch)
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
        self._search.waiting += others
        self._replaying.append(self.branch.outcomes[-1])

    def amount(self, score: Score, dice: Expression) -> int:
        return score.total + dice.constant + sum(each.sign * each.keep * (each.sides + 1) // 2 for each in dice.terms)

    def damage(self, victim: Creature, score: Score, dice: Expression, taken: Callable[[int], int]) -> int:
        if victim.id == self._search.command.target and not self._replaying:
            whole = dice + score.rolled + Expression((), score.total)
            self._search.damage += self.branch.chance * whole.expected(taken)
        return self.amount(score, dice)

    def hurt(self, creature: Creature, damage: int) -> None:
        """The odds suppose that everyone stays up."""

    def choose(self, question: Question) -> str:
        return self.standing_answer(question)

    def apart(self, part: Callable[..., object], *args: object) -> None:
        aside = _Search(self.command, self.habits, self._search.rough)
        aside.explore(
            lambda play: part(play, *args), self.scene, _Branch(self.branch.chance, secret=self.branch.secret)
        )
        self.use_bonuses(*aside.rolled)  # A bonus spent on dodging is not there for the attack that follows.
        if not self._replaying:
            self._search.asides += aside.goals.values()

    def aftermath(self, part: Callable[..., None], *args: object) -> None:
        pass

    def series(self, parts: Iterable[tuple[str, Part]]) -> None:
        self._search.follow(parts, (self.scene, self.branch))
        raise _BranchEnds

    def rejoin(self) -> None:
        if not self._replaying:
            resumed = self.branch._replace(outcomes=(*self.branch.outcomes, None))
            self._search.rejoining.append(((self._tried, self.command, self.scene), resumed))
            raise _BranchEnds
        self._replaying.pop(0)

    def record(
        self,
        *words: str | Creature,
        rule: str = "",
        less: Score | None = None,
        for_players: str | None = None,
        amount: Amount | None = None,
    ) -> None:
        pass
