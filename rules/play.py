"""The verbs that a manoeuvre is written in. One kind of play rolls the dice; another works out the odds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Protocol, TypeVar

from rules.board.grid import Square, offset, shifted
from rules.board.routes import Route
from rules.command import Attempt, Command
from rules.creature import Creature
from rules.dice import Expression
from rules.events import Amount, Tally
from rules.questions import Habits, Question
from rules.scene import Grip, Scene
from rules.score import Score

T = TypeVar("T")
Outcome_co = TypeVar("Outcome_co", covariant=True)


class Roller(Protocol):
    """What a check is handed when its dice are really rolled."""

    def roll(self, score: Score, dice: Expression) -> Tally: ...

    def against(self, score: Score, dice: Expression | None = None) -> Tally: ...

    def skip(self, reason: str) -> None:
        """Have the log say why no dice were needed."""

    def record(self, *words: str | Creature, rule: str = "") -> None:
        """Log the dice so far, before rolling again."""


class Check(Protocol[Outcome_co]):
    """A roll with a few outcomes that matter. An outcome is true if it is a success."""

    @property
    def scores(self) -> tuple[Score, ...]:
        """Those that its chances rest on, starting with the roller's."""

    def chances(self) -> Iterable[tuple[Outcome_co, Fraction]]: ...

    def roll(self, roller: Roller) -> Outcome_co: ...


@dataclass(frozen=True)
class Automatic:
    """A check that succeeds with no dice."""

    reason: str = ""
    scores: tuple[Score, ...] = ()

    def chances(self) -> Iterable[tuple[bool, Fraction]]:
        return [(True, Fraction(1))]

    def roll(self, roller: Roller) -> bool:
        roller.skip(self.reason)
        return True


@dataclass(frozen=True)
class Margin:
    passed: bool
    fives: int
    """The full five points by which the check passed or failed."""

    def __bool__(self) -> bool:
        return self.passed


def listed(creatures: Iterable[Creature]) -> list[str | Creature]:
    """Words for ``record`` that name each of them."""
    words: list[str | Creature] = [word for each in creatures for word in (",", each)][1:]
    if len(words) > 1:
        words[-2] = "and"
    return words


def unresisted(creature: Creature) -> Automatic | None:
    """Stands in for a roll to take, tighten or keep a grip on a creature that cannot fight it."""
    return Automatic(f"{creature.name} is helpless") if creature.helpless else None


