"""A Stormchaser turn: three actions."""

from rules.actions import grabbing, swallowing
from rules.creature import Creature
from rules.play import Play
from rules.specialities.riding import states as riding
from rules.stormchaser.numbers import initiative
from rules.stormchaser.pools import pool_dice

ACTION = "1 action"
COSTS = {ACTION: 1, "2 actions": 2, "3 actions": 3}


def actions_left(spent: tuple[str, ...]) -> list[str]:
    return ["action"] * (3 - sum(COSTS.get(cost, 0) for cost in spent))


def affords(spent: tuple[str, ...], cost: str) -> bool:
    return COSTS.get(cost, 0) <= len(actions_left(spent))


def cost_of_the_rest(spent: tuple[str, ...]) -> str:
    return list(COSTS)[max(1, len(actions_left(spent))) - 1]


def start_turn(play: Play, creature: Creature) -> None:
    riding.start_turn(play, creature)
    grabbing.start_turn(play, creature)
    swallowing.start_turn(play, creature)


def roll_initiative(play: Play, creature: Creature) -> int:
    pool = initiative(creature).to("set initiative")
    return play.amount(pool, pool_dice(pool.dice))
