"""What every attack shares: the dice that it gains and loses, its cost to later attacks, and the end of hiding."""

from collections.abc import Callable

from rules.abilities import Attack
from rules.actions import powers
from rules.creature import Creature
from rules.play import Check, Play, unresisted
from rules.scene import Scene
from rules.score import Score
from rules.specialities.riding import states as riding
from rules.specialities.stealth.hiding import noticed
from rules.specialities.stealth.states import is_exposed
from rules.stormchaser.facing import gains_flanking
from rules.stormchaser.numbers import unarmed, weapon_skill
from rules.stormchaser.pools import pool_check
from rules.stormchaser.sheet import RANKS, Weapon
from rules.stormchaser.states import is_restrained

ATTACKED = "attacked"


def counted(perform: Callable[[Play], None]) -> Callable[[Play], None]:
    """However many rolls it makes, an action is one attack."""

    def attack(play: Play) -> None:
        perform(play)
        play.spend(play.actor, ATTACKED)

    return attack


def attack_action(perform: Callable[[Play], None]) -> Callable[[Play], None]:
    return counted(noticed(perform))


def attack_pool(play: Play, weapon: Weapon | None = None, *, grappling: bool = False) -> Score:
    """The actor's pool against the target, who notices the actor from here on."""
    skill = weapon_skill(play.known[play.actor.id], weapon)
    return _aimed(play, skill.pool_for("attack", "grapple") if grappling else skill.pool, weapon)


def power_pool(play: Play, attack: Attack) -> Score:
    name = play.command.power or ""
    pool = Score.for_roll(play.actor, f"{name} pool", "attack").plus_dice(attack.rank, RANKS[attack.rank].lower())
    return _aimed(play, pool.plus(attack.bonus, name), None)


def use_power(play: Play) -> None:
    """One that rolls to hit is one attack, however many it is aimed at."""
    powers.POWER.perform(play)
    if play.power and isinstance(play.power.test, Attack):
        play.spend(play.actor, ATTACKED)


def _aimed(play: Play, pool: Score, weapon: Weapon | None) -> Score:
    pool = _pool(play.known, pool, play.known[play.actor.id], play.known[play.target.id], weapon)
    play.reveal(play.actor, to=play.target)
    return pool


def grapple_roll(play: Play, against: Score | None = None, *, choking: bool = False) -> Check[object]:
    """The unarmed pool, against the target's unarmed score unless stated."""
    larger = play.target.size - play.actor.size
    pool = (
        attack_pool(play, grappling=True)
        .plus_dice(1, "smaller target", when=larger < 0)
        .plus_dice(-1, "larger target", when=larger > 0)
        .plus_dice(-1, "choke hold", when=choking)
    )
    return unresisted(play.target) or pool_check(pool, against or unarmed(play.target).score)


def _pool(scene: Scene, pool: Score, attacker: Creature, target: Creature, weapon: Weapon | None) -> Score:
    holders = {grip.holder for grip in scene.grips_on(attacker)}
    hold = scene.grip(target, attacker)
    entangled = scene.grips_on(target) or scene.grips_on_victims(target) or (hold and not hold.hangs_on)
    distance = scene.distance(attacker, target)
    pool = (
        pool.plus_dice(1, "target keeps up a stealth grapple", when=is_exposed(scene, target, attacker))
        .plus_dice(-scene.spent_by(attacker).count(ATTACKED), "earlier attacks this turn")
        .plus_dice(1, "hidden from the target", when=attacker.is_hidden_from(target))
        .plus_dice(1, "target restrained", when=is_restrained(scene, target))
        .plus_dice(1, "target incapacitated", when=target.incapacitated)
        .plus_dice(-1, "restrained", when=is_restrained(scene, attacker))
        .plus_dice(-1, "grappled by another", when=holders and target.id not in holders)
        .plus_dice(-1, "weapon not light, target in a grapple", when=weapon and weapon.unwieldy and entangled)
        .plus_dice(-1, "prone", when=attacker.has("prone"))
        .plus_dice(1 if distance <= 5 else -1, "target prone", when=target.has("prone"))
        .plus_dice(1, "flanking", when=gains_flanking(scene, attacker, target, weapon))
    )
    for edge in riding.edges(scene, attacker, target):
        pool = pool.plus_dice(*edge)
    if weapon is None or weapon.range is None:
        return pool
    crowded = any(
        scene.distance(attacker, enemy) <= 5 and not enemy.incapacitated and not attacker.is_hidden_from(enemy)
        for enemy in scene.enemies_of(attacker)
        if enemy.id not in scene.swallowers
    )
    return pool.plus_dice(-weapon.extra_increments(distance), "range").plus_dice(-1, "enemy close by", when=crowded)
