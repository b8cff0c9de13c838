"""The rolls that d20r supplies to the shared rules for grabs and powers."""

from rules.abilities import Attack, Grab
from rules.actions import grabbing
from rules.creature import Creature
from rules.d20.checks import NO_THREAT, AttackRoll, saving_throw
from rules.d20r.attacks import attack_roll
from rules.d20r.grips import wrestling
from rules.d20r.numbers import save
from rules.d20r.states import GRAPPLED, HELD, PINNED
from rules.hooks import Rolls
from rules.play import Play
from rules.score import Score


def _seize(play: Play, grab: Grab) -> None:
    """A free hold, with its free grapple."""
    if (play.grip and play.grip.stage != HELD) or not grabbing.wants_to(play):
        return
    if play.grip or wrestling.take_hold(play, limb=play.command.weapon or "", leads_on=True):
        wrestling.grapple(play, PINNED if grab.restrains else GRAPPLED)


def _save(creature: Creature, key: str, dc: Score, purpose: str) -> AttackRoll:
    return saving_throw(save(creature, key).to(purpose), dc)


def _power_attack(play: Play, attack: Attack, ranged: bool) -> AttackRoll:
    bonus = Score.for_roll(play.actor, "attack", "attack").plus(attack.bonus, play.command.power or "")
    return attack_roll(play.scene, bonus, play.target, None, NO_THREAT, ranged=ranged)


ROLLS = Rolls(
    can_grab=lambda holder, held: held.size < holder.size, seize=_seize, save=_save, power_attack=_power_attack
)
