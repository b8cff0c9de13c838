"""Grapple, restrain and escape."""

from dataclasses import replace

from rules import needs
from rules.actions import grabbing, swallowing
from rules.actions.opportunity import provoke_from_target
from rules.actions.walking import move_if_wanted
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.play import Check, Play
from rules.ruleset import Manoeuvre, Variants
from rules.specialities.stealth.states import needs_grapple
from rules.stormchaser.attacking import attack_action, attack_pool, grapple_roll
from rules.stormchaser.grips.dragging import gait, held_still
from rules.stormchaser.numbers import higher_defence, unarmed
from rules.stormchaser.pools import Degree, pool_check
from rules.stormchaser.states import GRAPPLED, RESTRAINED
from rules.stormchaser.turn import ACTION

_NO_MORE_ESCAPES = "botched an escape"


def grapple_refusal(attempt: Attempt) -> Refusals:
    yield from needs.new_grip(attempt)
    yield from needs.within_a_size(attempt, "grapple")


@attack_action
def grapple(play: Play) -> None:
    take_grip(play, GRAPPLED)


def take_grip(play: Play, stage: str, limb: str = "") -> None:
    holder, held = play.actor, play.target
    if play.check(grapple_roll(play), "grapple", leads_on=grabbing.squeezes_on_a_win(holder)):
        play.set_grip(holder, held, stage=stage, limb=limb)
        how = (limb and f"with the {limb}", ", and restrains it" if stage == RESTRAINED else "")
        play.record(holder, "grapples", held, *how, rule="grab" if limb else "grapple")
        grabbing.won(play)
    else:
        play.record(holder, "fails to grapple", held, rule="grapple")


def restrain_refusal(attempt: Attempt) -> Refusals:
    yield from needs_grapple(attempt)
    if attempt.grip and attempt.grip.stage == RESTRAINED:
        yield Refusal(f"{attempt.target.name} is already restrained by {attempt.actor.name}.")


@attack_action
def restrain(play: Play) -> None:
    holder, held = play.actor, play.target
    if play.check(_restraint_roll(play), "restrain"):
        play.set_grip(holder, held, stage=RESTRAINED)
        play.record(holder, "restrains", held, rule="restrain")
        grabbing.won(play)
    else:
        play.record(holder, "fails to restrain", held, "and loses the grip", rule="restrain")
        play.end_grip(holder, held)
        provoke_from_target(play)


def _restraint_roll(play: Play) -> Check[object]:
    return grapple_roll(play, against=higher_defence(play.target).score)


def constrict_variants(attempt: Attempt) -> Variants:
    if grabbing.squeezes_on_a_win(attempt.actor):
        yield "Constrict", attempt.command


def constrict_refusal(attempt: Attempt) -> Refusals:
    if not grabbing.squeezes_on_a_win(attempt.actor):
        yield Refusal(f"{attempt.actor.name} cannot constrict as an action.")
    yield from needs_grapple(attempt)


@attack_action
def constrict(play: Play) -> None:
    """A grapple roll made for the squeeze alone, which a holder with nothing more to win would otherwise lack."""
    if play.check(grapple_roll(play), "constrict"):
        play.record(play.actor, "tightens the grip on", play.target, rule="constrict")
        grabbing.won(play)
    else:
        play.record(play.actor, "fails to constrict", play.target, rule="constrict")


def escape_refusal(attempt: Attempt) -> Refusals:
    yield from needs.grip_on_actor(attempt)
    if _NO_MORE_ESCAPES in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} failed critically, and cannot try again this turn.")


@attack_action
def escape(play: Play) -> None:
    held, holder = play.actor, play.target
    dc = grabbing.escape_dc(play.scene, holder, held) or unarmed(holder).score
    result = play.check(pool_check(attack_pool(play, grappling=True), dc), "escape")
    if result.degree == Degree.CRITICAL_FAILURE:
        play.spend(held, _NO_MORE_ESCAPES)
        play.record(held, "fails critically to escape", holder, rule="escape")
    elif not result:
        play.record(held, "fails to escape", holder, rule="escape")
    elif play.scene.swallower_of(held):
        swallowing.climb_out(play, GRAPPLED)
    else:
        critical = result.degree == Degree.CRITICAL_SUCCESS
        play.record(held, "slips clean away from" if critical else "escapes", holder, rule="escape")
        play.end_grip(holder, held)
        if critical and not any(held_still(play)):
            move_if_wanted(play, gait(play, 5, provokes=False), "steps", rule="escape")


GRAPPLE = Manoeuvre("grapple", "Grapple", ACTION, grapple_refusal, grapple, targeted=True, rolls=True)
RESTRAIN = Manoeuvre("restrain", "Restrain", ACTION, restrain_refusal, restrain, targeted=True, rolls=True)
ESCAPE = Manoeuvre("escape", "Escape", ACTION, escape_refusal, escape, targeted=True, rolls=True, from_inside=True)
CONSTRICT = Manoeuvre(
    "constrict",
    "Constrict",
    ACTION,
    constrict_refusal,
    constrict,
    targeted=True,
    rolls=True,
    variants=constrict_variants,
)
_SWALLOW = swallowing.swallow(ACTION, needs_grapple, _restraint_roll)
SWALLOW = replace(_SWALLOW, perform=attack_action(_SWALLOW.perform))
