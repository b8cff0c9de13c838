"""Dash, Disengage, Dodge and Help, and advantage that a player puts on a roll."""

from dataclasses import replace

from rules import everyday, needs
from rules.actions import powers
from rules.actions.bonuses import MOST_BONUSES, room_for_a_bonus
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.events import EDGES, Modifier
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.specialities.stealth import hiding
from rules.srd5.edges import helping_against
from rules.srd5.moving import DISENGAGED
from rules.srd5.numbers import sheet_of
from rules.srd5.states import DODGING, speed
from rules.srd5.turn import ACTION, BONUS_ACTION, DASHED, REACTION


def _needs_speed(attempt: Attempt) -> Refusals:
    scene, actor = attempt.scene, attempt.actor
    if not any(speed(scene, actor, mode) for mode in actor.sheet.modes):
        yield waivable(f"{actor.name} has a speed of 0, so that would do nothing.")


def _has_both_actions(attempt: Attempt) -> bool:
    return {ACTION, BONUS_ACTION}.isdisjoint(attempt.scene.spent_by(attempt.actor))


def _for_this_turn(key: str, label: str, entry: str, words: str) -> Manoeuvre:
    def refusal(attempt: Attempt) -> Refusals:
        if attempt.scene.combat is None:
            yield Refusal("That matters only in combat.")
        if not (sheet_of(attempt.actor).nimble and _has_both_actions(attempt)):  # It may yet escape, and move.
            yield from _needs_speed(attempt)

    def perform(play: Play) -> None:
        play.spend(play.actor, entry)
        play.record(play.actor, words, rule=key)

    return _nimble(Manoeuvre(key, label, ACTION, refusal, perform, seldom=True))


def _nimble(manoeuvre: Manoeuvre) -> Manoeuvre:
    """A nimble creature spends its bonus action on it, while it has one."""

    def price(attempt: Attempt) -> str:
        is_quick = sheet_of(attempt.actor).nimble and BONUS_ACTION not in attempt.scene.spent_by(attempt.actor)
        return BONUS_ACTION if is_quick else ACTION

    return replace(manoeuvre, price=price)


def _dodge(play: Play) -> None:
    play.mark(play.actor, DODGING)
    play.record(play.actor, "dodges", rule="dodge")


def _help_variants(attempt: Attempt) -> Variants:
    yield "Help allies attack" if attempt.target.is_enemy_of(attempt.actor) else "Help with a check", attempt.command


def _help_refusal(attempt: Attempt) -> Refusals:
    helper, target = attempt.actor, attempt.target
    if target.is_enemy_of(helper) and attempt.scene.distance(helper, target) > 5:
        yield waivable(f"{target.name} is more than 5 ft away.")
    if not target.is_enemy_of(helper) and len(target.bonuses) >= MOST_BONUSES:
        yield Refusal(f"{target.name} has as many bonuses waiting as one roll takes.")
    yield from needs.clear_line(attempt)


def _help(play: Play) -> None:
    helper, target = play.actor, play.target
    if target.is_enemy_of(helper):
        play.mark(helper, helping_against(target))
        play.record(helper, "distracts", target, ", and the next ally to attack it has advantage", rule="help")
    else:
        play.change(target, bonuses=(*target.bonuses, _help_from(helper)))
        play.record(helper, "helps", target, ", who has advantage on the next ability check", rule="help")


def _help_from(helper: Creature) -> Modifier:
    return Modifier.of_edge(1, f"helped by {helper.name}", waits_for="check")


def _use_power(play: Play) -> None:
    if play.power and play.power.spoken and not play.power.hostile:  # A harmful one gives its user away by itself.
        play.reveal(play.actor)
    powers.POWER.perform(play)


def start_turn(play: Play, helper: Creature) -> None:
    """Help that was not used runs out."""
    given = _help_from(helper)
    for ally in [each for each in play.scene if given in each.bonuses]:
        play.change(ally, bonuses=tuple(each for each in ally.bonuses if each != given))


def _edge_variants(attempt: Attempt) -> Variants:
    for edge in EDGES:
        yield f"{edge.title()} on next roll", replace(attempt.command, follow=edge)


def _edge_refusal(attempt: Attempt) -> Refusals:
    if attempt.command.follow not in (None, *EDGES):
        yield Refusal("Pick advantage or disadvantage.")
    yield from room_for_a_bonus(attempt)


def _take_edge(play: Play) -> None:
    edge = play.command.follow or "advantage"
    play.change(play.actor, bonuses=(*play.actor.bonuses, Modifier.of_edge(EDGES[edge], "circumstance")))
    play.record(play.actor, f"takes {edge} on the next roll", rule="advantage")


DASH = _for_this_turn("dash", "Dash", DASHED, "dashes")
DISENGAGE = _for_this_turn("disengage", "Disengage", DISENGAGED, "disengages")
DODGE = Manoeuvre("dodge", "Dodge", ACTION, _needs_speed, _dodge, seldom=True)
HELP = Manoeuvre("help", "Help", ACTION, _help_refusal, _help, targeted=True, variants=_help_variants, seldom=True)
HIDE = _nimble(replace(hiding.hide(ACTION), seldom=True))
POWER = replace(powers.POWER, perform=_use_power)
ADVANTAGE = Manoeuvre(
    "advantage",
    "Advantage on next roll",
    FREE,
    _edge_refusal,
    _take_edge,
    variants=_edge_variants,
    any_time=True,
    while_incapacitated=True,
    seldom=True,
)
OTHER_REACTION = replace(everyday.narrated("reaction", "Other reaction"), cost=REACTION, fields=("text",))
