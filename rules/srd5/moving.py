"""Movement, which is spent a few feet at a time: walking, crawling, dragging and standing up."""

from dataclasses import replace
from math import ceil

from rules import everyday, needs
from rules.actions import walking
from rules.board.grid import Space, Square
from rules.board.routes import Destinations
from rules.board.size import Size
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.movement.destinations import routes_for
from rules.movement.group import Gait
from rules.movement.search import feet_so_far
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.specialities.riding.states import clingers
from rules.specialities.riding.towing import go
from rules.srd5.states import RULES_2014, feared_by, held_still, is_burdened, speed
from rules.srd5.turn import FIVE_FEET, MOVEMENT, feet_left

DISENGAGED = "disengaged"
_STAND, _DROP_PRONE = everyday.stand(MOVEMENT), everyday.drop_prone(FREE)


def may_pass(mover: Creature, enemy: Creature) -> bool:
    return enemy.incapacitated or enemy.size <= Size.TINY or abs(mover.size - enemy.size) >= 2


def is_hard_to_pass(mover: Creature, other: Creature) -> bool:
    return mover.is_enemy_of(other) and other.size > Size.TINY and not other.has("dead")


def _approached(attempt: Attempt, at: Square) -> Creature | None:
    """One that the actor fears, and would be nearer to from there."""
    scene, walker = attempt.scene, attempt.actor
    there = Space(*at, walker.sheet.width)
    for feared in feared_by(scene, walker):
        if scene.feet(there.gap(scene.presence(feared))) < scene.distance(walker, feared):
            return feared
    return None


def _routes(attempt: Attempt) -> Destinations:
    scene, walker = attempt.scene, attempt.actor
    pays_to_drag = is_burdened(scene, walker) and RULES_2014 not in scene.house_rules
    gait = Gait(
        feet_left(scene, walker, attempt.command.mode),
        provokes=DISENGAGED not in scene.spent_by(walker),
        dragged=tuple(scene[grip.held] for grip in scene.grips_on_victims(walker)),
        trailing=True,
        towed=clingers(scene, walker),
        toll=5 * (walker.has("prone") + pays_to_drag),
    )
    routes = routes_for(attempt, gait)
    if attempt.command.force or not feared_by(scene, walker):
        return routes
    away = {to: route for to, route in routes.items() if not any(_approached(attempt, at) for at in route.steps)}
    return Destinations.of(away)


def _can_move(attempt: Attempt) -> Refusals:
    if state := held_still(attempt.scene, attempt.actor):
        yield Refusal(f"{attempt.actor.name} is {state}, and has a speed of 0.")
    elif not attempt.actor.speed(attempt.command.mode):
        yield waivable(f"{attempt.actor.name} has a speed of 0.")


def _walk_refusal(attempt: Attempt) -> Refusals:
    scene, walker = attempt.scene, attempt.actor
    yield from walking.not_aboard(attempt)
    yield from needs.known_mode(attempt)
    yield from _can_move(attempt)
    if attempt.command.to and (feared := _approached(attempt, attempt.command.to)):
        yield waivable(f"{walker.name} is frightened of {feared.name}, and cannot move nearer.")
    for grip in scene.grips_on_victims(walker):
        yield from needs.no_third_holder(attempt, scene[grip.held], walker)
    if FIVE_FEET in scene.spent_by(walker) and feet_left(scene, walker, attempt.command.mode) < 5:
        yield waivable(f"{walker.name} has no movement left this turn.")


def _walk(play: Play) -> None:
    before, walker, route = play.scene, play.actor, play.route
    pace = "at half speed" if is_burdened(before, walker) else ""
    go(play, route, walking.verb_for(walker), "dragging" if route.dragged else "walk", pace)
    steps = route.steps.index(play.actor.at) + 1 if play.actor.at in route.steps else 0
    play.spend(walker, FIVE_FEET, times=feet_so_far(before, walker, route, steps) // 5)


def _stand_refusal(attempt: Attempt) -> Refusals:
    creature = attempt.actor
    yield from _STAND.refusal(attempt)
    yield from _can_move(attempt)
    if feet_left(attempt.scene, creature) < speed(attempt.scene, creature) // 2:
        yield waivable(f"{creature.name} needs half its speed to stand up.")


def _squares_to_stand(attempt: Attempt) -> int:
    return ceil(speed(attempt.scene, attempt.actor) // 2 / 5)


def _stand(play: Play) -> None:
    play.spend(play.actor, FIVE_FEET, times=_squares_to_stand(play))
    _STAND.perform(play)


def _drop_refusal(attempt: Attempt) -> Refusals:
    yield from _DROP_PRONE.refusal(attempt)
    yield from _can_move(attempt)


WALK = Manoeuvre("walk", "Walk", MOVEMENT, _walk_refusal, _walk, variants=everyday.each_mode, routes=_routes)
STAND = replace(
    _STAND, refusal=_stand_refusal, perform=_stand, counts_as=lambda each: f"{5 * _squares_to_stand(each)} ft"
)
DROP_PRONE = replace(_DROP_PRONE, refusal=_drop_refusal)
