"""What every hit shares: the damage that comes on top of its weapon's, and all that follows the damage."""

from rules.engine import health
from rules.hooks import Hit
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.score import Score
from rules.sheet import Weapon


def with_extras(play: Play, damage: Score, weapon: Weapon | None) -> Score:
    """Adds the weapon's extra dice and the extra damage that is switched on. A critical hit repeats neither."""
    attacker = damage.owner
    assert attacker, "the damage is the attacker's"
    if weapon:
        damage = damage.plus_rolled(weapon.extra_dice, f"{weapon.name}'s extra dice")
    for each in attacker.sheet.extra_damage:
        if attacker.id == play.command.actor and each.name in play.command.extra_damage:
            damage = damage.plus_rolled(each.damage, each.name)
    return damage


def land(
    play: Play, hit: Hit, words: health.Words, *, rule: str, less: Score | None = None, for_players: str | None = None
) -> None:
    if hit.nonlethal:
        health.bruise(play, hit.victim, hit.points, words, rule=rule)
    else:
        health.hurt(
            play, hit.victim, hit.points, words, rule=rule, critical=hit.critical, less=less, for_players=for_players
        )
    follow_up(play, hit)


def follow_up(play: Play, hit: Hit) -> None:
    for follow in ruleset_of(play.scene).on_hit:
        follow(play, hit)
