"""A flanked creature's choice of one flanker to keep its eye on."""

from rules.actions.flanking import flanks
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.scene import Scene
from rules.sheet import Weapon


def gains_flanking(scene: Scene, attacker: Creature, target: Creature, weapon: Weapon | None) -> bool:
    watched = target.facing == attacker.id and not target.incapacitated
    return weapon is not None and not watched and flanks(scene, attacker, target, weapon)


def _refusal(attempt: Attempt) -> Refusals:
    scene, flanker = attempt.scene, attempt.target
    if not gains_flanking(scene, flanker, attempt.actor, scene.ready_weapon(flanker)):
        yield Refusal(f"{flanker.name} gains nothing by flanking {attempt.actor.name}.")


def _variants(attempt: Attempt) -> Variants:
    if not any(_refusal(attempt)):
        yield FACE.label, attempt.command


def _face(play: Play) -> None:
    play.change(play.actor, facing=play.target.id)
    play.record(play.actor, "turns to face", play.target, rule="face")


FACE = Manoeuvre("face", "Face this flanker", FREE, _refusal, _face, targeted=True, variants=_variants)
