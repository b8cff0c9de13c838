"""What grappling, nonlethal damage and empty hands do to an attack."""

from collections.abc import Sequence
from dataclasses import replace

from rules import needs
from rules.abilities import Swing
from rules.actions.opportunity import takes_opportunity
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.d20.third.attacks import INCREMENTS, Attacks, Blow
from rules.d20.third.full_attack import AttackAction
from rules.d20.third.numbers import armor_class, attack_bonus, usual_attack_bonus
from rules.d20.third.sheet import Weapon
from rules.d20.third.swings import Swings
from rules.engine.lots import PercentRoll, RandomPick
from rules.engine.settle import settle
from rules.movement.threats import OPPORTUNITY_TAKEN, Threats
from rules.play import Play
from rules.ruleset import Variants
from rules.scene import Scene
from rules.score import Score
from rules.srd35.numbers import attacks_a_round, drop_to_no_dexterity, sheet_of, touch_armor_class
from rules.srd35.states import flat_footed, grip_between, is_grappling, pinners
from rules.srd35.turn import lowered

STRAY_SHOTS = "stray_shots"
_ASTRAY_IN_A_RUSH = 25


def _refusal(attempt: Attempt) -> Refusals:
    scene, attacker, target, weapon = attempt.scene, attempt.actor, attempt.target, attempt.weapon
    yield from needs.attack_weapon(attempt)
    if weapon and weapon.spare:
        yield Refusal(f"The {weapon.name} is only for raking.")
    if not is_grappling(scene, attacker):
        yield from needs.in_range(attempt, INCREMENTS)
        return
    is_inside = scene.swallower_of(attacker) is not None
    if not (is_inside or grip_between(scene, attacker, target)):
        yield Refusal(f"{attacker.name} is grappling, and can attack only an opponent in the grapple.")
    if weapon and weapon.unwieldy:
        yield Refusal(f"The {weapon.name} is not a light weapon, so is no use in a grapple.")
    if is_inside and weapon is None:
        yield Refusal("Cutting a way out takes a light or natural weapon.")
    if weapon and weapon.natural and attempt.command.action == "full-attack":
        yield waivable(f"{attacker.name} can attack with only one natural weapon while grappling.")


def _routines(scene: Scene, attacker: Creature) -> Sequence[Sequence[Swing]]:
    """The sheet's, then one from the base attack bonus for each weapon. A grapple allows only the latter."""
    listed = () if is_grappling(scene, attacker) else attacker.sheet.full_attacks
    taken = {swing.weapon for routine in listed for swing in routine}

    def by_base_attack(name: str | None, count: int) -> list[Swing]:
        best = usual_attack_bonus(attacker, name)
        return [Swing(weapon=name, bonus=max(-50, min(300, best - 5 * each))) for each in range(count)]

    most, weapons = attacks_a_round(attacker), (each for each in attacker.wielded if each.name not in taken)
    derived = [by_base_attack(each.name, 1 if each.natural else most) for each in weapons]
    has_natural_weapons = any(each.natural for each in attacker.wielded)
    return [*listed, *derived, by_base_attack(None, 1 if has_natural_weapons else most)]


def _hampered(scene: Scene, attacker: Creature, weapon: Weapon | None) -> str:
    return "grappling" if is_grappling(scene, attacker) and not (weapon and weapon.spare) else ""


