"""Dying values, recovery checks and wounds."""

from collections.abc import Iterator
from dataclasses import replace

from rules.actions.dying import stabilise
from rules.creature import Creature
from rules.hooks import Dying, Wound
from rules.play import Play
from rules.ruleset import Effect
from rules.score import Score
from rules.stormchaser.numbers import medicine
from rules.stormchaser.pools import pool_check
from rules.stormchaser.turn import ACTION

_DYING, _WOUNDED = "dying", "wounded"
_DEAD_AT = 4
_RECOVERY = (
    (2, "weakens by 2, on a critical failure:"),
    (1, "weakens:"),
    (-1, "rallies:"),
    (-2, "rallies by 2, on a critical success:"),
)
"""What each degree of a recovery check adds to the dying value, from a critical failure up."""


def is_dying(creature: Creature) -> bool:
    return _DYING in creature.counters


def _wounded(play: Play, creature: Creature, wound: Wound) -> str:
    if wound.excess >= creature.sheet.hp:
        return _set_value(play, creature, _DEAD_AT)
    if not wound.was_down:
        _act_before_this_turn(play, creature)
    rise = 1 + wound.critical + creature.counters.get(_WOUNDED, 0)
    return _set_value(play, creature, creature.counters.get(_DYING, 0) + rise)


def _healed(play: Play, creature: Creature) -> str:
    return _set_value(play, creature, 0) if is_dying(creature) else ""


def _set_value(play: Play, creature: Creature, value: int) -> str:
    play.count(creature, _DYING, value if 0 < value < _DEAD_AT else 0)
    if value >= _DEAD_AT:
        play.give(creature, "dead")
        return "dies"
    if value > 0:
        return f"is dying {value}" if is_dying(creature) else f"is knocked out, and dying {value}"
    wounds = creature.counters.get(_WOUNDED, 0) + 1
    play.count(creature, _WOUNDED, wounds)
    return f"{'is no longer dying' if creature.hp else 'is stable'}, and is wounded {wounds}"


def _act_before_this_turn(play: Play, creature: Creature) -> None:
    """That gives its allies a whole round to help."""
    combat = play.scene.combat
    if combat and not play.scene.has_turn(creature):
        order = [slot for slot in combat.order if slot.creature != creature.id]
        place = [slot.creature for slot in order].index(combat.active)
        order.insert(place, replace(order[place], creature=creature.id))
        play.scene = replace(play.scene, combat=replace(combat, order=tuple(order)))


def _dc(creature: Creature) -> Score:
    return Score(None, "DC").plus(10, "recovery").plus(creature.counters[_DYING], "dying value")


def _check(play: Play, creature: Creature) -> None:
    """A flat check: one die, with nothing added."""
    flat = Score(creature, "recovery check").plus_dice(1, "flat check").to("lower the dying value")
    result = play.check(pool_check(flat, _dc(creature)), "recover")
    change, words = _RECOVERY[result.degree]
    fate = _set_value(play, creature, creature.counters[_DYING] + change)
    play.record(creature, words, fate.removeprefix("is "), rule="dying")


def _stabilise(play: Play) -> None:
    healer, patient = play.actor, play.target
    if play.check(pool_check(medicine(healer).pool, _dc(patient)), "stabilise"):
        play.record(healer, "stabilises", patient, rule="stabilise")
        play.record(patient, _set_value(play, play.fresh(patient), 0), rule="dying")
    else:
        play.record(healer, "fails to stabilise", patient, rule="stabilise")


def states(creature: Creature) -> list[str]:
    return [each for each in (_DYING, _WOUNDED) if each in creature.counters and not creature.has("dead")]


def effects(creature: Creature) -> Iterator[Effect]:
    words = {
        _DYING: f"rolls to recover at the start of each turn, and dies at {_DEAD_AT}",
        _WOUNDED: "adds that to its dying value if it is knocked out again",
    }
    return (Effect("dying", f"Is {each} {creature.counters[each]}: {words[each]}.") for each in states(creature))


DYING = Dying(wounded=_wounded, healed=_healed, is_dying=is_dying, check=_check, counters=(_DYING, _WOUNDED))
STABILISE = stabilise(ACTION, _stabilise)
