"""Attack rolls and their damage."""

from dataclasses import replace
from functools import partial

from rules import needs
from rules.abilities import Attack, Swing
from rules.actions import hits, swallowing
from rules.actions.full_attack import full_attack
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Command, Refusals, waivable
from rules.creature import Creature
from rules.d20.checks import NO_THREAT, AttackRoll
from rules.dice import Expression, parse
from rules.hooks import Hit
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.score import Score
from rules.specialities.riding.straying import aimed_anew
from rules.specialities.stealth.cover import cover_against, shield_against
from rules.srd5 import turn
from rules.srd5.edges import attack_edges, helper_of, helping_against
from rules.srd5.numbers import armor_class, attack_bonus, sheet_of, strength, unwell
from rules.srd5.sheet import Weapon


def _refusal(attempt: Attempt) -> Refusals:
    scene, attacker, target = attempt.scene, attempt.actor, attempt.target
    yield from needs.attack_weapon(attempt)
    weapon = sheet_of(attacker).weapon(attempt.command.weapon)
    if weapon and weapon.range:
        if scene.distance(attacker, target) > (longest := weapon.long_range or 4 * weapon.range):
            yield waivable(f"{target.name} is beyond the weapon's longest range, {longest} ft.")
        yield from needs.clear_line(attempt)
    elif not scene.grip(target, attacker):
        yield from needs.reach(attempt, weapon)


def attack_roll(play: Play, bonus: Score, weapon: Weapon | None, *, ranged: bool) -> AttackRoll:
    """The actor's on the target, which uses up any help with it."""
    scene, attacker, target = play.scene, play.actor, play.target
    for edge in attack_edges(scene, attacker, target, weapon, ranged=ranged):
        bonus = bonus.with_edge(*edge)
    if helper := helper_of(scene, attacker, target):
        play.change(helper, marks=helper.marks - {helping_against(target)})
    cover = cover_against(scene, target, attacker)
    defence = swallowing.inner_defence(scene, attacker, target) or armor_class(target).plus(cover.bonus, cover.name)
    return AttackRoll(unwell(bonus).to(f"hit {target.name}"), defence, NO_THREAT, cover.bonus)


def power_attack(play: Play, attack: Attack, ranged: bool) -> AttackRoll:
    bonus = Score.for_roll(play.actor, "attack", "attack").plus(attack.bonus, play.command.power or "")
    return attack_roll(play, bonus, None, ranged=ranged)


def strike(play: Play, goal: str | None, change: int = 0, *, vulnerable: bool = False) -> None:
    """With the command's weapon. One that is ``vulnerable`` is a silent takedown, and gives nobody away."""
    attacker, target, weapon = play.actor, play.target, sheet_of(play.actor).weapon(play.command.weapon)
    bonus = attack_bonus(attacker, weapon).plus(change, "in a multiattack")
    roll = attack_roll(play, bonus, weapon, ranged=bool(weapon and weapon.range))
    if not vulnerable:
        play.reveal(attacker)
    result = play.check(
        replace(roll, threat=weapon.threat if weapon else 20), goal, leads_on=bool(weapon and weapon.grab)
    )
    with_what = f"with the {weapon.name}" if weapon else ""
    if result:
        is_sure = (target.has("paralysed") or target.has("unconscious")) and play.scene.distance(attacker, target) <= 5
        critical = result.threat or is_sure
        play.record(
            attacker, "hits", target, with_what, ", critically" * critical, rule="critical" if critical else "attack"
        )
        wound(play, target, weapon, critical=critical, vulnerable=vulnerable)
    elif result.on_shield and (shield := shield_against(play.scene, target, attacker)):
        play.record(attacker, "misses", target, with_what, "and hits the body shield,", shield, rule="shield")
        wound(play, shield, weapon)
    else:
        play.record(attacker, "misses", target, with_what, rule="attack")


def wound(
    play: Play, victim: Creature, weapon: Weapon | None, *, critical: bool = False, vulnerable: bool = False
) -> None:
    """A critical hit rolls every die twice, and adds the rest once."""
    attacker = play.actor
    if weapon and weapon.harmless:
        hits.follow_up(play, Hit(attacker, victim, weapon, 0))
        return
    bonus = Score(attacker, f"{weapon.name if weapon else 'unarmed'} damage").plus(
        strength(attacker), "Strength", when=not weapon
    )
    bonus, dice = hits.with_extras(play, bonus.with_effects("damage"), weapon), parse(weapon.damage if weapon else "1")
    if critical:
        bonus = replace(bonus, modifiers=(*bonus.modifiers, *(each for each in bonus.modifiers if each.rolled)))
        dice += Expression(dice.terms, 0)

    def taken(total: int) -> int:
        return max(0, total) * (3 if vulnerable else 2) // 2

    points, why = (
        taken(play.damage(victim, bonus, dice, taken)),
        ", with half as much again for the takedown" * vulnerable,
    )
    hits.land(
        play,
        Hit(attacker, victim, weapon, points, critical),
        (attacker, f"deals {points} damage to", victim, why),
        rule="attack",
    )


def opportunity_attack(play: Play, attacker: Creature, target: Creature) -> None:
    """The odds of an action suppose that its actor comes through."""
    weapon = play.scene.ready_weapon(attacker)

    def react(play: Play) -> None:
        with play.acting(Command("attack", attacker.id, target.id, weapon.name if weapon else None)), aimed_anew(play):
            strike(play, None)

    play.aftermath(react)


def _attack(play: Play, change: int = 0) -> None:
    with aimed_anew(play) as goal:
        strike(play, goal, change)


def _single(play: Play) -> None:
    turn.note_attack(play, play.command.weapon)
    _attack(play)


def _price(attempt: Attempt) -> str:
    return turn.price_of_an_attack(attempt, attempt.command.weapon)


def _swing(play: Play, swing: Swing) -> None:
    play.aftermath(_pay)  # No roll depends on it, and without it one swing's odds serve for the next.
    weapon = sheet_of(play.actor).weapon(swing.weapon)
    _attack(play, swing.bonus - weapon.attack if weapon and swing.bonus is not None else 0)


def _pay(play: Play) -> None:
    if not turn.has_attacked(play):
        play.spend(play.actor, turn.ACTION)
    turn.note_attack(play, play.command.weapon)


ATTACK = Manoeuvre(
    "attack",
    "Attack",
    turn.ACTION,
    _refusal,
    _single,
    targeted=True,
    rolls=True,
    variants=partial(each_weapon, "Attack"),
    price=_price,
    from_inside=True,
)
FULL_ATTACK = full_attack(
    _refusal,
    lambda attempt: turn.routines_left(attempt.scene, attempt.actor),
    _swing,
    label=lambda attempt: "Remaining attacks" if turn.has_attacked(attempt) else "All attacks",
    price=lambda attempt: FREE if turn.has_attacked(attempt) else turn.ACTION,
)
