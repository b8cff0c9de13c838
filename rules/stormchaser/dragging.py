"""Walking in Stormchaser, which takes the walker's victims along."""

from rules import needs
from rules.command import Attempt, Refusal, Refusals
from rules.convoy import Gait
from rules.creature import Creature
from rules.everyday import each_mode
from rules.journey import Journey
from rules.movement import routes_for, walking_speed
from rules.play import Play
from rules.routes import Destinations
from rules.ruleset import Manoeuvre
from rules.scene import Scene
from rules.stormchaser.states import DRAG
from rules.stormchaser.turn import ACTION


def gait(attempt: Attempt, most: int, *, provokes: bool = True) -> Gait:
    scene, walker = attempt.scene, attempt.actor
    speed = walker.speed(attempt.command.mode)
    feet = min(most, speed // 10 * 5 if _is_burdened(scene, walker) else speed)
    return Gait(feet, provokes, dragged=tuple(scene[grip.held] for grip in scene.grips_by(walker)), trailing=True)


def pace(scene: Scene, walker: Creature) -> str:
    return "at half speed" if _is_burdened(scene, walker) else "at full speed"


def _is_burdened(scene: Scene, walker: Creature) -> bool:
    """It has a victim that is neither two or more sizes smaller nor dragged by stealth."""
    return any(walker.size - scene[grip.held].size < 2 and DRAG not in grip.extras for grip in scene.grips_by(walker))


def held_still(attempt: Attempt) -> Refusals:
    if attempt.scene.grips_on(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is grappled, and cannot move.")
    for grip in attempt.scene.grips_by(attempt.actor):
        yield from needs.no_third_holder(attempt, attempt.scene[grip.held], attempt.actor)


def walk_refusal(attempt: Attempt) -> Refusals:
    yield from held_still(attempt)
    yield from needs.known_mode(attempt)


def walk_routes(attempt: Attempt) -> Destinations:
    return routes_for(attempt, gait(attempt, walking_speed(attempt.actor, attempt.command.mode)))


def walk(play: Play) -> None:
    journey = Journey(play, play.route)
    if journey.set_off():
        if play.command.mode not in (None, play.actor.mode):
            play.change(play.actor, named_mode=play.command.mode)
        verb = "crawls" if play.actor.has("prone") else "moves"
        if play.route.dragged:
            journey.travel(verb, rule="dragging", pace=pace(play.scene, play.actor))
        else:
            journey.travel(verb, rule="walk")


def step_refusal(attempt: Attempt) -> Refusals:
    yield from walk_refusal(attempt)
    yield from needs.on_feet(attempt)


def step_routes(attempt: Attempt) -> Destinations:
    return routes_for(attempt, gait(attempt, 5, provokes=False))


def step(play: Play) -> None:
    Journey(play, play.route).travel("steps", rule="step")


WALK = Manoeuvre("walk", "Walk", ACTION, walk_refusal, walk, variants=each_mode, routes=walk_routes)
STEP = Manoeuvre("step", "5 ft step", ACTION, step_refusal, step, routes=step_routes)
