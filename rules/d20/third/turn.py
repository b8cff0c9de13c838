"""A turn: a standard action and a move action."""

from rules.actions import grabbing, swallowing
from rules.command import Attempt, Refusals, waivable
from rules.creature import Creature
from rules.d20.checks import D20
from rules.d20.third.numbers import initiative
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.specialities.riding import states as riding

STANDARD, MOVE, BOTH = "standard", "move", "both actions"
COSTS = (STANDARD, MOVE, BOTH)


def affords(spent: tuple[str, ...], cost: str) -> bool:
    """The standard action may be spent as a second move."""
    paid = (*spent, cost)
    standards, moves = (paid.count(each) + paid.count(BOTH) for each in (STANDARD, MOVE))
    return cost == FREE or (standards <= 1 and standards + moves <= 2)


def actions_left(spent: tuple[str, ...]) -> list[str]:
    if affords(spent, BOTH):
        return [STANDARD, MOVE]
    return [cost for cost in (STANDARD, MOVE) if affords(spent, cost)][:1]


def is_staggered(creature: Creature) -> bool:
    return 0 < creature.hp == creature.nonlethal


def has_one_action(creature: Creature) -> bool:
    return creature.awake_at_zero or is_staggered(creature)


def refusal(attempt: Attempt, manoeuvre: Manoeuvre) -> Refusals:
    """What a ride or a wound leaves of a turn."""
    actor, cost = attempt.actor, manoeuvre.cost or attempt.command.cost or FREE
    yield from riding.refusal(attempt, manoeuvre)
    state = "disabled" if actor.awake_at_zero else "staggered" if is_staggered(actor) else ""
    if state and cost != FREE and (cost == BOTH or not affords(attempt.scene.spent_by(actor), BOTH)):
        yield waivable(f"{actor.name} is {state}, and has only one action a turn.")


def start_turn(play: Play, creature: Creature) -> None:
    riding.start_turn(play, creature)
    grabbing.start_turn(play, creature)
    swallowing.start_turn(play, creature)


def roll_initiative(play: Play, creature: Creature) -> int:
    return play.amount(initiative(creature), D20)
