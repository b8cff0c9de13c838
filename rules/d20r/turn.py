"""A d20r turn: a standard action and a move action, and what a grapple or a ride leaves of them."""

from rules.abilities import Attack
from rules.actions import grabbing, swallowing
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.d20.checks import D20
from rules.d20r.numbers import initiative
from rules.d20r.states import grapplers, pinners
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.scene import Scene

STANDARD, MOVE, BOTH = "standard", "move", "both actions"
STARTED_ABOARD, KEPT_GRIP = "started aboard", "kept grip"
_WHILE_GRAPPLED = {"escape", "reverse", "attack", "full-attack", "power", "other", "dying", "end-turn"}
_WHILE_SWALLOWED = {*_WHILE_GRAPPLED, "draw", "stow"}


def affords(spent: tuple[str, ...], cost: str) -> bool:
    """The standard action may be spent as a second move."""
    paid = (*spent, cost)
    standards, moves = (paid.count(each) + paid.count(BOTH) for each in (STANDARD, MOVE))
    return cost == FREE or (standards <= 1 and standards + moves <= 2)


def actions_left(spent: tuple[str, ...]) -> list[str]:
    if affords(spent, BOTH):
        return [STANDARD, MOVE]
    return [cost for cost in (STANDARD, MOVE) if affords(spent, cost)][:1]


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
    if must_keep_grip(scene, actor) and manoeuvre.key not in ("keep-grip", "dismount"):
        yield waivable(f"{actor.name} must keep grip or dismount first.")
    if actor.awake_at_zero and not _is_one_action(
        scene.spent_by(actor), manoeuvre.cost or attempt.command.cost or FREE
    ):
        yield waivable(f"{actor.name} is disabled, and has only one action a turn.")


def _is_one_action(spent: tuple[str, ...], cost: str) -> bool:
    return cost == FREE or (cost != BOTH and affords(spent, BOTH))


def must_keep_grip(scene: Scene, rider: Creature) -> bool:
    """Once in each turn that it starts aboard."""
    spent = scene.spent_by(rider)
    return STARTED_ABOARD in spent and KEPT_GRIP not in spent and scene.host_of(rider) is not None


def start_turn(play: Play, creature: Creature) -> None:
    if play.scene.host_of(creature):
        play.spend(creature, STARTED_ABOARD)
    grabbing.start_turn(play, creature)
    swallowing.start_turn(play, creature)


def roll_initiative(play: Play, creature: Creature) -> int:
    return play.amount(initiative(creature), D20)
