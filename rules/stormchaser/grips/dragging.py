"""Walking in Stormchaser, which takes the walker's victims along."""

from rules import everyday, needs
from rules.actions import walking
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.movement.group import Gait
from rules.play import Play
from rules.scene import Scene
from rules.specialities.riding.states import clingers
from rules.specialities.riding.towing import TowingJourney, go
from rules.specialities.stealth.states import DRAG
from rules.stormchaser.turn import ACTION


def gait(attempt: Attempt, most: int, *, provokes: bool = True) -> Gait:
    scene, walker = attempt.scene, attempt.actor
    speed = walker.speed(attempt.command.mode)
    feet = min(most, speed // 10 * 5 if _is_burdened(scene, walker) else speed)
    victims = tuple(scene[grip.held] for grip in scene.grips_on_victims(walker))
    return Gait(feet, provokes, dragged=victims, trailing=True, towed=clingers(scene, walker))


def pace(scene: Scene, walker: Creature) -> str:
    return "at half speed" if _is_burdened(scene, walker) else "at full speed"


def _is_burdened(scene: Scene, walker: Creature) -> bool:
    """It has a victim that is neither two or more sizes smaller nor dragged by stealth."""
    grips = scene.grips_on_victims(walker)
    return any(walker.size - scene[grip.held].size < 2 and DRAG not in grip.extras for grip in grips)


def held_still(attempt: Attempt) -> Refusals:
    yield from walking.not_aboard(attempt)
    if attempt.scene.grips_on(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is grappled, and cannot move.")
    for grip in attempt.scene.grips_on_victims(attempt.actor):
        yield from needs.no_third_holder(attempt, attempt.scene[grip.held], attempt.actor)


def walk(play: Play) -> None:
    if play.route.dragged:
        go(play, play.route, walking.verb_for(play.actor), "dragging", pace(play.scene, play.actor))
    else:
        go(play, play.route, walking.verb_for(play.actor), "walk")


def step(play: Play) -> None:
    TowingJourney(play, play.route).travel("steps", "step")


WALK = everyday.walk(ACTION, refusal=held_still, gait=gait, perform=walk)
STEP = everyday.step(ACTION, refusal=held_still, gait=gait, perform=step)
