"""An action that costs nothing if it comes straight after another."""

from dataclasses import replace

from rules.command import Attempt
from rules.play import Play

_PREFIX = "may follow with"


def allow(play: Play, action: str) -> None:
    """Until the actor does anything else, this action on the same target is free."""
    play.spend(play.actor, _entry(action, play.command.target))


def is_allowed(attempt: Attempt) -> bool:
    return _entry(attempt.command.action, attempt.command.target) in attempt.scene.spent_by(attempt.actor)


def lapse(play: Play) -> None:
    spent = play.scene.spent_by(play.actor)
    kept = tuple(each for each in spent if not each.startswith(_PREFIX))
    if play.scene.combat and kept != spent:
        play.scene = replace(play.scene, combat=play.scene.combat.with_spent(play.actor.id, kept))


def _entry(action: str, target: str | None) -> str:
    return f"{_PREFIX} {action} {target}"