def _defence(scene: Scene, attacker: Creature, target: Creature, blow: Blow) -> Score:
    if scene.swallowers.get(attacker.id) == target.id:
        hide = max(0, armor_class(target).total - touch_armor_class(target).total)
        return Score(target, "AC").plus(10, "from inside").plus(hide // 2, "half its armour")
    ac = (touch_armor_class if blow.touch else armor_class)(target, flat_footed=flat_footed(scene, target, attacker))
    pinned_by = [each.id for each in pinners(scene, target)]
    return (
        ac.plus(drop_to_no_dexterity(target), "Dexterity counts as 0", when=target.helpless or pinned_by)
        .plus(-4, "helpless", when=target.helpless and not blow.ranged)
        .plus(-4, "pinned", when=pinned_by and attacker.id not in pinned_by and not (target.helpless or blow.ranged))
        .plus(-2, "stunned", when=target.has("stunned"))
    )


def _stray(play: Play, attacker: Creature, aim: Creature, blow: Blow) -> Creature:
    scene, pair = play.scene, (play.command.actor, play.command.target)
    if play.command.action == "bull-rush" and aim.id in pair and attacker.id not in pair:
        other = play.target if aim.id == play.actor.id else play.actor
        roll = Score(attacker, "aim").noting(f"strays on {_ASTRAY_IN_A_RUSH} or less")
        if scene.distance(aim, other) <= 5:  # Otherwise the rusher is still running up.
            return _told(play, attacker, aim, other if play.check(PercentRoll(roll, _ASTRAY_IN_A_RUSH)) else aim)
    elif blow.ranged and STRAY_SHOTS in scene.house_rules and is_grappling(scene, aim):
        wrestlers = [each for each in scene if each.id in scene.grapple_of(aim) and is_grappling(scene, each)]
        if len(wrestlers) > 1 and attacker.id not in scene.grapple_of(aim):
            faces = ", ".join(f"{face} for {each.name}" for face, each in enumerate(wrestlers, 1))
            lot = Score(attacker, "shot into a grapple").noting(faces).to(f"see whom it goes at: {faces}")
            return _told(play, attacker, aim, wrestlers[play.check(RandomPick(lot, len(wrestlers)))])
    return aim


def _told(play: Play, attacker: Creature, aim: Creature, target: Creature) -> Creature:
    words = ("stays on", aim) if target.id == aim.id else ("goes at", target, "instead")
    play.record(attacker, "'s attack", *words, rule="astray")
    return target


def _is_nonlethal(attacker: Creature, weapon_name: str | None) -> bool:
    weapon = sheet_of(attacker).weapon(weapon_name)
    return weapon.nonlethal if weapon else not sheet_of(attacker).monk


def _prepare(play: Play, blow: Blow) -> Blow | None:
    """An unarmed attack provokes, unless its maker counts as armed."""
    actor = play.actor
    is_armed = blow.weapon or sheet_of(actor).has_trained_fists or any(each.natural for each in actor.wielded)
    return (
        blow if is_armed or is_grappling(play.scene, actor) or survives_reaching_in(play, "attacking unarmed") else None
    )


ATTACKS = Attacks(hampered=_hampered, defence=_defence, stray=_stray, is_nonlethal=_is_nonlethal, prepare=_prepare)


def is_fended_off(play: Play, by: str) -> bool:
    """The target's opportunity attack on the actor. Unlike others, it counts in the odds. Returns whether it hurt."""
    scene, provoker, enemy = play.scene, play.actor, play.target
    here = scene.presence(provoker)
    is_threatened = enemy.id in Threats(scene, provoker).at((here.x, here.y))
    if not (is_threatened and takes_opportunity(play, enemy, provoker, by)):
        return False
    play.mark(enemy, OPPORTUNITY_TAKEN)
    was_hurt = ATTACKS.strike(play, play.target, provoker, ATTACKS.ready_blow(scene, enemy))
    play.aftermath(settle)
    return was_hurt


def survives_reaching_in(play: Play, by: str) -> bool:
    """For an attack that the target's opportunity attack spoils only by felling or grabbing its maker."""
    was_grappling = is_grappling(play.scene, play.actor)
    play.apart(is_fended_off, by)
    return not play.actor.incapacitated and was_grappling >= is_grappling(play.scene, play.actor)


def touches(play: Play, weapon: Weapon | None = None) -> bool:
    play.reveal(play.actor)
    bonus = lowered(play, attack_bonus(play.actor, weapon)).named("touch attack")
    hit = play.check(ATTACKS.roll(play.scene, bonus, play.target, Blow(weapon, touch=True)), "touch", leads_on=True)
    play.record(play.actor, "touches" if hit else "fails to touch", play.target, rule=play.command.action)
    return bool(hit)


def _switched(play: Play, blow: Blow) -> Blow | None:
    is_free = blow.weapon is None and sheet_of(play.actor).has_trained_fists
    later, why = blow.modifier[0], f"striking to {'wound' if blow.nonlethal else 'subdue'}"
    modifier = blow.modifier if is_free else (later - 4, f"{why}, {blow.modifier[1]}" if later else why)
    return _prepare(play, blow._replace(nonlethal=not blow.nonlethal, modifier=modifier))


def _switch_refusal(attempt: Attempt) -> Refusals:
    yield from _refusal(attempt)
    if attempt.weapon and attempt.weapon.range:
        yield Refusal("Only a melee attack can change between lethal and nonlethal damage.")


def _switch_variants(attempt: Attempt) -> Variants:
    melee = [each.name for each in attempt.actor.wielded if not (each.range or each.harmless)]
    for name in (*melee, None):
        kind = "Lethal" if _is_nonlethal(attempt.actor, name) else "Nonlethal"
        yield f"{kind} blow {f'with {name}' if name else 'unarmed'}", replace(attempt.command, weapon=name)


ATTACK = AttackAction(ATTACKS, _refusal, Swings(_routines))
NONLETHAL = replace(
    AttackAction(replace(ATTACKS, prepare=_switched), _switch_refusal, ATTACK.swings).single,
    key="nonlethal",
    label="Nonlethal blow",
    variants=_switch_variants,
    from_inside=False,
    seldom=True,
)
