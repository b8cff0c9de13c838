"""Grapple, restrain and escape."""

from rules import needs
from rules.actions.opportunity import takes_opportunity
from rules.actions.walking import move_if_wanted
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.stormchaser.attacking import attack_action, attack_pool, grapple_roll
from rules.stormchaser.dragging import gait, held_still
from rules.stormchaser.numbers import higher_defence, unarmed
from rules.stormchaser.pools import Degree, pool_check
from rules.stormchaser.states import GRAPPLED, RESTRAINED
from rules.stormchaser.strikes import opportunity_attack
from rules.stormchaser.turn import ACTION

_NO_MORE_ESCAPES = "botched an escape"


def grapple_refusal(attempt: Attempt) -> Refusals:
    yield from needs.new_grip(attempt)
    if attempt.target.size - attempt.actor.size > 1:
        yield waivable(f"{attempt.target.name} is more than one size larger, too big to grapple.")


@attack_action
def grapple(play: Play) -> None:
    holder, held = play.actor, play.target
    if play.check(grapple_roll(play), "grapple"):
        play.set_grip(holder, held, stage=GRAPPLED)
        play.record(holder, "grapples", held, rule="grapple")
    else:
        play.record(holder, "fails to grapple", held, rule="grapple")


def needs_grapple(attempt: Attempt) -> Refusals:
    if attempt.grip is None:
        yield Refusal(f"{attempt.actor.name} must grapple {attempt.target.name} first.")


def restrain_refusal(attempt: Attempt) -> Refusals:
    yield from needs_grapple(attempt)
    if attempt.grip and attempt.grip.stage == RESTRAINED:
        yield Refusal(f"{attempt.target.name} is already restrained by {attempt.actor.name}.")


@attack_action
def restrain(play: Play) -> None:
    holder, held = play.actor, play.target
    if play.check(grapple_roll(play, against=higher_defence(held).score), "restrain"):
        play.set_grip(holder, held, stage=RESTRAINED)
        play.record(holder, "restrains", held, rule="restrain")
    else:
        play.record(holder, "fails to restrain", held, "and loses the grip", rule="restrain")
        play.end_grip(holder, held)
        provoke_from_target(play)


def provoke_from_target(play: Play) -> None:
    """The price of a missed grab: at any distance, in free play too, and without using up an opportunity attack."""
    enemy, provoker = play.target, play.actor
    if not enemy.incapacitated and takes_opportunity(play, enemy, provoker, "missing the grab"):
        opportunity_attack(play, play.fresh(enemy), provoker)


def escape_refusal(attempt: Attempt) -> Refusals:
    yield from needs.grip_on_actor(attempt)
    if _NO_MORE_ESCAPES in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} failed critically, and cannot try again this turn.")


@attack_action
def escape(play: Play) -> None:
    held, holder = play.actor, play.target
    result = play.check(pool_check(attack_pool(play), unarmed(holder).score), "escape")
    if result.degree == Degree.CRITICAL_FAILURE:
        play.spend(held, _NO_MORE_ESCAPES)
        play.record(held, "fails critically to escape", holder, rule="escape")
    elif not result:
        play.record(held, "fails to escape", holder, rule="escape")
    else:
        critical = result.degree == Degree.CRITICAL_SUCCESS
        play.record(held, "slips clean away from" if critical else "escapes", holder, rule="escape")
        play.end_grip(holder, held)
        if critical and not any(held_still(play)):
            move_if_wanted(play, gait(play, 5, provokes=False), "steps", rule="escape")


GRAPPLE = Manoeuvre("grapple", "Grapple", ACTION, grapple_refusal, grapple, targeted=True, rolls=True)
RESTRAIN = Manoeuvre("restrain", "Restrain", ACTION, restrain_refusal, restrain, targeted=True, rolls=True)
ESCAPE = Manoeuvre("escape", "Escape", ACTION, escape_refusal, escape, targeted=True, rolls=True)
