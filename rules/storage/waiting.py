"""An action that has stopped at a question, as a JSON value. It is part of the format that ``saves.FORMAT`` numbers."""

from dataclasses import dataclass, replace

from rules import codec, gm
from rules.changes.abilities import MakeUp
from rules.changes.doors import SetDoor
from rules.changes.health import Amend
from rules.codec import Json
from rules.command import Command
from rules.engine.change import Change
from rules.questions import Question, Tape

_COMMANDS: dict[str, type[Command | Change]] = {
    "command": Command,
    "remove": gm.Remove,
    "place": gm.Place,
    "resize": gm.Resize,
    "rename": gm.Rename,
    "set-hit-points": gm.SetHitPoints,
    "set-condition": gm.SetCondition,
    "set-grip": gm.SetGrip,
    "set-hidden": gm.SetHidden,
    "conceal": gm.Conceal,
    "open-sheet": gm.OpenSheet,
    "open-door": gm.OpenDoor,
    "set-door": SetDoor,
    "join-combat": gm.JoinCombat,
    "start-combat": gm.StartCombat,
    "end-combat": gm.EndCombat,
    "skip-turn": gm.SkipTurn,
    "set-initiative": gm.SetInitiative,
    "reorder": gm.Reorder,
    "change-hit-points": gm.ChangeHitPoints,
    "amend": Amend,
    "rest": gm.Rest,
    "add-effect": gm.AddEffect,
    "end-effect": gm.EndEffect,
    "make-up": MakeUp,
}


@dataclass(frozen=True)
class Waiting:
    """An action that has stopped at a question."""

    command: Command | Change
    tape: Tape
    question: Question


@dataclass(frozen=True)
class _Progress:
    tape: Tape
    question: Question
    choices: tuple[tuple[str, str], ...] = ()
    """The question's, as pairs, because PostgreSQL does not keep the order of an object's keys."""


def dump_waiting(waiting: Waiting) -> Json:
    kind = next(name for name, kind in _COMMANDS.items() if kind is type(waiting.command))
    progress = _Progress(waiting.tape, replace(waiting.question, choices={}), tuple(waiting.question.choices.items()))
    return {"kind": kind, "command": codec.encode(waiting.command), "progress": codec.encode(progress)}


def load_waiting(data: Json) -> Waiting:
    try:
        progress = codec.decode(_Progress, data["progress"])
        question = replace(progress.question, choices=dict(progress.choices))
        return Waiting(codec.decode(_COMMANDS[data["kind"]], data["command"]), progress.tape, question)
    except (LookupError, TypeError) as error:
        raise ValueError("This is not a saved question.") from error