class Play(Attempt, ABC):
    """An attempt under way. ``scene`` is replaced with every change, so ``actor`` and ``target`` are always fresh."""

    def __init__(self, scene: Scene, command: Command, habits: Mapping[str, Habits]) -> None:
        super().__init__(scene, command)
        self.habits = habits
        self.settled = scene
        self.route = Route(())
        """The way to the command's ``to``."""
        self.halted_after: int | None = None
        """Feet, if the actor's last move was cut short by what it found in the fog."""

    @abstractmethod
    def check(self, check: Check[T], goal: str | None = None, *, leads_on: bool = False) -> T:
        """Roll a check whose roller is trying to ``goal``.

        The odds follow each outcome of one that ``leads_on`` to more that they should count, or that is in a
        ``series``. A goal that comes up twice has the chance of being reached at least once.
        """

    @abstractmethod
    def amount(self, score: Score, dice: Expression) -> int:
        """Roll a number on which no odds depend. They go on with a middling one."""

    @abstractmethod
    def damage(self, victim: Creature, score: Score, dice: Expression, taken: Callable[[int], int]) -> int:
        """Roll an ``amount`` of damage. The odds expect the victim to lose ``taken(total)``, and to stay up."""

    @abstractmethod
    def choose(self, question: Question) -> str: ...

    @abstractmethod
    def apart(self, part: Callable[..., object], *args: object) -> None:
        """Run ``part(play, *args)``, on whose result the odds of the rest of the action do not depend."""

    @abstractmethod
    def aftermath(self, part: Callable[..., None], *args: object) -> None:
        """Run ``part(play, *args)``, which the odds leave out."""

    @abstractmethod
    def series(self, parts: Iterable[tuple[str, Callable[["Play"], None]]]) -> None:
        """Run named parts in turn, as the last of an action. The odds run each once for each scene before it."""

    @abstractmethod
    def record(
        self,
        *words: str | Creature,
        rule: str = "",
        less: Score | None = None,
        for_players: str | None = None,
        amount: Amount | None = None,
    ) -> None:
        """Log a sentence with the dice rolled since the last one.

        A creature is named by passing it, which keeps the sentence from players who must not know of it.
        ``less`` is taken off the roll. ``for_players`` stands in for the last words if a secret sheet is involved.
        """

    def confide(self, text: str, rule: str = "") -> None:
        """Log a sentence for the GM alone."""

    def milestone(self, goal: str, *, reached: bool, leads_on: bool = False) -> None:
        """Have the odds show the actor's chance of something that others' rolls decide."""

    def rejoin(self) -> None:
        """Promise that the rest depends on the scene and on the goals reached, but not on how well they were.

        The odds then follow it once for an ordinary hit and a critical one.
        """

    @contextmanager
    def acting(self, command: Command) -> Iterator[None]:
        """For a part with an actor, target or weapon of its own, such as one swing or a free grab."""
        outer, self.command = self.command, command
        try:
            yield
        finally:
            self.command = outer

    def standing_answer(self, question: Question) -> str:
        habit = self.habits.get(question.owner, Habits()).answers.get(question.topic, "")
        return habit if habit in question.choices else question.standing

    def use_bonuses(self, *scores: Score) -> None:
        for score in scores:
            if score.owner and score.uses_bonuses:
                waiting = self.fresh(score.owner).bonuses
                self.change(score.owner, bonuses=tuple(each for each in waiting if each not in score.modifiers))

    def fresh(self, creature: Creature) -> Creature:
        return self.scene[creature.id]

    def change(self, creature: Creature, **changes: Any) -> None:
        self.scene = self.scene.with_creatures(replace(self.fresh(creature), **changes))

    def put(self, creature: Creature, to: Square) -> None:
        """Set a creature down on a square. Those whom it carries keep their places."""
        creature = self.fresh(creature)
        shift = offset(creature.at, to)
        moved = (creature, *self.scene.carried_by(creature))
        self.scene = self.scene.with_creatures(*(replace(each, at=shifted(each.at, shift)) for each in moved))

    def hurt(self, creature: Creature, damage: int) -> None:
        creature = self.fresh(creature)
        absorbed = max(0, min(creature.temporary_hp, damage))
        total = min(creature.sheet.hp, creature.damage + damage - absorbed)
        self.change(creature, damage=total, temporary_hp=creature.temporary_hp - absorbed)

    def give(self, creature: Creature, condition: str) -> None:
        self.change(creature, conditions=self.fresh(creature).conditions | {condition})

    def clear(self, creature: Creature, *conditions: str) -> None:
        """An effect that gave one of them goes on without it."""
        creature = self.fresh(creature)
        effects = tuple(
            replace(each, effect=replace(each.effect, condition="")) if each.effect.condition in conditions else each
            for each in creature.effects
        )
        self.change(creature, conditions=creature.conditions.difference(conditions), effects=effects)

    def count(self, creature: Creature, what: str, value: int) -> None:
        """Set one of its counters. At 0 it is dropped."""
        others = {name: count for name, count in self.fresh(creature).counters.items() if name != what}
        self.change(creature, counters=others | {what: value} if value else others)

    def mark(self, creature: Creature, mark: str) -> None:
        self.change(creature, marks=self.fresh(creature).marks | {mark})

    def spend(self, creature: Creature, what: str, times: int = 1) -> None:
        """Remember something of this turn, if it is the creature's. ``scene.spent_by(creature).count`` adds them up."""
        if self.scene.combat and self.scene.has_turn(creature):
            spent = self.scene.spent_by(creature) + (what,) * times
            self.scene = replace(self.scene, combat=self.scene.combat.with_spent(creature.id, spent))

    def set_grip(self, holder: Creature, held: Creature, **changes: Any) -> None:
        """Make a grip, or change the one that is there."""
        if old := self.scene.grip(holder, held):
            grips = tuple(replace(grip, **changes) if grip is old else grip for grip in self.scene.grips)
        else:
            limb = holder.sheet.weapon(changes.get("limb"))
            stretched = not self.scene.reaches(self.fresh(holder), self.fresh(held), limb)
            grips = (*self.scene.grips, Grip(holder.id, held.id, stretched=stretched, **changes))
        self.scene = replace(self.scene, grips=grips)

    def end_grip(self, holder: Creature, held: Creature) -> None:
        ended = self.scene.grip(holder, held)
        self.scene = replace(self.scene, grips=tuple(grip for grip in self.scene.grips if grip is not ended))

    def reveal(self, creature: Creature, *, to: Creature | None = None) -> None:
        """End a creature's hiding from one other, or from everyone."""
        creature = self.fresh(creature)
        if creature.concealed or creature.hidden_from:
            hidden = {other.id for other in self.scene if creature.is_hidden_from(other)} - {creature.id}
            self.change(creature, concealed=False, hidden_from=frozenset(hidden - {to.id} if to else ()))
