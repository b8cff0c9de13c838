"""Turning the tables on a holder: a house rule."""

from rules import needs
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.d20.checks import SkillCheck
from rules.d20.third.turn import STANDARD
from rules.d20r.numbers import grapple_check
from rules.d20r.states import GRAPPLED, HELD, pinners
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants
from rules.specialities.riding.states import rides

REVERSAL = "reversal"


def _variants(attempt: Attempt) -> Variants:
    if REVERSAL in attempt.scene.house_rules:
        yield REVERSE.label, attempt.command


def _refusal(attempt: Attempt) -> Refusals:
    scene, held, holder = attempt.scene, attempt.actor, attempt.target
    if REVERSAL not in scene.house_rules:
        yield Refusal("Turning the tables is a house rule, and it is off.")
    grip = scene.grip(holder, held)
    if grip is None or grip.stage == HELD or rides(scene, holder, held):
        yield Refusal(f"{holder.name} is not grappling {held.name}.")
    if pinners(scene, held):
        yield Refusal(f"{held.name} is pinned, and can only try to escape.")
    if attempt.grip is None:
        yield from needs.free_hand(attempt)
    if holder.size - held.size > 2:
        yield waivable(f"{holder.name} is more than two sizes larger, too big to grapple.")


def _reverse(play: Play) -> None:
    held, holder = play.actor, play.target
    own, theirs = (
        grapple_check(held).plus(-4, "turning the tables"),
        grapple_check(holder).to(f"keep hold of {held.name}"),
    )
    if play.check(SkillCheck(own, theirs, opposed=True), "turn the tables"):
        play.end_grip(holder, held)
        play.set_grip(held, holder, stage=GRAPPLED, drawn_since=frozenset())
        play.record(held, "turns the tables, and grapples", holder, rule="reverse")
    else:
        play.record(held, "fails to turn the tables on", holder, rule="reverse")


REVERSE = Manoeuvre(
    "reverse", "Turn the tables", STANDARD, _refusal, _reverse, targeted=True, rolls=True, variants=_variants
)
