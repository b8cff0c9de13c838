"""Hurting an opponent in a grapple: with bare hands, or with its own weapon."""

from dataclasses import replace

from rules.command import Attempt, Refusal, Refusals
from rules.d20.third.attacks import Blow
from rules.d20.third.numbers import strength, usual_attack_bonus
from rules.d20.third.turn import STANDARD
from rules.dice import parse
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants
from rules.srd35.attacks import ATTACKS
from rules.srd35.grips.checks import against_target, deal, gripping_limb, needs_opponent, own_check, won
from rules.srd35.numbers import sheet_of
from rules.srd35.sheet import Weapon
from rules.srd35.turn import in_place_of_an_attack, later_attack

_LETHAL, _NONLETHAL = "lethal", "nonlethal"


def _damage_variants(attempt: Attempt) -> Variants:
    if limb := gripping_limb(attempt):
        yield f"Damage with {limb.name}", attempt.command
    elif sheet_of(attempt.actor).monk:
        yield from (("Damage", attempt.command), ("Nonlethal damage", replace(attempt.command, follow=_NONLETHAL)))
    else:
        yield from (("Nonlethal damage", attempt.command), ("Lethal damage", replace(attempt.command, follow=_LETHAL)))


def _damage_refusal(attempt: Attempt) -> Refusals:
    yield from needs_opponent(attempt)
    if attempt.command.follow not in (None, _LETHAL, _NONLETHAL):
        yield Refusal("Damage is lethal or nonlethal.")


def _damage(play: Play) -> None:
    actor, target, limb, follow = play.actor, play.target, gripping_limb(play), play.command.follow
    usual = ATTACKS.blow(actor, None)
    bonus = own_check(play).plus(-4, "lethal damage", when=follow == _LETHAL and usual.nonlethal and not limb)
    if not play.check(against_target(play, bonus), "damage"):
        play.record(actor, "fails to hurt", target, rule="damage")
        return
    play.record(actor, "gets the upper hand over", target, rule="damage")
    if not limb:
        deal(play, usual._replace(nonlethal=follow == _NONLETHAL) if follow else usual, "damage")
    won(play)


def _their_weapons(attempt: Attempt) -> dict[str | None, Weapon]:
    held = (each for each in sheet_of(attempt.target).weapons if each in attempt.target.wielded)
    return {each.name: each for each in held if not (each.natural or each.unwieldy or each.range)}


def _turn_variants(attempt: Attempt) -> Variants:
    """A weapon that is not in hand is not seen, so nothing is offered outside a grapple."""
    for name in () if any(needs_opponent(attempt)) else _their_weapons(attempt):
        yield f"Turn their {name} on them", replace(attempt.command, weapon=name)


def _turn_refusal(attempt: Attempt) -> Refusals:
    yield from needs_opponent(attempt)
    if attempt.command.weapon not in _their_weapons(attempt):
        yield Refusal(f"{attempt.target.name} is holding no such light weapon.")


def _turn_weapon(play: Play) -> None:
    """The weapon's dice are its own, and the rest is the actor's."""
    actor, owner, weapon = play.actor, play.target, _their_weapons(play)[play.command.weapon]
    if not play.check(against_target(play), "turn it", leads_on=True):
        play.record(actor, "fails to get at", owner, f"'s {weapon.name}", rule="use-weapon")
        return
    play.record(actor, "gets at", owner, f"'s {weapon.name}, and turns it on them", rule="use-weapon")
    dice = "".join(map(str, parse(weapon.damage).terms)) or "1"
    attack = max(-50, min(300, usual_attack_bonus(actor, None)))
    turned = replace(weapon, attack=attack, damage=f"{dice}{strength(actor):+}", grab=None)
    # Even one who holds with one limb has the -4.
    attacks = replace(ATTACKS, hampered=lambda _scene, _attacker, _weapon: "an opponent's weapon")
    attacks.strike(play, actor, owner, Blow(turned, later_attack(play)), "hit")
    won(play)


DAMAGE = in_place_of_an_attack(
    Manoeuvre(
        "damage", "Damage", STANDARD, _damage_refusal, _damage, targeted=True, rolls=True, variants=_damage_variants
    )
)
USE_WEAPON = in_place_of_an_attack(
    Manoeuvre(
        "use-weapon",
        "Use their weapon",
        STANDARD,
        _turn_refusal,
        _turn_weapon,
        targeted=True,
        rolls=True,
        variants=_turn_variants,
    )
)
