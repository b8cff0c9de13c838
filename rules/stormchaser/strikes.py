"""Strikes, their damage, and the roll that a provoking creature makes."""

from dataclasses import replace
from functools import partial

from rules import needs
from rules.abilities import Swing
from rules.actions import hits, swallowing
from rules.actions.full_attack import full_attack
from rules.actions.opportunity import provoke_here
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusals
from rules.conventions import SHOOTING
from rules.creature import Creature
from rules.dice import parse
from rules.hooks import Hit
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.scene import Scene
from rules.score import Score
from rules.specialities.riding.straying import aimed_anew, real_target
from rules.specialities.stealth.cover import Cover, cover_against, shield_against
from rules.stormchaser.attacking import attack_action, attack_pool
from rules.stormchaser.blows import Blow, StrikeRoll
from rules.stormchaser.numbers import armour, dex_defence, higher_defence, sheet_of, str_defence, weapon_skill
from rules.stormchaser.pools import pool_check
from rules.stormchaser.sheet import Weapon
from rules.stormchaser.turn import ACTION, actions_left, cost_of_the_rest

_INCREMENTS = 4


def attack_refusal(attempt: Attempt) -> Refusals:
    yield from needs.attack_weapon(attempt)
    if not attempt.scene.grip(attempt.target, attempt.actor):
        yield from needs.in_range(attempt, _INCREMENTS)


@attack_action
def attack(play: Play) -> None:
    weapon = sheet_of(play.actor).weapon(play.command.weapon)
    if not (weapon and weapon.range) or provoke_here(play, play.actor, SHOOTING):
        with aimed_anew(play) as goal:
            strike(play, weapon, rule="attack", goal=goal)


def strike(play: Play, weapon: Weapon | None, rule: str, *, vulnerable: bool = False, goal: str = "hit") -> None:
    attacker, target = play.actor, play.target
    pool, ranged = attack_pool(play, weapon), bool(weapon and weapon.range)
    shield, defence = (
        shield_against(play.scene, target, attacker),
        defence_against(play.scene, attacker, target, ranged=ranged),
    )
    cover = defence.total - _defence(target, None, ranged=ranged).total if shield else 0
    blow = play.check(StrikeRoll(pool_check(pool, defence), cover), goal, leads_on=bool(weapon and weapon.grab))
    with_what = f"with the {weapon.name}" if weapon else ""
    if blow:
        play.record(attacker, "hits", target, with_what, rule=rule)
        sets = max(2, blow.sets) if target.helpless and play.scene.distance(attacker, target) <= 5 else blow.sets
        if weapon and "close" in weapon.tags and play.scene.grips_on(target):
            sets += 1
        _wound(play, attacker, target, weapon, rule, replace(blow, sets=sets), vulnerable=vulnerable)
    elif shield and blow.on_shield:
        play.record(attacker, "misses", target, with_what, "and hits the body shield,", shield, rule="shield")
        _wound(play, attacker, shield, weapon, "shield", Blow(1))
    else:
        play.record(attacker, "misses", target, with_what, rule=rule)


def defence_against(scene: Scene, attacker: Creature, target: Creature, *, ranged: bool) -> Score:
    cover = cover_against(scene, target, attacker)
    return swallowing.inner_defence(scene, attacker, target) or _defence(target, cover, ranged=ranged)


def opportunity_attack(play: Play, attacker: Creature, provoker: Creature) -> None:
    """The creature that provokes does the rolling, or else the rider or host that the attack strays to."""
    provoker = real_target(play, attacker, provoker)
    ready = play.scene.ready_weapon(attacker)
    weapon = sheet_of(attacker).weapon(ready.name if ready else None)
    pool = higher_defence(provoker).pool.to(f"avoid {attacker.name}'s opportunity attack")
    if play.check(pool_check(pool, weapon_skill(attacker, weapon).score)):
        play.record(provoker, "avoids", attacker, "'s opportunity attack", rule="provoking")
    else:
        play.record(provoker, "is hit by", attacker, "'s opportunity attack", rule="provoking")
        _wound(play, attacker, provoker, weapon, "provoking", Blow(1))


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
    blow: Blow,
    *,
    vulnerable: bool = False,
) -> None:
    """A set is the weapon's dice, or 1 point unarmed. Each natural 20 takes one at its maximum, unrolled."""
    if weapon and weapon.harmless:
        hits.follow_up(play, Hit(attacker, victim, weapon, 0))
        return
    one_set, skill, soak = parse(weapon.damage if weapon else "1"), weapon_skill(attacker, weapon), armour(victim)
    bonus = Score(attacker, f"{skill.name} damage").plus(blow.twenties * one_set.maximum, "natural 20")
    bonus = hits.with_extras(play, bonus.plus(skill.modifier, skill.ability.title()).with_effects("damage"), weapon)
    protection = soak.total

    def past_armour(total: int) -> int:
        return max(0, max(1, total) - protection)

    def taken(total: int) -> int:
        return past_armour(total) * 3 // 2 if vulnerable else past_armour(total)

    total = play.damage(victim, bonus, one_set.times(blow.sets - blow.twenties), taken)
    measured, unmeasured = f"takes {taken(total)} damage", f"takes {max(1, total)} damage before armour"
    if vulnerable:
        measured += f", {taken(total) - past_armour(total)} of it for vulnerability"
        unmeasured += ", and half as much again for vulnerability"
    hit = Hit(attacker, victim, weapon, taken(total), blow.critical)
    hits.land(play, hit, (victim, measured), rule=rule, less=soak, for_players=unmeasured)


def _strikes_left(attempt: Attempt) -> dict[int, tuple[Swing, ...]]:
    """One for each action, with any one weapon. Free play counts no actions."""
    scene, actor = attempt.scene, attempt.actor
    actions = len(actions_left(scene.spent_by(actor))) if scene.has_turn(actor) else 0
    weapons: dict[int, str | None] = {
        place: each.name for place, each in enumerate(actor.sheet.weapons) if each in actor.wielded
    }
    return {place: (Swing(weapon=name),) * actions for place, name in (weapons or {0: None}).items() if actions}


def _strike_again(play: Play, _swing: Swing) -> None:
    play.spend(play.actor, ACTION)
    attack(play)


ATTACK = Manoeuvre(
    "attack",
    "Strike",
    ACTION,
    attack_refusal,
    attack,
    targeted=True,
    rolls=True,
    variants=partial(each_weapon, "Strike"),
    from_inside=True,
)
FULL_ATTACK = full_attack(
    attack_refusal,
    _strikes_left,
    _strike_again,
    label=lambda _attempt: "Keep striking",
    price=lambda attempt: cost_of_the_rest(attempt.scene.spent_by(attempt.actor)),
)
