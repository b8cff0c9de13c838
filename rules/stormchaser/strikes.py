"""Strikes, their damage, and the roll that a provoking creature makes."""

from functools import partial

from rules import needs
from rules.actions.opportunity import provoke_here
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusals
from rules.creature import Creature
from rules.dice import parse
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.score import Score
from rules.stormchaser.attacking import attack_action, attack_pool
from rules.stormchaser.cover import Cover, cover_from, shield_against
from rules.stormchaser.numbers import armour, dex_defence, higher_defence, sheet_of, str_defence, weapon_skill
from rules.stormchaser.pools import Degree, degree, pool_check
from rules.stormchaser.sheet import Weapon
from rules.stormchaser.turn import ACTION

_INCREMENTS = 4


def attack_refusal(attempt: Attempt) -> Refusals:
    yield from needs.wielded_weapon(attempt)
    if not attempt.scene.grip(attempt.target, attempt.actor):
        yield from needs.in_range(attempt, _INCREMENTS)


@attack_action
def attack(play: Play) -> None:
    weapon = sheet_of(play.actor).weapon(play.command.weapon)
    if not (weapon and weapon.range) or provoke_here(play, play.actor, "shooting"):
        strike(play, weapon, rule="attack")


def strike(play: Play, weapon: Weapon | None, rule: str, *, vulnerable: bool = False) -> None:
    attacker, target = play.actor, play.target
    pool, ranged = attack_pool(play, weapon), bool(weapon and weapon.range)
    shield = shield_against(play.scene, target, attacker)
    check = pool_check(pool, _defence(target, cover_from(shield, target) if shield else None, ranged=ranged))
    result = play.check(check, "hit")
    with_what = f"with the {weapon.name}" if weapon else ""
    if result:
        play.record(attacker, "hits", target, with_what, rule=rule)
        reached = [face for face in result.faces if face >= check.needed] or [max(result.faces)]
        sets = len(reached)
        if target.helpless and play.scene.distance(attacker, target) <= 5:
            sets = max(2, sets)
        if weapon and "close" in weapon.tags and play.scene.grips_on(target):
            sets += 1
        _wound(play, attacker, target, weapon, rule, sets, maximised=reached.count(20), vulnerable=vulnerable)
    elif shield and degree(result.faces, _defence(target, None, ranged=ranged).total - pool.total) >= Degree.SUCCESS:
        play.record(attacker, "misses", target, with_what, "and hits the body shield,", shield, rule="shield")
        _wound(play, attacker, shield, weapon, "shield")
    else:
        play.record(attacker, "misses", target, with_what, rule=rule)


def opportunity_attack(play: Play, attacker: Creature, provoker: Creature) -> None:
    """The creature that provokes does the rolling."""
    weapon = sheet_of(attacker).weapon(attacker.melee_weapon.name if attacker.melee_weapon else None)
    pool = higher_defence(provoker).pool.to(f"avoid {attacker.name}'s opportunity attack")
    if play.check(pool_check(pool, weapon_skill(attacker, weapon).score)):
        play.record(provoker, "avoids", attacker, "'s opportunity attack", rule="provoking")
    else:
        play.record(provoker, "is hit by", attacker, "'s opportunity attack", rule="provoking")
        _wound(play, attacker, provoker, weapon, "provoking")


def _defence(target: Creature, cover: Cover | None, *, ranged: bool) -> Score:
    dodge = dex_defence(target).score
    if cover:
        dodge = dodge.plus(cover.bonus, cover.name)
    return dodge if ranged else max(dodge, str_defence(target).score, key=lambda defence: defence.total)


def _wound(
    play: Play,
    attacker: Creature,
    victim: Creature,
    weapon: Weapon | None,
    rule: str,
    sets: int = 1,
    *,
    maximised: int = 0,
    vulnerable: bool = False,
) -> None:
    """A set is the weapon's dice, or 1 point unarmed. Each natural 20 takes one at its maximum, unrolled."""
    one_set, skill = parse(weapon.damage if weapon else "1"), weapon_skill(attacker, weapon)
    bonus = Score(attacker, f"{skill.name} damage").plus(maximised * one_set.maximum, "natural 20")
    dealt = max(1, play.amount(bonus.plus(skill.modifier, skill.ability.title()), one_set.times(sets - maximised)))
    taken = max(0, dealt - armour(victim).total)
    extra = taken // 2 if vulnerable else 0
    play.hurt(victim, taken + extra)
    measured, unmeasured = f"takes {taken + extra} damage", f"takes {dealt} damage before armour"
    if vulnerable:
        measured += f", {extra} of it for vulnerability"
        unmeasured += ", and half as much again for vulnerability"
    play.record(victim, measured, rule=rule, less=armour(victim), for_players=unmeasured)


ATTACK = Manoeuvre(
    "attack",
    "Strike",
    ACTION,
    attack_refusal,
    attack,
    targeted=True,
    rolls=True,
    variants=partial(each_weapon, "Strike"),
)
