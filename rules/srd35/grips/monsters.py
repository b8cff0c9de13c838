"""Rake and swallow whole."""

from collections.abc import Callable

from rules.actions import swallowing
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.d20.third.attacks import Blow
from rules.d20.third.turn import STANDARD
from rules.engine.settle import settle
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.srd35.attacks import ATTACKS
from rules.srd35.grips.checks import against_target, deal, needs_opponent
from rules.srd35.numbers import sheet_of
from rules.srd35.sheet import Weapon
from rules.srd35.turn import began_grappling, in_place_of_an_attack

_RAKED = "raked"


def _claws(attempt: Attempt) -> list[Weapon]:
    return [each for each in sheet_of(attempt.actor).weapons for _ in range(each.rakes)]


def _rake_variants(attempt: Attempt) -> Variants:
    if _claws(attempt):
        yield "Rake", attempt.command


def _rake_refusal(attempt: Attempt) -> Refusals:
    if not _claws(attempt):
        yield Refusal(f"{attempt.actor.name} cannot rake.")
    yield from _held_since_the_turn_began(attempt)
    if _RAKED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has raked already this turn.")


def _held_since_the_turn_began(attempt: Attempt) -> Refusals:
    yield from needs_opponent(attempt)
    if not began_grappling(attempt):
        yield waivable(f"{attempt.actor.name} must begin its turn grappling {attempt.target.name}.")


def _rake(play: Play) -> None:
    def claw_with(weapon: Weapon) -> Callable[[Play], None]:
        def claw(play: Play) -> None:
            ATTACKS.strike(play, play.actor, play.target, Blow(weapon), "hit")
            play.aftermath(settle)

        return claw

    play.spend(play.actor, _RAKED)
    play.series([(f"{each.name} {place}", claw_with(each)) for place, each in enumerate(_claws(play), 1)])


def _in_the_mouth(attempt: Attempt) -> Refusals:
    yield from _held_since_the_turn_began(attempt)
    if attempt.grip is None:
        yield Refusal(f"{attempt.actor.name} must have {attempt.target.name} in its own grip.")


def _bite(play: Play) -> None:
    jaws = swallowing.jaws(play.scene, play.actor, play.target)
    if jaws and not jaws.harmless:
        deal(play, Blow(sheet_of(play.actor).weapon(jaws.name)), "swallow")


RAKE = Manoeuvre(
    "rake", "Rake", FREE, _rake_refusal, _rake, targeted=True, rolls=True, variants=_rake_variants, shows_damage=True
)
SWALLOW = in_place_of_an_attack(swallowing.swallow(STANDARD, _in_the_mouth, against_target, _bite))
