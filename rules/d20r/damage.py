"""Damage from weapons, bare hands and falls."""

from rules.creature import Creature
from rules.d20r.numbers import strength, unarmed_damage
from rules.d20r.sheet import Weapon
from rules.dice import parse
from rules.play import Play
from rules.score import Score


def deal_damage(
    play: Play, attacker: Creature, victim: Creature, weapon: Weapon | None, rule: str, times: int = 1
) -> None:
    """A weapon's damage is a total from the sheet. Unarmed damage adds Strength. Either is at least 1."""
    bonus = Score(attacker, f"{weapon.name if weapon else 'unarmed'} damage")
    bonus = bonus.plus(strength(attacker) * times, "Strength", when=weapon is None)
    dice = parse(weapon.damage if weapon else unarmed_damage(attacker)).times(times)
    points = max(1, play.amount(bonus, dice))
    play.hurt(victim, points)
    play.record(attacker, f"deals {points} damage to", victim, rule=rule)


def fall(play: Play, creature: Creature, d6s: int, rule: str) -> None:
    play.give(creature, "prone")
    if d6s:
        points = play.amount(Score(creature, "falling damage"), parse(f"{d6s}d6"))
        play.hurt(creature, points)
        play.record(creature, f"takes {points} falling damage", rule=rule)
