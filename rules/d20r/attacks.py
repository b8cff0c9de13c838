"""Attacks, and the chance of hitting the wrong one of rider and host."""

from functools import partial
from math import ceil

from rules import needs
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20r.checks import AttackRoll, Lot, Mishap
from rules.d20r.damage import deal_damage
from rules.d20r.numbers import armor_class, attack_bonus, weapon_of
from rules.d20r.sheet import Weapon
from rules.d20r.states import CHARGING, grapplers, is_flat_footed, pinners, rides
from rules.d20r.turn import STANDARD
from rules.everyday import each_weapon
from rules.opportunity import provoke_here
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
        if weapon and not weapon.natural and "light" not in weapon.tags:
            yield Refusal(f"The {weapon.name} is no use in a grapple.")
    elif weapon and weapon.range:
        yield from needs.shot(attempt, _INCREMENTS * weapon.range)
    else:
        yield from needs.reach(attempt)


def attack(play: Play) -> None:
    weapon = weapon_of(play.actor, play.command.weapon)
    if not (weapon and weapon.range) or provoke_here(play, play.actor, "shooting"):
        strike(play, play.actor, play.target, weapon, goal="hit")


def opportunity_attack(play: Play, attacker: Creature, target: Creature) -> None:
    weapon = attacker.melee_weapon
    strike(play, attacker, target, weapon_of(attacker, weapon.name if weapon else None))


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
    target = _reached(play, attacker, aim)
    scene = play.scene
    roll = AttackRoll(
        _bonus(scene, attacker, target, weapon).plus(2, "charge", when=charging),
        _defence(scene, attacker, target, ranged=bool(weapon and weapon.range)),
        threat=(weapon.threat if weapon else 20) - rides(scene, attacker, target),
    )
    blow = play.check(roll, goal and (goal if target.id == aim.id else f"{goal} {target.name} instead"))
    play.record(
        attacker, "hits" if blow else "misses", target, f"with the {weapon.name}" if weapon else "", rule="attack"
    )
    times = 1
    if blow.threat:
        critical = play.check(roll)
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
        return bonus.plus(-2 * max(0, ceil(scene.distance(attacker, target) / weapon.range) - 1), "range")
    return bonus.plus(-4, "prone", when=attacker.has("prone"))


def _defence(scene: Scene, attacker: Creature, target: Creature, *, ranged: bool) -> Score:
    pinned_by = pinners(scene, target)
    return (
        armor_class(target, flat_footed=is_flat_footed(scene, target, against=attacker))
        .plus(-4, "pinned", when=pinned_by and attacker.id not in pinned_by)
        .plus(4 if ranged else -4, "prone", when=target.has("prone"))
        .plus(-2, CHARGING, when=CHARGING in target.marks)
    )


def stray_chance(aim: Creature, other: Creature) -> int:
    """In percent, by how much larger the intended target is than the other."""
    larger = max(-5, min(5, aim.size - other.size))
    return {-5: 95, -4: 75, -3: 60, 3: 25, 4: 10, 5: 5}.get(larger, 50)


def _reached(play: Play, attacker: Creature, aim: Creature) -> Creature:
    """Who an attack on a rider or a host is really rolled against."""
    scene = play.scene
    host = scene.host_of(aim) or aim
    others = scene.riders_of(aim) if host is aim else [host]
    insider = attacker.id == host.id or rides(scene, attacker, host) or rides(scene, attacker, aim)
    if not others or insider or "no_wrong_target" in scene.house_rules:
        return aim
    chance = stray_chance(aim, max(others, key=lambda other: other.size))
    if not play.check(Mishap(Score(attacker, f"wrong-target roll, straying on {chance} or less"), chance)):
        play.record(attacker, "'s aim holds true on", aim, rule="wrong-target")
        return aim
    other = others[0]
    if len(others) > 1:
        play.record(attacker, "'s attack strays from", aim, rule="wrong-target")
        other = others[play.check(Lot(Score(attacker, "roll for which rider"), len(others)))]
    play.record(attacker, "'s attack goes at", other, "instead", rule="wrong-target")
    return other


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
