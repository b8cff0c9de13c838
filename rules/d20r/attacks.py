"""What a d20r grapple does to an attack."""

from rules import needs
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.third.attacks import INCREMENTS, Attacks, Blow
from rules.d20.third.full_attack import AttackAction
from rules.d20.third.numbers import armor_class
from rules.d20.third.swings import Swings
from rules.d20r.states import flat_footed, grapplers, pinners
from rules.scene import Scene
from rules.score import Score


def _refusal(attempt: Attempt) -> Refusals:
    scene, attacker, target, weapon = attempt.scene, attempt.actor, attempt.target, attempt.weapon
    if pinners(scene, attacker):
        yield Refusal(f"{attacker.name} is pinned, and cannot attack.")
    yield from needs.attack_weapon(attempt)
    if holders := grapplers(scene, attacker):
        if target.id not in holders:
            yield Refusal(f"{attacker.name} is grappled, and can attack only the grappler.")
        if weapon and weapon.unwieldy:
            yield Refusal(f"The {weapon.name} is not a light weapon, so is no use in a grapple.")
    else:
        yield from needs.in_range(attempt, INCREMENTS)


def _defence(scene: Scene, attacker: Creature, target: Creature, _blow: Blow) -> Score:
    pinned_by, ac = pinners(scene, target), armor_class(target, flat_footed=flat_footed(scene, target, attacker))
    return ac.plus(-4, "pinned", when=pinned_by and attacker.id not in pinned_by)


ATTACKS = Attacks(hampered=lambda scene, attacker, _: "grappled" * bool(grapplers(scene, attacker)), defence=_defence)
ATTACK = AttackAction(ATTACKS, _refusal, Swings())
