"""Dying in d20r, and first aid."""

from rules.actions.dying import stabilise
from rules.d20 import dying
from rules.d20.checks import SkillCheck
from rules.d20r.numbers import heal_check
from rules.d20r.turn import BOTH, STANDARD
from rules.hooks import Dying
from rules.play import Play
from rules.score import Score


def _acted(play: Play, cost: str) -> None:
    if cost in (STANDARD, BOTH):
        dying.strain(play)


def _stabilise(play: Play) -> None:
    healer, patient = play.actor, play.target
    if play.check(SkillCheck(heal_check(healer), Score(None, "DC").plus(15, "first aid")), "stabilise"):
        play.count(patient, dying.STABLE, 1)
        play.record(healer, "stabilises", patient, rule="stabilise")
    else:
        play.record(healer, "fails to stabilise", patient, rule="stabilise")


DYING = Dying(
    wounded=dying.wounded,
    healed=dying.healed,
    is_dying=dying.is_dying,
    check=dying.check,
    counters=(dying.STABLE,),
    acted=_acted,
)
STABILISE = stabilise(STANDARD, _stabilise)
