"""Hit points below 0: disabled at 0, dying below it, and dead at -10. First aid stops the bleeding."""

from collections.abc import Iterator

from rules.actions.dying import stabilise
from rules.creature import NONLETHAL, Creature
from rules.d20.checks import SkillCheck
from rules.d20.third.numbers import heal_check
from rules.d20.third.turn import BOTH, STANDARD
from rules.engine import health
from rules.engine.lots import PercentRoll
from rules.hooks import Dying, Wound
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


def _strain(play: Play, cost: str) -> None:
    if cost in (STANDARD, BOTH):
        health.hurt(play, play.actor, 1, (play.actor, "takes 1 damage from the effort"), rule="dying")


def _stabilise(play: Play) -> None:
    healer, patient = play.actor, play.target
    if play.check(SkillCheck(heal_check(healer), Score(None, "DC").plus(15, "first aid")), "stabilise"):
        play.count(patient, STABLE, 1)
        play.record(healer, "stabilises", patient, rule="stabilise")
    else:
        play.record(healer, "fails to stabilise", patient, rule="stabilise")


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


DYING = Dying(
    wounded=wounded, healed=healed, is_dying=is_dying, check=check, counters=(STABLE, NONLETHAL), acted=_strain
)
STABILISE = stabilise(STANDARD, _stabilise)
