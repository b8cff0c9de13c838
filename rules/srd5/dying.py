"""Death saves."""

from collections.abc import Iterator

from rules.actions.dying import stabilise
from rules.creature import Creature
from rules.d20.checks import AttackRoll, SkillCheck
from rules.engine import health
from rules.hooks import Dying, Wound
from rules.play import Play
from rules.ruleset import Effect
from rules.score import Score
from rules.srd5.numbers import skill
from rules.srd5.turn import ACTION

_DYING, _STABLE, _SUCCESSES, _FAILURES = "dying", "stable", "successes", "failures"
_COUNTERS = (_DYING, _STABLE, _SUCCESSES, _FAILURES)
_ENOUGH = 3


def is_dying(creature: Creature) -> bool:
    return _DYING in creature.counters


def _start_over(play: Play, creature: Creature, state: str = "") -> None:
    for counter in _COUNTERS:
        play.count(creature, counter, int(counter == state))


def _wounded(play: Play, creature: Creature, wound: Wound) -> str:
    if wound.excess >= creature.sheet.hp:
        return f"{_fail(play, creature, _ENOUGH)} outright"
    if not is_dying(creature):
        _start_over(play, creature, _DYING)
    return _fail(play, creature, 1 + wound.critical) if wound.was_down else "falls unconscious, and is dying"


def _fail(play: Play, creature: Creature, times: int) -> str:
    failures = play.fresh(creature).counters.get(_FAILURES, 0) + times
    if failures >= _ENOUGH:
        _start_over(play, creature)
        play.give(creature, "dead")
        return "dies"
    play.count(creature, _FAILURES, failures)
    return f"has failed {failures} of {_ENOUGH} death saves"


def _healed(play: Play, creature: Creature) -> str:
    if creature.counters.keys().isdisjoint(_COUNTERS):
        return ""
    _start_over(play, creature)
    return "" if creature.has("dead") else "is no longer dying"


def _check(play: Play, creature: Creature) -> None:
    """A natural 20 is read as an attack's critical hit is."""
    bonus = Score.for_roll(creature, "death save", "save").to("stay alive")
    roll = AttackRoll(bonus, Score(None, "DC").plus(10, "death save"), 20)
    result, successes = play.check(roll, "save"), creature.counters.get(_SUCCESSES, 0) + 1
    if result.threat:
        words = "saves against death with a 20, and regains 1 hit point"
        health.heal(play, creature, 1, (creature, words), rule="dying")
    elif not result:
        words = "rolls a 1 against death, and" if result.fumbled else "weakens, and"
        play.record(creature, words, _fail(play, creature, 1 + result.fumbled), rule="dying")
    elif successes < _ENOUGH:
        play.count(creature, _SUCCESSES, successes)
        play.record(creature, f"saves against death: {successes} of {_ENOUGH}", rule="dying")
    else:
        _start_over(play, creature, _STABLE)
        play.record(creature, "saves against death a third time, and is stable", rule="dying")


def _stabilise(play: Play) -> None:
    healer, patient = play.actor, play.target
    if play.check(SkillCheck(skill(healer, "medicine"), Score(None, "DC").plus(10, "first aid")), "stabilise"):
        _start_over(play, patient, _STABLE)
        play.record(healer, "stabilises", patient, rule="stabilise")
    else:
        play.record(healer, "fails to stabilise", patient, rule="stabilise")


def states(creature: Creature) -> list[str]:
    return [each for each in (_DYING, _STABLE) if each in creature.counters and not creature.has("dead")]


def effects(creature: Creature) -> Iterator[Effect]:
    made, failed = (creature.counters.get(each, 0) for each in (_SUCCESSES, _FAILURES))
    words = {
        _DYING: f"Is dying. Its death saves are {made} made and {failed} failed, and three of either decide it.",
        _STABLE: "Is stable, and wakes when healed.",
    }
    return (Effect("dying", words[each]) for each in states(creature))


def _progress(creature: Creature) -> str:
    made, failed = (creature.counters.get(each, 0) for each in (_SUCCESSES, _FAILURES))
    return f"death saves: {made} made and {failed} failed" if is_dying(creature) else ""


DYING = Dying(wounded=_wounded, healed=_healed, is_dying=is_dying, check=_check, counters=_COUNTERS, progress=_progress)
STABILISE = stabilise(ACTION, _stabilise)
