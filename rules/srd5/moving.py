"""Movement, which is spent a few feet at a time: walking, crawling, dragging and standing up."""

from math import ceil

from rules import everyday, needs
from rules.actions import walking
from rules.board.routes import Destinations
from rules.board.size import Size
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.movement.destinations import routes_for
from rules.movement.group import Gait
from rules.movement.search import feet_so_far
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.scene import Scene
from rules.specialities.riding.states import clingers
from rules.specialities.riding.towing import go
from rules.specialities.stealth.states import DRAG
from rules.srd5.states import RULES_2014, held_still
from rules.srd5.turn import FIVE_FEET, MOVEMENT, feet_left

DISENGAGED = "disengaged"
_STAND = everyday.stand(MOVEMENT)


def may_pass(mover: Creature, enemy: Creature) -> bool:
    return enemy.incapacitated or enemy.size <= Size.TINY or abs(mover.size - enemy.size) >= 2


def is_hard_to_pass(mover: Creature, other: Creature) -> bool:
    return mover.is_enemy_of(other) and other.size > Size.TINY and not other.has("dead")


def is_burdened(scene: Scene, walker: Creature) -> bool:
    def is_light(victim: Creature) -> bool:
        return walker.size - victim.size >= 2 or (victim.size <= Size.TINY and RULES_2014 not in scene.house_rules)

    return any(not (DRAG in grip.extras or is_light(scene[grip.held])) for grip in scene.grips_on_victims(walker))


def _routes(attempt: Attempt) -> Destinations:
    scene, walker = attempt.scene, attempt.actor
    gait = Gait(
        feet_left(scene, walker, attempt.command.mode),
        provokes=DISENGAGED not in scene.spent_by(walker),
        dragged=tuple(scene[grip.held] for grip in scene.grips_on_victims(walker)),
        trailing=True,
        towed=clingers(scene, walker),
        toll=5 * (walker.has("prone") + is_burdened(scene, walker)),
    )
    return routes_for(attempt, gait)


def _can_move(attempt: Attempt) -> Refusals:
    if state := held_still(attempt.scene, attempt.actor):
        yield Refusal(f"{attempt.actor.name} is {state}, and has a speed of 0.")


def _walk_refusal(attempt: Attempt) -> Refusals:
    scene, walker = attempt.scene, attempt.actor
    yield from walking.not_aboard(attempt)
    yield from _can_move(attempt)
    yield from needs.known_mode(attempt)
    for grip in scene.grips_on_victims(walker):
        yield from needs.no_third_holder(attempt, scene[grip.held], walker)
    if FIVE_FEET in scene.spent_by(walker) and feet_left(scene, walker, attempt.command.mode) < 5:
        yield waivable(f"{walker.name} has no movement left this turn.")


def _walk(play: Play) -> None:
    before, walker, route = play.scene, play.actor, play.route
    pace = "counting the extra for dragging" if is_burdened(before, walker) else ""
    go(play, route, walking.verb_for(walker), "dragging" if route.dragged else "walk", pace)
    steps = route.steps.index(play.actor.at) + 1 if play.actor.at in route.steps else 0
    play.spend(walker, FIVE_FEET, times=feet_so_far(before, walker, route, steps) // 5)


def _stand_refusal(attempt: Attempt) -> Refusals:
    creature = attempt.actor
    yield from _STAND.refusal(attempt)
    yield from _can_move(attempt)
    if not creature.speed() or feet_left(attempt.scene, creature) < creature.speed() // 2:
        yield waivable(f"{creature.name} needs half its speed to stand up.")


def _stand(play: Play) -> None:
    play.spend(play.actor, FIVE_FEET, times=ceil(play.actor.speed() // 2 / 5))
    _STAND.perform(play)


WALK = Manoeuvre("walk", "Walk", MOVEMENT, _walk_refusal, _walk, variants=everyday.each_mode, routes=_routes)
STAND = Manoeuvre("stand", _STAND.label, MOVEMENT, _stand_refusal, _stand)
