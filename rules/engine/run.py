"""A play with real dice. It reads its tape first, and stops with a question where the tape has no answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from rules.command import Command, RefusedError
from rules.creature import Creature
from rules.dice import Dice, Expression
from rules.engine import looking
from rules.events import Amount, Die, Event, Tally
from rules.play import Check, Play
from rules.questions import ASK, ROLL, Answer, Habits, Question, Tape
from rules.scene import SECRET_TURNS, Scene
from rules.score import Score

T = TypeVar("T")


class TapeMismatchError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The table changed while this action was waiting, so it cannot go on.")


class Paused(Exception):  # noqa: N818
    def __init__(self, question: Question) -> None:
        self.question = question


class Run(Play):
    def __init__(self, scene: Scene, command: Command, habits: Mapping[str, Habits], tape: Tape, dice: Dice) -> None:
        super().__init__(scene, command, habits)
        self.tape: list[Answer] = []
        self.unread = list(tape)
        self._dice = dice
        self._pending = Event("")
        self._goal: str | None = None
        self._skipped = ""
        self._start = scene
        self._log: list[tuple[Event, list[Creature]]] = []

    @property
    def events(self) -> tuple[Event, ...]:
        """A creature that is seen only for a moment, midway through an action, stays out of the players' log."""
        unseen = self._start.unseen & self.scene.unseen
        return tuple(
            replace(event, gm_only=True) if any(creature.id in unseen for creature in named) else event
            for event, named in self._log
        )

    def check(self, check: Check[T], goal: str | None = None, *, leads_on: bool = False) -> T:
        self._goal = goal
        outcome = check.roll(self)
        self._goal = None
        if self._pending.against:
            self._pending = replace(self._pending, passed=bool(outcome))
        return outcome

    def amount(self, score: Score, dice: Expression) -> int:
        return self.roll(score, dice).total

    def damage(self, victim: Creature, score: Score, dice: Expression, taken: Callable[[int], int]) -> int:
        return self.amount(score, dice)

    def choose(self, question: Question) -> str:
        answer = self._read(question)
        if answer is None:
            habit = self.habits.get(question.owner, Habits()).answers.get(question.topic)
            if len(question.choices) > 1 and (question.routes or (habit == ASK and self._may_ask(question.owner))):
                raise Paused(question)
            answer = Answer(question.key, self.standing_answer(question))
        if answer.choice not in question.choices:
            raise TapeMismatchError
        self.tape.append(answer)
        return answer.choice

    def apart(self, part: Callable[..., object], *args: object) -> None:
        part(self, *args)

    def aftermath(self, part: Callable[..., None], *args: object) -> None:
        part(self, *args)

    def series(self, parts: Iterable[tuple[str, Callable[[Play], None]]]) -> None:
        for _, part in parts:
            part(self)

    def record(
        self,
        *words: str | Creature,
        rule: str = "",
        less: Score | None = None,
        for_players: str | None = None,
        amount: Amount | None = None,
    ) -> None:
        if less and less.modifiers:
            self.against(less)
        words = tuple(self._as_met(word) if isinstance(word, Creature) else word for word in words)
        named = [word for word in words if isinstance(word, Creature)]
        secret = for_players is not None and any(creature.secret for creature in named)
        if amount:
            amount = replace(amount, name=next((each.name for each in named if each.id == amount.victim), ""))
        why = f"(no roll: {self._skipped})" if self._skipped else ""
        event = replace(
            self._pending,
            text=sentence(*words, why),
            rule=rule,
            amount=amount,
            public_text=sentence(*words[:-1], for_players or "", why) if secret else "",
            gm_only=any(creature.id in self.scene.unseen for creature in named),
        )
        self._log.append((event, named))
        self._pending, self._skipped = Event(""), ""

    def confide(self, text: str, rule: str = "") -> None:
        self._log.append((Event(sentence(text), rule, gm_only=True), []))

    def roll(self, score: Score, dice: Expression) -> Tally:
        score = self._by_name(score)
        tally = self._tally(score, dice, self._goal)
        unseen = score.owner is not None and score.owner.id in self.scene.unseen
        self._pending = replace(self._pending, roll=replace(tally, secret=True) if unseen else tally)
        return tally

    def against(self, score: Score, dice: Expression | None = None) -> Tally:
        score = self._by_name(score)
        tally = self._tally(score, dice) if dice else score.tally()
        if score.owner is None or score.owner.id not in self.scene.unseen:
            self._pending = replace(self._pending, against=(*self._pending.against, tally))
        return tally

    def skip(self, reason: str) -> None:
        self._skipped = reason

    def _as_met(self, creature: Creature) -> Creature:
        """A stranger that has just given itself away, or come into view, goes by its new name from then on."""
        if creature.stranger and creature.id in self.scene.creatures:
            looking.look(self)
            return replace(creature, name=self.fresh(creature).name)
        return creature

    def _by_name(self, score: Score) -> Score:
        return replace(score, owner=self._as_met(score.owner)) if score.owner and score.owner.stranger else score

    def _tally(self, score: Score, dice: Expression, goal: str | None = None) -> Tally:
        dice += score.rolled
        # The purpose of a player's roll may name whoever calls for it.
        in_the_dark = score.owner and score.owner.playable and self.command.actor in self.scene.unseen
        why = None if in_the_dark else score.purpose or goal
        purpose = f"{score.label}, to {why}" if why else score.label
        answer = self._faces(score.owner, purpose, dice.sides) if dice.sides else Answer("")
        self.use_bonuses(score)
        shown = tuple(map(Die, dice.sides, answer.faces, dice.weights(answer.faces)))
        return score.plus(dice.constant, "fixed").tally(shown, typed=answer.typed)

    def _faces(self, roller: Creature | None, purpose: str, sides: tuple[int, ...]) -> Answer:
        """Dice that are nobody's are rolled by the server."""
        owner, name = (roller.id, roller.name) if roller else ("", "")
        dice = " + ".join(f"{count}d{kind}" for kind, count in Counter(sides).items())
        question = Question("dice", owner, f"Roll {dice} for {name}'s {purpose}.", {ROLL: "Roll for me"}, ROLL, sides)
        answer = self._read(question)
        if answer is None and self.habits.get(owner, Habits()).own_dice and self._may_ask(owner):
            raise Paused(question)
        if answer is None or not answer.faces:
            answer = Answer(question.key, faces=tuple(map(self._dice, sides)))
        if len(answer.faces) != len(sides) or not all(
            1 <= face <= top for face, top in zip(answer.faces, sides, strict=True)
        ):
            raise TapeMismatchError
        self.tape.append(answer)
        return answer

    def _may_ask(self, creature_id: str) -> bool:
        """Stopping the table for an unseen creature would tell the players that it is there."""
        return SECRET_TURNS not in self.scene.house_rules or creature_id not in self.scene.unseen

    def _read(self, question: Question) -> Answer | None:
        if not self.unread:
            return None
        if self.unread[0].key != question.key:
            raise TapeMismatchError
        return self.unread.pop(0)


def sentence(*words: str | Creature) -> str:
    text = ""
    for word in words:
        if isinstance(word, Creature):
            text += f" {word.name}"
        elif word:
            text += word if word[0] in ",:;'" else f" {word}"
    return text.strip() + ("" if text.endswith((".", "!", "?")) else ".")
