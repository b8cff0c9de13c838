"""What a choke hold does, turn after turn."""

from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.dice import MOST_DICE, parse
from rules.engine import health
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.score import Score
from rules.sheet import ability_modifier
from rules.specialities.stealth.states import is_suffocating, rolls_of

_HELD_BREATH, _STRUGGLES, _SPASMS, _CHOKED_OUT = "held breath", "struggles", "spasms", "choked out"
_COUNTERS = frozenset({_HELD_BREATH, _STRUGGLES, _SPASMS, _CHOKED_OUT})


def suffocate(play: Play, victim: Creature) -> None:
    """At the end of each of its turns."""
    if not is_suffocating(play.scene, victim) or victim.has("dead"):
        return
    breath = max(5, 10 * (1 + ability_modifier(victim.sheet.constitution)))
    if victim.has("unconscious"):
        _resist_harm(play, victim)
    elif "full_breath" in play.scene.house_rules and victim.counters.get(_HELD_BREATH, 0) < breath:
        left = breath - _count(play, victim, _HELD_BREATH)
        play.record(
            victim, f"holds breath, with {left} rounds of it left", rule="suffocating", for_players="holds breath"
        )
    else:
        _stay_awake(play, victim)


def react(play: Play) -> None:
    """When the choke ends, a victim that it knocked out wakes on its feet, unless it has no Stamina left."""
    choked = [each for each in play.scene if not _COUNTERS.isdisjoint(each.counters)]
    for victim in [each for each in choked if not is_suffocating(play.scene, each)]:
        play.change(victim, counters={name: count for name, count in victim.counters.items() if name not in _COUNTERS})
        if _CHOKED_OUT in victim.counters and "unconscious" in victim.conditions:
            play.clear(victim, "unconscious")
            if victim.hp and not victim.has("dead"):
                play.clear(victim, "prone")
                play.record(victim, "can breathe again, and wakes", rule="suffocating")


def _stay_awake(play: Play, victim: Creature) -> None:
    dc = _rising_dc(10, _count(play, victim, _STRUGGLES))
    if rolls_of(play.scene).endure(play, victim, dc, "stay awake"):
        play.record(victim, "fights for breath, and stays awake", rule="suffocating")
    else:
        play.give(victim, "unconscious")
        _count(play, victim, _CHOKED_OUT)
        play.record(victim, "is choked unconscious", rule="suffocating")


def _resist_harm(play: Play, victim: Creature) -> None:
    nth = _count(play, victim, _SPASMS)
    result = rolls_of(play.scene).endure(play, victim, _rising_dc(20, nth), "take no harm")
    if result:
        play.record(victim, "clings to life", rule="suffocating")
    elif result.fives:
        play.give(victim, "dead")
        play.record(victim, "suffocates and dies", rule="suffocating")
    else:
        play.record(victim, "is starved of air", rule="suffocating")
        points = play.amount(Score(victim, "suffocation damage"), parse(f"{min(nth, MOST_DICE)}d10"))
        health.hurt(play, victim, points, (victim, f"takes {points} damage"), rule="suffocating")


def _rising_dc(first: int, nth: int) -> Score:
    return Score(None, "DC").plus(first, "suffocating").plus(5 * (nth - 1), "earlier checks")


def _count(play: Play, victim: Creature, what: str) -> int:
    count = play.fresh(victim).counters.get(what, 0) + 1
    play.count(victim, what, count)
    return count


def _check_refusal(attempt: Attempt) -> Refusals:
    if not is_suffocating(attempt.scene, attempt.actor) or attempt.actor.has("dead"):
        yield Refusal(f"{attempt.actor.name} is not suffocating.")
    if attempt.scene.combat:
        yield Refusal("In combat, the check comes by itself at the end of the turn.")


CHECK = Manoeuvre(
    "suffocating",
    "Suffocation check",
    FREE,
    _check_refusal,
    lambda play: suffocate(play, play.actor),
    rolls=True,
    while_incapacitated=True,
    gm_only=True,
)
