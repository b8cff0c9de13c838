"""Walking in d20r: the held stay within reach, and the much larger tow their holders."""

from itertools import pairwise

from rules import crowd, needs
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.convoy import Gait
from rules.creature import Creature
from rules.d20r.riding import jolt
from rules.d20r.states import tows
from rules.d20r.turn import MOVE
from rules.everyday import each_mode
from rules.grid import Square, offset, shifted
from rules.movement import provoke_along, routes_for, travel, walking_speed
from rules.play import Play
from rules.routes import Route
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


def walk_routes(attempt: Attempt) -> dict[Square, Route]:
    return routes_for(attempt, gait(attempt, walking_speed(attempt.actor, attempt.command.mode)))


def walk(play: Play) -> None:
    go(play, play.route, "crawls" if play.actor.has("prone") else "moves", "walk")


def step_refusal(attempt: Attempt) -> Refusals:
    yield from walk_refusal(attempt)
    yield from needs.on_feet(attempt)
    if WALKED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has already moved this turn.")


def step_routes(attempt: Attempt) -> dict[Square, Route]:
    return routes_for(attempt, gait(attempt, min(5, attempt.actor.speed()), provokes=False))


def step(play: Play) -> None:
    play.spend(play.actor, STEPPED)
    _travel_towing(play, play.route, "steps", "step")


def go(play: Play, route: Route, verb: str, rule: str, *, jolts: bool = False) -> bool:
    """Provoke, jolt any riders, then move. Returns whether the actor was able to."""
    play.spend(play.actor, WALKED)
    if not provoke_along(play, route):
        return False
    mode = play.command.mode or play.actor.mode
    if mode != play.actor.mode:
        jolts = True
        play.change(play.actor, named_mode=mode)
        play.record(play.actor, f"starts to {mode}", rule="walk")
    if jolts:
        jolt(play)
    _travel_towing(play, route, verb, rule)
    return True


def _travel_towing(play: Play, route: Route, verb: str, rule: str) -> None:
    start = play.actor.at
    steps = travel(play, route, verb, rule)
    for holder in [play.scene[each] for each in route.towed]:
        if not steps or not play.scene.grip(holder, play.actor):
            continue
        if _tow(play, holder, [start, *steps], route.towed):
            play.record(holder, "holds on, and is towed along by", play.actor, rule="held")
        else:
            play.record(holder, "cannot keep up with", play.actor, "and loses the hold", rule="held")
            play.end_grip(holder, play.actor)


def _tow(play: Play, holder: Creature, path: list[Square], together: tuple[str, ...]) -> bool:
    """Take a holder along at the same offset for as far as it fits. Returns whether that was all the way."""
    scene, convoy = play.scene, (play.actor.id, *together)
    if scene.host_of(holder) or scene.grips_on(holder):
        return False
    at = rest = holder.at
    for here, there in pairwise(path):
        step = offset(here, there)
        if not scene.ground.can_step(at, holder.sheet.width, step) or crowd.blocker(
            scene, holder, shifted(at, step), convoy
        ):
            break
        at = shifted(at, step)
        rest = rest if crowd.occupant(scene, holder, at, convoy) else at
    play.put(holder, rest)
    return offset(holder.at, rest) == offset(path[0], path[-1])


WALK = Manoeuvre("walk", "Walk", MOVE, walk_refusal, walk, variants=each_mode, routes=walk_routes)
STEP = Manoeuvre("step", "5 ft step", FREE, step_refusal, step, routes=step_routes)
