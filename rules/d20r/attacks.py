"""Attacks, and what a grapple or a ride does to them."""

from dataclasses import replace
from functools import partial

from rules import needs
from rules.actions.opportunity import provoke_here
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.checks import AttackRoll
from rules.d20r.damage import deal_damage
from rules.d20r.numbers import armor_class, attack_bonus, sheet_of
from rules.d20r.sheet import Weapon
from rules.d20r.states import CHARGING, flat_footed, grapplers, pinners, rides
from rules.d20r.straying import real_target
from rules.d20r.turn import STANDARD
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.scene import Scene
from rules.score import Score

_INCREMENTS = 10


def attack_refusal(attempt: Attempt) -> Refusals:
    scene, attacker, target, weapon = attempt.scene, attempt.actor, attempt.target, attempt.weapon
    if pinners(scene, attacker):
        yield Refusal(f"{attacker.name} is pinned, and cannot attack.")
    yield from needs.wielded_weapon(attempt)
    if holders := grapplers(scene, attacker):
        if target.id not in holders:
            yield Refusal(f"{attacker.name} is grappled, and can attack only the grappler.")
        if weapon and weapon.unwieldy:
            yield Refusal(f"The {weapon.name} is not a light weapon, so is no use in a grapple.")
    else:
        yield from needs.in_range(attempt, _INCREMENTS)


def attack(play: Play) -> None:
    weapon = sheet_of(play.actor).weapon(play.command.weapon)
    if not (weapon and weapon.range) or provoke_here(play, play.actor, "shooting"):
        strike(play, play.actor, play.target, weapon, goal="hit")


def opportunity_attack(play: Play, attacker: Creature, target: Creature) -> None:
    weapon = attacker.melee_weapon
    strike(play, attacker, target, sheet_of(attacker).weapon(weapon.name if weapon else None))


def strike(
    play: Play,
    attacker: Creature,
    aim: Creature,
    weapon: Weapon | None,
    goal: str | None = None,
    *,
    charging: bool = False,
) -> None:
    play.reveal(attacker)
    target = real_target(play, attacker, aim)
    scene = play.scene
    aboard = rides(scene, attacker, target)
    threat = (weapon.threat if weapon else 20) - aboard
    roll = AttackRoll(
        _bonus(scene, attacker, target, weapon)
        .plus(2, "charge", when=charging)
        .noting(f"critical threat on {threat}–20 from aboard", when=aboard)
        .to(f"hit {target.name}"),
        _defence(scene, attacker, target, ranged=bool(weapon and weapon.range)),
        threat,
    )
    blow = play.check(roll, goal and (goal if target.id == aim.id else f"{goal} {target.name} instead"))
    play.record(
        attacker, "hits" if blow else "misses", target, f"with the {weapon.name}" if weapon else "", rule="attack"
    )
    times = 1
    if blow.threat:
        confirmation = replace(roll, bonus=roll.bonus.to("confirm a critical hit"))
        critical = play.check(confirmation, goal and "confirm a critical hit")
        play.record(
            attacker,
            "confirms a critical hit on" if critical else "fails to confirm a critical hit on",
            target,
            rule="critical",
        )
        times = 1 if not critical else weapon.multiplier if weapon else 2
    if blow:
        deal_damage(play, attacker, target, weapon, "attack", times)


def _bonus(scene: Scene, attacker: Creature, target: Creature, weapon: Weapon | None) -> Score:
    bonus = (
        attack_bonus(attacker, weapon)
        .plus(-4, "grappled", when=grapplers(scene, attacker))
        .plus(-4, "at its own rider", when=rides(scene, target, attacker))
    )
    if weapon and weapon.range:
        return bonus.plus(-2 * weapon.extra_increments(scene.distance(attacker, target)), "range")
    return bonus.plus(-4, "prone", when=attacker.has("prone"))


def _defence(scene: Scene, attacker: Creature, target: Creature, *, ranged: bool) -> Score:
    pinned_by = pinners(scene, target)
    return (
        armor_class(target, flat_footed=flat_footed(scene, target, against=attacker))
        .plus(-4, "pinned", when=pinned_by and attacker.id not in pinned_by)
        .plus(4 if ranged else -4, "prone", when=target.has("prone"))
        .plus(-2, CHARGING, when=CHARGING in target.marks)
    )


ATTACK = Manoeuvre(
    "attack",
    "Attack",
    STANDARD,
    attack_refusal,
    attack,
    targeted=True,
    rolls=True,
    variants=partial(each_weapon, "Attack"),
)
