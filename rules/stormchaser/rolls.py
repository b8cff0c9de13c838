"""The rolls that Stormchaser supplies to the shared rules for grabs and powers."""

from rules.abilities import Attack, Grab
from rules.actions import grabbing
from rules.creature import Creature
from rules.hooks import Rolls
from rules.play import Play
from rules.scene import Scene
from rules.score import Score
from rules.stormchaser.attacking import power_pool
from rules.stormchaser.grips import grappling
from rules.stormchaser.numbers import armour, defence
from rules.stormchaser.pools import PoolCheck, pool_check
from rules.stormchaser.states import GRAPPLED, RESTRAINED
from rules.stormchaser.strikes import defence_against


def _seize(play: Play, grab: Grab) -> None:
    """A free grapple, which belongs to the Strike and so counts as no further attack."""
    if play.grip is None and grabbing.wants_to(play):
        grappling.take_grip(play, RESTRAINED if grab.restrains else GRAPPLED, limb=play.command.weapon or "")


def _save(_scene: Scene, creature: Creature, key: str, dc: Score, purpose: str) -> PoolCheck:
    return pool_check(defence(creature, key).pool.to(purpose), dc)


def _power_attack(play: Play, attack: Attack, ranged: bool) -> PoolCheck:
    return pool_check(power_pool(play, attack), defence_against(play.scene, play.actor, play.target, ranged=ranged))


ROLLS = Rolls(
    can_grab=lambda holder, held: held.size - holder.size <= 1,
    seize=_seize,
    save=_save,
    power_attack=_power_attack,
    armour=armour,
)
