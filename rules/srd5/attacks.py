"""Attack rolls and their damage."""

from dataclasses import replace

from rules import needs
from rules.abilities import Attack, Swing
from rules.actions import hits, swallowing
from rules.actions.full_attack import full_attack
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusals, waivable
from rules.creature import Creature
from rules.d20.checks import AttackRoll
from rules.dice import Expression, parse
from rules.hooks import Hit
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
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
    else:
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
    is_sure = (target.has("paralysed") or target.has("unconscious")) and scene.distance(attacker, target) <= 5
    critical_from = 1 if is_sure else weapon.threat if weapon else 20
    return AttackRoll(unwell(bonus).to(f"hit {target.name}"), defence, critical_from, cover.bonus)


def power_attack(play: Play, attack: Attack, ranged: bool) -> AttackRoll:
    bonus = Score.for_roll(play.actor, "attack", "attack").plus(attack.bonus, play.command.power or "")
    return attack_roll(play, bonus, None, ranged=ranged)


def strike(play: Play, goal: str | None, change: int = 0, *, vulnerable: bool = False, off_hand: bool = False) -> None:
    """With the command's weapon. One that is ``vulnerable`` is a silent takedown, and gives nobody away."""
    attacker, target, weapon = play.actor, play.target, sheet_of(play.actor).weapon(play.command.weapon)
    bonus = attack_bonus(attacker, weapon).plus(change, "in a multiattack")
    roll = attack_roll(play, bonus, weapon, ranged=bool(weapon and weapon.range))
    if not vulnerable:
        play.reveal(attacker)
    result = play.check(roll, goal, leads_on=bool(weapon and weapon.grab))
    with_what = f"with the {weapon.name}" if weapon else ""
    if result:
        critical, rule = result.threat, "critical" if result.threat else "attack"
        play.record(attacker, "hits", target, with_what, ", critically" * critical, rule=rule)
        wound(play, target, weapon, critical=critical, vulnerable=vulnerable, off_hand=off_hand)
    elif result.on_shield and (shield := shield_against(play.scene, target, attacker)):
        play.record(attacker, "misses", target, with_what, "and hits the body shield,", shield, rule="shield")
        wound(play, shield, weapon, off_hand=off_hand)
    else:
        play.record(attacker, "misses", target, with_what, rule="attack")


def wound(
    play: Play,
    victim: Creature,
    weapon: Weapon | None,
    *,
    critical: bool = False,
    vulnerable: bool = False,
    off_hand: bool = False,
) -> None:
    """A critical hit rolls every die twice, and adds the rest once."""
    attacker = play.actor
    if weapon and weapon.harmless:
        hits.follow_up(play, Hit(attacker, victim, weapon, 0))
        return
    dice = parse(weapon.damage if weapon else "1")
    bonus = Score(attacker, f"{weapon.name if weapon else 'unarmed'} damage").with_effects("damage")
    bonus = bonus.plus(strength(attacker), "Strength", when=not weapon)
    bonus = bonus.plus(-dice.constant, "second light weapon", when=off_hand and dice.terms and dice.constant > 0)
    bonus = hits.with_extras(play, bonus, weapon)
    if critical:
        bonus = replace(bonus, modifiers=(*bonus.modifiers, *(each for each in bonus.modifiers if each.rolled)))
        dice += Expression(dice.terms, 0)

    def taken(total: int) -> int:
        return max(0, total) * (3 if vulnerable else 2) // 2

    points = taken(play.damage(victim, bonus, dice, taken))
    words = (attacker, f"deals {points} damage to", victim, ", with half as much again for the takedown" * vulnerable)
    hits.land(play, Hit(attacker, victim, weapon, points, critical), words, rule="attack")


def _variants(attempt: Attempt) -> Variants:
    for label, command in each_weapon("Attack", attempt):
        is_extra = turn.is_light_extra(Attempt(attempt.scene, command))
        yield f"Extra attack with {command.weapon}" if is_extra else label, command


def _single(play: Play) -> None:
    off_hand = turn.is_light_extra(play)
    if not off_hand:
        turn.note_attack(play, play.command.weapon)
    with aimed_anew(play) as goal:
        strike(play, goal, off_hand=off_hand)


def _price(attempt: Attempt) -> str:
    if turn.is_light_extra(attempt):
        return turn.BONUS_ACTION
    return turn.price_of_an_attack(attempt, attempt.command.weapon)


def _swing(play: Play, swing: Swing) -> None:
    play.aftermath(_pay)  # No roll depends on it, and without it one swing's odds serve for the next.
    weapon = sheet_of(play.actor).weapon(swing.weapon)
    own = weapon.attack if weapon else strength(play.actor) + sheet_of(play.actor).proficiency
    with aimed_anew(play) as goal:
        strike(play, goal, 0 if swing.bonus is None else swing.bonus - own)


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
    variants=_variants,
    price=_price,
    counts_as=lambda attempt: turn.which_attack(attempt, _price(attempt)),
    from_inside=True,
)
FULL_ATTACK = full_attack(
    _refusal,
    lambda attempt: turn.routines_left(attempt.scene, attempt.actor),
    _swing,
    label=lambda attempt: "Remaining attacks" if turn.has_attacked(attempt) else "All attacks",
    price=lambda attempt: FREE if turn.has_attacked(attempt) else turn.ACTION,
)
