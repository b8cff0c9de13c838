"""Hit points below 0: disabled at 0, dying below it, and dead at -10."""

from collections.abc import Iterator

from rules.creature import Creature
from rules.d20.checks import PercentRoll
from rules.engine import health
from rules.hooks import Wound
from rules.play import Play
from rules.ruleset import Effect
from rules.score import Score

STABLE = "stable"
_DEAD_AT = 10
_TO_STABILISE = 10
"""Percent."""


def is_dying(creature: Creature) -> bool:
    return creature.below_zero > 0 and STABLE not in creature.counters


def wounded(play: Play, creature: Creature, wound: Wound) -> str:
    below = creature.below_zero + wound.excess
    play.count(creature, STABLE, 0)
    if below >= _DEAD_AT:
        play.change(creature, below_zero=0)
        play.give(creature, "dead")
        return "dies"
    play.change(creature, below_zero=below, awake_at_zero=not below)
    return "is disabled" if not below else "" if is_dying(creature) else "falls unconscious, and is dying"


def healed(play: Play, creature: Creature) -> str:
    if creature.below_zero:
        play.count(creature, STABLE, 1)
        return "is stable" if is_dying(creature) else ""
    if STABLE in creature.counters:
        play.count(creature, STABLE, 0)
    if creature.hp or creature.has("dead"):
        return ""
    play.change(creature, awake_at_zero=True)
    return "comes round, and is disabled"


def check(play: Play, creature: Creature) -> None:
    roll = Score(creature, "stabilising roll").noting(f"stable on {_TO_STABILISE} or less")
    if play.check(PercentRoll(roll, _TO_STABILISE), "become stable"):
        play.count(creature, STABLE, 1)
        play.record(creature, "stops bleeding, and is stable", rule="dying")
    else:
        fate = wounded(play, creature, Wound(1, 1, critical=False, was_down=True))
        play.record(creature, "loses 1 more hit point", fate and f", and {fate}", rule="dying")


def strain(play: Play) -> None:
    """What a standard action costs one who is disabled."""
    health.hurt(play, play.actor, 1, (play.actor, "takes 1 damage from the effort"), rule="dying")


def states(creature: Creature) -> list[str]:
    if creature.has("dead"):
        return []
    return (
        ["disabled"]
        if creature.awake_at_zero
        else ["dying" if is_dying(creature) else STABLE] * bool(creature.below_zero)
    )


def effects(creature: Creature) -> Iterator[Effect]:
    words = {
        "disabled": "Is disabled: has one action a turn, and a standard action costs 1 hit point.",
        "dying": f"Is dying: loses 1 hit point a turn until stable, and dies at -{_DEAD_AT}.",
        STABLE: "Is stable, and wakes once healed to 0.",
    }
    return (Effect("dying", words[state]) for state in states(creature))
