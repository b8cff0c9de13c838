"""The rolls that d20r supplies to the shared rules: for grabs and powers, for riding, and for borrowed holds."""

from functools import partial

from rules import needs
from rules.abilities import Grab
from rules.actions import grabbing
from rules.command import Attempt, Refusals
from rules.d20 import abilities
from rules.d20.third import specialities
from rules.d20.third.numbers import saving_throw
from rules.d20r.attacks import ATTACKS
from rules.d20r.grips import wrestling
from rules.d20r.numbers import grapple_check
from rules.d20r.states import GRAPPLED, HELD, PINNED, grapplers
from rules.hooks import Rolls, Stealth
from rules.play import Play, unresisted


def _seize(play: Play, grab: Grab) -> None:
    """A free hold, with its free grapple."""
    if (play.grip and play.grip.stage != HELD) or not grabbing.wants_to(play):
        return
    if play.grip or wrestling.take_hold(play, limb=play.command.weapon or "", leads_on=True):
        wrestling.grapple(play, PINNED if grab.restrains else GRAPPLED)


def _grapple_roll(play: Play, goal: str, *, choking: bool = False, leads_on: bool = False) -> bool:
    bonus = specialities.with_stealth(play, grapple_check(play.actor), choking=choking)
    check = unresisted(play.target) or wrestling.against_defence(play, "overpower", bonus=bonus)
    return bool(play.check(check, goal, leads_on=leads_on))


def _can_grab(attempt: Attempt) -> Refusals:
    yield from needs.new_grip(attempt)
    yield from wrestling.not_too_large(attempt, "grapple")


ROLLS = Rolls(
    can_grab=lambda holder, held: held.size < holder.size,
    seize=_seize,
    save=saving_throw,
    power_attack=ATTACKS.power_attack,
)
RIDING = specialities.riding_with(grapple_check, grapplers)
STEALTH = Stealth(
    roll=_grapple_roll,
    won=grabbing.won,
    can_grab=_can_grab,
    takedown=partial(specialities.takedown, ATTACKS),
    hide=specialities.hide,
    tighter={PINNED: "pin"},
    covers=(4, 8),
    hold_up=abilities.hold_up,
    endure=abilities.endure,
)
