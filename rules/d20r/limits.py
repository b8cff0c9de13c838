"""What a grapple leaves of a d20r turn."""

from rules.abilities import Attack
from rules.command import Attempt, Refusal, Refusals
from rules.d20.third import turn
from rules.d20r.states import grapplers, pinners
from rules.ruleset import Manoeuvre

_WHILE_GRAPPLED = {"escape", "reverse", "attack", "full-attack", "power", "other", "dying", "suffocating", "end-turn"}
_WHILE_SWALLOWED = {*_WHILE_GRAPPLED, "draw", "stow"}


def refusal(attempt: Attempt, manoeuvre: Manoeuvre) -> Refusals:
    scene, actor = attempt.scene, attempt.actor
    if manoeuvre.any_time:
        return
    if swallower := scene.swallower_of(actor):
        if manoeuvre.key not in _WHILE_SWALLOWED:
            yield Refusal(f"{actor.name} is inside {swallower.name}, and can only escape or attack it.")
    elif grapplers(scene, actor) and manoeuvre.key not in _WHILE_GRAPPLED:
        if pinners(scene, actor):
            yield Refusal(f"{actor.name} is pinned, and can only try to escape.")
        yield Refusal(f"{actor.name} is grappled, and can only escape or attack the grappler.")
    if attempt.power and isinstance(attempt.power.test, Attack) and pinners(scene, actor):
        yield Refusal(f"{actor.name} is pinned, and cannot attack.")
    yield from turn.refusal(attempt, manoeuvre)
