"""Walking in Stormchaser, which takes the walker's victims along."""

from rules import needs
from rules.command import Attempt, Refusal, Refusals
from rules.everyday import each_mode
from rules.grid import Square
from rules.movement import provoke_along, routes_for, travel, walking_speed
from rules.party import Gait
from rules.play import Play
from rules.routes import Route
from rules.ruleset import Manoeuvre
from rules.stormchaser.states import DRAG
from rules.stormchaser.turn import ACTION


def gait(attempt: Attempt, most: int, *, provokes: bool = True) -> Gait:
    """Dragging halves speed, unless each victim is two or more sizes smaller, or is dragged by stealth."""
    scene, walker = attempt.scene, attempt.actor
    grips = scene.grips_by(walker)
    burdened = any(walker.size - scene[grip.held].size < 2 and DRAG not in grip.extras for grip in grips)
    speed = walker.speed(attempt.command.mode)
    feet = min(most, speed // 10 * 5 if burdened else speed)
    return Gait(feet, provokes, dragged=tuple(scene[grip.held] for grip in grips), trailing=True)


def held_still(attempt: Attempt) -> Refusals:
    if attempt.scene.grips_on(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is grappled, and has no speed.")
    for grip in attempt.scene.grips_by(attempt.actor):
        yield from needs.no_third_holder(attempt, attempt.scene[grip.held], attempt.actor)


def walk_refusal(attempt: Attempt) -> Refusals:
    yield from held_still(attempt)
    yield from needs.known_mode(attempt)


def walk_routes(attempt: Attempt) -> dict[Square, Route]:
    return routes_for(attempt, gait(attempt, walking_speed(attempt.actor, attempt.command.mode)))


def walk(play: Play) -> None:
    if provoke_along(play, play.route):
        if play.command.mode not in (None, play.actor.mode):
            play.change(play.actor, named_mode=play.command.mode)
        verb = "crawls" if play.actor.has("prone") else "moves"
        travel(play, play.route, verb, rule="dragging" if play.route.dragged else "walk")


def step_refusal(attempt: Attempt) -> Refusals:
    yield from walk_refusal(attempt)
    if attempt.actor.has("prone"):
        yield Refusal(f"{attempt.actor.name} is prone, and can only crawl or stand.")


def step_routes(attempt: Attempt) -> dict[Square, Route]:
    return routes_for(attempt, gait(attempt, 5, provokes=False))


def step(play: Play) -> None:
    travel(play, play.route, "steps", rule="step")


WALK = Manoeuvre("walk", "Walk", ACTION, walk_refusal, walk, variants=each_mode, routes=walk_routes)
STEP = Manoeuvre("step", "5 ft step", ACTION, step_refusal, step, routes=step_routes)
