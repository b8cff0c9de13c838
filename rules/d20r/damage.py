"""Damage from weapons, bare hands and falls."""

from rules.actions import hits
from rules.creature import Creature
from rules.d20r.numbers import strength, unarmed_damage
from rules.d20r.sheet import Weapon
from rules.dice import parse
from rules.engine import health
from rules.play import Play
from rules.score import Score


def roll_damage(play: Play, attacker: Creature, victim: Creature, weapon: Weapon | None, times: int = 1) -> int:
    """A weapon's damage is a total from the sheet, and unarmed adds Strength. A critical hit repeats no bonus dice."""
    bonus = Score(attacker, f"{weapon.name if weapon else 'unarmed'} damage")
    bonus = bonus.plus(strength(attacker) * times, "Strength", when=weapon is None)
    for effect in Score(attacker, "").with_effects("damage").modifiers:
        bonus = bonus.plus_rolled(effect.rolled, effect.label).plus(effect.amount * times, effect.label)
    dice = parse(weapon.damage if weapon else unarmed_damage(attacker)).times(times)
    return _at_least_one(play.damage(victim, hits.with_extras(play, bonus, weapon), dice, _at_least_one))


def _at_least_one(total: int) -> int:
    return max(1, total)


def fall(play: Play, creature: Creature, d6s: int, rule: str) -> None:
    play.give(creature, "prone")
    if d6s:
        points = play.amount(Score(creature, "falling damage"), parse(f"{d6s}d6"))
        health.hurt(play, creature, points, (creature, f"takes {points} falling damage"), rule=rule)
