"""What a run stops to ask, and the tape of answers that lets it run again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from rules.board.routes import Route
from rules.command import RefusedError

ASK = "ask"
"""As a standing answer: put the question to the creature's player."""
ROLL = "roll"
"""As the answer to a question of dice: let the server roll them."""
_HIGHEST_FACES = {10: ("0",), 100: ("00", "000")}
"""Real ten-sided and percentile dice show their highest result as zeros."""


@dataclass(frozen=True)
class Habits:
    """How a creature's player wants its questions handled."""

    answers: Mapping[str, str] = field(default_factory=dict)
    """By topic, a choice or ``ASK``. A topic left out takes the rules' own standing answer."""
    own_dice: bool = False


NO_HABITS: Mapping[str, Habits] = MappingProxyType({})


@dataclass(frozen=True)
class Topic:
    """A kind of question that can have a standing answer."""

    key: str
    label: str
    usual: str
    """Describes the rules' own standing answer."""
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    """One entry of a tape: a choice, or faces of dice."""

    key: str
    choice: str = ""
    faces: tuple[int, ...] = ()
    typed: bool = False


Tape = tuple[Answer, ...]


@dataclass(frozen=True)
class Question:
    topic: str
    owner: str
    """The id of the creature whose choice it is."""
    prompt: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Labels by value."""
    standing: str = ""
    """The choice to make when nobody is asked."""
    sides: tuple[int, ...] = ()
    """For a question of dice: the sides of each die."""
    routes: tuple[Route, ...] = ()
    """For a question of where to go: the way to each square among the choices."""

    @property
    def key(self) -> str:
        return " ".join([self.topic, self.owner, *map(str, self.sides)])

    def answer(self, text: str) -> Answer:
        """Takes a choice's value, or typed faces such as ``"4 17"``. Raises RefusedError for anything else."""
        if text in self.choices:
            return Answer(self.key, choice=text)
        if not self.sides:
            raise RefusedError("That is not one of the choices.")
        words = text.replace(",", " ").split()
        if len(words) != len(self.sides):
            wanted = "the face of one die" if len(self.sides) == 1 else f"the faces of all {len(self.sides)} dice"
            raise RefusedError(f"Type {wanted}.")
        return Answer(self.key, faces=tuple(map(_face, words, self.sides)), typed=True)


def _face(word: str, sides: int) -> int:
    if word in _HIGHEST_FACES.get(sides, ()):
        return sides
    if not (re.fullmatch(r"[0-9]{1,4}", word) and 1 <= int(word) <= sides):
        raise RefusedError(f"A d{sides} has no face “{word:.10}”. Type a number from 1 to {sides}.")
    return int(word)
