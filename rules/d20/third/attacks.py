"""An attack, from its roll to its damage. A game says what its grapple does to one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.abilities import Attack
from rules.actions import hits, swallowing
from rules.actions.flanking import flanks
from rules.creature import Creature
from rules.d20.checks import NO_THREAT, AttackRoll
from rules.d20.third.numbers import attack_bonus, sheet_of, strength
from rules.d20.third.sheet import Weapon
from rules.dice import parse
from rules.hooks import Hit
from rules.play import Play
from rules.scene import Scene
from rules.score import Score
from rules.specialities.riding.states import rides
from rules.specialities.riding.straying import real_target
from rules.specialities.stealth.cover import cover_against, shield_against
from rules.specialities.stealth.states import is_exposed

INCREMENTS = 10
CHARGING = "charging"
EDGE = 2
"""What stands for a die gained or lost in Stormchaser."""


class Blow(NamedTuple):
    """How an attack is made."""

    weapon: Weapon | None = None
    modifier: tuple[int, str] = (0, "")
    ranged: bool = False
    touch: bool = False
    nonlethal: bool = False
    vulnerable: bool = False


@dataclass(frozen=True, kw_only=True)
class Attacks:
    hampered: Callable[[Scene, Creature, Weapon | None], str]
    """Why a grapple puts the attacker at -4, if it does."""
    defence: Callable[[Scene, Creature, Creature, Blow], Score]
    """The second creature's AC against the first, before being prone, charging or behind a shield."""
    stray: Callable[[Play, Creature, Creature, Blow], Creature] = lambda _play, _attacker, aim, _blow: aim
    """Whom the attack is really rolled against, for a reason other than a ride."""
    is_nonlethal: Callable[[Creature, str | None], bool] = lambda _attacker, _weapon_name: False
    prepare: Callable[[Play, Blow], Blow | None] = lambda _play, blow: blow
    """Whatever the game puts before the actor's own attack, which may change or stop it."""

    def blow(self, attacker: Creature, weapon_name: str | None, modifier: tuple[int, str] = (0, "")) -> Blow:
        weapon, nonlethal = sheet_of(attacker).weapon(weapon_name), self.is_nonlethal(attacker, weapon_name)
        return Blow(weapon, modifier, ranged=bool(weapon and weapon.range), nonlethal=nonlethal)

    def opportunity_attack(self, play: Play, attacker: Creature, target: Creature) -> None:
        self.strike(play, attacker, target, self.ready_blow(play.scene, attacker))

    def ready_blow(self, scene: Scene, attacker: Creature) -> Blow:
        weapon = scene.ready_weapon(attacker)
        return self.blow(attacker, weapon.name if weapon else None)

    def power_attack(self, play: Play, attack: Attack, ranged: bool) -> AttackRoll:
        bonus = Score.for_roll(play.actor, "attack", "attack").plus(attack.bonus, play.command.power or "")
        return self.roll(play.scene, bonus, play.target, Blow(ranged=ranged, touch=attack.touch))

    def roll(self, scene: Scene, bonus: Score, target: Creature, blow: Blow) -> AttackRoll:
        """With all that the state of the two adds to ``bonus`` and to AC, and no threat of a critical hit."""
        attacker, weapon = bonus.owner, blow.weapon
        assert attacker, "the bonus is the attacker's"
        hampered, cover = self.hampered(scene, attacker, weapon), cover_against(scene, target, attacker)
        bonus = (
            bonus.plus(-4, hampered, when=hampered)
            .plus(-4, "at its own rider", when=rides(scene, target, attacker))
            .plus(-2 * weapon.extra_increments(scene.distance(attacker, target)) if weapon else 0, "range")
            .plus(-4, "prone", when=not blow.ranged and attacker.has("prone"))
            .plus(2, "flanking", when=not blow.ranged and flanks(scene, attacker, target, weapon))
            .plus(EDGE, "target keeps up a stealth grapple", when=is_exposed(scene, target, attacker))
            .plus(*blow.modifier)
            .to(f"hit {target.name}")
        )
        defence = swallowing.inner_defence(scene, attacker, target) or (
            self.defence(scene, attacker, target, blow)
            .plus(4 if blow.ranged else -4, "prone", when=target.has("prone"))
            .plus(-2, CHARGING, when=CHARGING in target.marks)
            .plus(cover.bonus, cover.name)
        )
        return AttackRoll(bonus, defence, NO_THREAT, cover.bonus)

    def strike(self, play: Play, attacker: Creature, aim: Creature, blow: Blow, goal: str | None = None) -> bool:
        """Returns whether it hurt the one it was aimed at."""
        play.reveal(attacker)
        weapon, target = blow.weapon, real_target(play, attacker, self.stray(play, attacker, aim, blow))
        aboard = rides(play.scene, attacker, target)
        threat = (weapon.threat if weapon else 20) - aboard
        roll = self.roll(play.scene, attack_bonus(attacker, weapon), target, blow)
        bonus = roll.bonus.noting(f"critical threat on {threat}–20 from aboard", when=aboard)
        goal = goal and (goal if target.id == aim.id else f"{goal} {target.name} instead")
        result = play.check(replace(roll, bonus=bonus, threat=threat), goal, leads_on=bool(weapon and weapon.grab))
        with_what = f"with the {weapon.name}" if weapon else ""
        if result.on_shield and (shield := shield_against(play.scene, target, attacker)):
            play.record(attacker, "misses", target, with_what, "and hits the body shield,", shield, rule="shield")
            wound(play, attacker, shield, blow)
            return False
        play.record(attacker, "hits" if result else "misses", target, with_what, rule="attack")
        if result:
            times = _multiplier(play, attacker, target, replace(roll, bonus=bonus), blow) if result.threat else 1
            wound(play, attacker, target, blow, times)
        return bool(result) and target.id == aim.id and not (weapon and weapon.harmless)


