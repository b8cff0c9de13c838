"""Walking in d20r: the held stay within reach, and the much larger tow their holders."""

from rules import everyday
from rules.actions.walking import change_mode, not_aboard, verb_for
from rules.board.routes import Route
from rules.command import Attempt, Refusals, waivable
from rules.d20r.grips.riding import jolt
from rules.d20r.grips.towing import TowingJourney
from rules.d20r.states import tows
from rules.d20r.turn import MOVE
from rules.movement.group import Gait
from rules.play import Play
from rules.ruleset import FREE

WALKED, STEPPED = "walked", "stepped"


def gait(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
    walker = attempt.actor
    holders = {grip: attempt.scene[grip.holder] for grip in attempt.scene.grips_on(walker)}
    towed = tuple(holder for holder in holders.values() if tows(walker, holder))
    return Gait(feet, provokes, towed=towed, leashes=tuple(grip for grip in holders if holders[grip] not in towed))


def walk_refusal(attempt: Attempt) -> Refusals:
    yield from not_aboard(attempt)
    if STEPPED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has taken a 5 ft step this turn.")


def walk(play: Play) -> None:
    go(play, play.route, verb_for(play.actor), "walk")


def step_refusal(attempt: Attempt) -> Refusals:
    yield from walk_refusal(attempt)
    if WALKED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has already moved this turn.")


def step_gait(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
    return gait(attempt, min(feet, attempt.actor.speed()), provokes=provokes)


def step(play: Play) -> None:
    play.spend(play.actor, STEPPED)
    TowingJourney(play, play.route).travel("steps", "step")


def go(play: Play, route: Route, verb: str, rule: str, *, jolts: bool = False) -> bool:
    """Jolt any riders, then move. Returns whether the actor is still standing."""
    play.spend(play.actor, WALKED)
    journey = TowingJourney(play, route)
    if not journey.set_off():
        return False
    if change_mode(play):
        jolts = True
        play.record(play.actor, f"starts to {play.command.mode}", rule="walk")
    if jolts:
        jolt(play)
    return journey.travel(verb, rule)


WALK = everyday.walk(MOVE, refusal=walk_refusal, gait=gait, perform=walk)
STEP = everyday.step(FREE, refusal=step_refusal, gait=step_gait, perform=step)
