"""Walking in d20r: the held stay within reach, and the much larger tow their holders."""

from rules import needs
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.convoy import Gait
from rules.d20r.riding import jolt
from rules.d20r.states import tows
from rules.d20r.towing import TowingJourney
from rules.d20r.turn import MOVE
from rules.everyday import each_mode
from rules.movement import routes_for, walking_speed
from rules.play import Play
from rules.routes import Destinations, Route
from rules.ruleset import FREE, Manoeuvre

WALKED, STEPPED = "walked", "stepped"


def gait(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
    walker = attempt.actor
    holders = [attempt.scene[grip.holder] for grip in attempt.scene.grips_on(walker)]
    towed = tuple(holder for holder in holders if tows(walker, holder))
    return Gait(feet, provokes, towed=towed, leashes=tuple(holder for holder in holders if holder not in towed))


def walk_refusal(attempt: Attempt) -> Refusals:
    if attempt.scene.host_of(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is aboard, and must dismount first.")
    yield from needs.known_mode(attempt)
    if STEPPED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has taken a 5 ft step this turn.")


def walk_routes(attempt: Attempt) -> Destinations:
    return routes_for(attempt, gait(attempt, walking_speed(attempt.actor, attempt.command.mode)))


def walk(play: Play) -> None:
    go(play, play.route, "crawls" if play.actor.has("prone") else "moves", "walk")


def step_refusal(attempt: Attempt) -> Refusals:
    yield from walk_refusal(attempt)
    yield from needs.on_feet(attempt)
    if WALKED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has already moved this turn.")


def step_routes(attempt: Attempt) -> Destinations:
    return routes_for(attempt, gait(attempt, min(5, attempt.actor.speed()), provokes=False))


def step(play: Play) -> None:
    play.spend(play.actor, STEPPED)
    TowingJourney(play, play.route).travel("steps", "step")


def go(play: Play, route: Route, verb: str, rule: str, *, jolts: bool = False) -> bool:
    """Jolt any riders, then move. Returns whether the actor is still standing."""
    play.spend(play.actor, WALKED)
    journey = TowingJourney(play, route)
    if not journey.set_off():
        return False
    mode = play.command.mode or play.actor.mode
    if mode != play.actor.mode:
        jolts = True
        play.change(play.actor, named_mode=mode)
        play.record(play.actor, f"starts to {mode}", rule="walk")
    if jolts:
        jolt(play)
    return journey.travel(verb, rule)


WALK = Manoeuvre("walk", "Walk", MOVE, walk_refusal, walk, variants=each_mode, routes=walk_routes)
STEP = Manoeuvre("step", "5 ft step", FREE, step_refusal, step, routes=step_routes)