def _multiplier(play: Play, attacker: Creature, target: Creature, roll: AttackRoll, blow: Blow) -> int:
    """For a hit that threatens to be critical."""
    if blow.weapon and blow.weapon.harmless:
        return 1
    critical = play.check(replace(roll, bonus=roll.bonus.to("confirm a critical hit")))
    verdict = "confirms" if critical else "fails to confirm"
    play.record(attacker, f"{verdict} a critical hit on", target, rule="critical")
    return 1 if not critical else blow.weapon.multiplier if blow.weapon else 2


def wound(play: Play, attacker: Creature, victim: Creature, blow: Blow, times: int = 1) -> None:
    """The damage of a hit, and all that follows one."""
    if blow.weapon and blow.weapon.harmless:
        hits.follow_up(play, Hit(attacker, victim, blow.weapon, 0))
        return
    points = roll_damage(play, attacker, victim, blow, times)
    hit = Hit(attacker, victim, blow.weapon, points, critical=times > 1, nonlethal=blow.nonlethal)
    hits.land(play, hit, dealing(attacker, victim, points, blow), rule="attack")


def dealing(attacker: Creature, victim: Creature, points: int, blow: Blow) -> tuple[str | Creature, ...]:
    why = ", with half as much again for vulnerability" if blow.vulnerable else ""
    return attacker, f"deals {points} {'nonlethal ' * blow.nonlethal}damage to", victim, why


def roll_damage(play: Play, attacker: Creature, victim: Creature, blow: Blow, times: int = 1) -> int:
    """A weapon's damage is a total from the sheet, and unarmed adds Strength. A critical hit repeats no bonus dice."""
    weapon = blow.weapon
    bonus = Score(attacker, f"{weapon.name if weapon else 'unarmed'} damage")
    bonus = bonus.plus(strength(attacker) * times, "Strength", when=weapon is None)
    for effect in Score(attacker, "").with_effects("damage").modifiers:
        bonus = bonus.plus_rolled(effect.rolled, effect.label).plus(effect.amount * times, effect.label)
    dice = parse(weapon.damage if weapon else sheet_of(attacker).unarmed_damage).times(times)

    def taken(total: int) -> int:
        return max(1, total) * (3 if blow.vulnerable else 2) // 2

    return taken(play.damage(victim, hits.with_extras(play, bonus, weapon), dice, taken))
