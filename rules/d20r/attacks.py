"""Attacks, and what a grapple or a ride does to them."""

from dataclasses import replace

from rules import needs
from rules.actions import hits, swallowing
from rules.actions.flanking import flanks
from rules.actions.opportunity import provoke_here
from rules.command import Attempt, Refusal, Refusals
from rules.conventions import SHOOTING
from rules.creature import Creature
from rules.d20.checks import NO_THREAT, AttackRoll
from rules.d20r.damage import roll_damage
from rules.d20r.grips.straying import real_target
from rules.d20r.numbers import armor_class, attack_bonus, sheet_of, usual_attack_bonus
from rules.d20r.sheet import Weapon
from rules.d20r.states import CHARGING, flat_footed, grapplers, pinners, rides
from rules.hooks import Hit
from rules.play import Play
from rules.scene import Scene
from rules.score import Score

_INCREMENTS = 10


def attack_refusal(attempt: Attempt) -> Refusals:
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
        yield from needs.in_range(attempt, _INCREMENTS)


def attack(play: Play, bonus: int | None = None) -> None:
    """``bonus`` is that of a swing of a full attack."""
    weapon = sheet_of(play.actor).weapon(play.command.weapon)
    if not (weapon and weapon.range) or provoke_here(play, play.actor, SHOOTING):
        change = 0 if bonus is None else bonus - usual_attack_bonus(play.actor, play.command.weapon)
        strike(play, play.actor, play.target, weapon, "hit", (change, "in a full attack"))


def opportunity_attack(play: Play, attacker: Creature, target: Creature) -> None:
    weapon = play.scene.ready_weapon(attacker)
    strike(play, attacker, target, sheet_of(attacker).weapon(weapon.name if weapon else None))


def strike(
    play: Play,
    attacker: Creature,
    aim: Creature,
    weapon: Weapon | None,
    goal: str | None = None,
    modifier: tuple[int, str] = (0, ""),
) -> None:
    play.reveal(attacker)
    target = real_target(play, attacker, aim)
    aboard = rides(play.scene, attacker, target)
    threat = (weapon.threat if weapon else 20) - aboard
    bonus = attack_bonus(attacker, weapon)
    roll = attack_roll(play.scene, bonus, target, weapon, threat, ranged=bool(weapon and weapon.range))
    roll = replace(
        roll, bonus=roll.bonus.plus(*modifier).noting(f"critical threat on {threat}–20 from aboard", when=aboard)
    )
    goal = goal and (goal if target.id == aim.id else f"{goal} {target.name} instead")
    blow = play.check(roll, goal, leads_on=bool(weapon and weapon.grab))
    play.record(
        attacker, "hits" if blow else "misses", target, f"with the {weapon.name}" if weapon else "", rule="attack"
    )
    if blow and weapon and weapon.harmless:
        hits.follow_up(play, Hit(attacker, target, weapon, 0))
        return
    times = 1
    if blow.threat:
        confirmation = replace(roll, bonus=roll.bonus.to("confirm a critical hit"))
        critical = play.check(replace(confirmation, threat=NO_THREAT))
        play.record(
            attacker,
            "confirms a critical hit on" if critical else "fails to confirm a critical hit on",
            target,
            rule="critical",
        )
        times = 1 if not critical else weapon.multiplier if weapon else 2
    if blow:
        points = roll_damage(play, attacker, target, weapon, times)
        hit = Hit(attacker, target, weapon, points, critical=times > 1)
        hits.land(play, hit, (attacker, f"deals {points} damage to", target), rule="attack")


def attack_roll(
    scene: Scene, bonus: Score, target: Creature, weapon: Weapon | None, threat: int, *, ranged: bool
) -> AttackRoll:
    """With all that the state of the two adds to ``bonus`` and to AC."""
    attacker = bonus.owner
    assert attacker, "the bonus is the attacker's"
    bonus = (
        bonus.plus(-4, "grappled", when=grapplers(scene, attacker))
        .plus(-4, "at its own rider", when=rides(scene, target, attacker))
        .plus(-2 * weapon.extra_increments(scene.distance(attacker, target)) if weapon else 0, "range")
        .plus(-4, "prone", when=not ranged and attacker.has("prone"))
        .plus(2, "flanking", when=not ranged and flanks(scene, attacker, target, weapon))
        .to(f"hit {target.name}")
    )
    return AttackRoll(
        bonus,
        swallowing.inner_defence(scene, attacker, target) or _defence(scene, attacker, target, ranged=ranged),
        threat,
    )


def _defence(scene: Scene, attacker: Creature, target: Creature, *, ranged: bool) -> Score:
    pinned_by = pinners(scene, target)
    return (
        armor_class(target, flat_footed=flat_footed(scene, target, against=attacker))
        .plus(-4, "pinned", when=pinned_by and attacker.id not in pinned_by)
        .plus(4 if ranged else -4, "prone", when=target.has("prone"))
        .plus(-2, CHARGING, when=CHARGING in target.marks)
    )
