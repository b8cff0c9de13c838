"""The rolls that 3.5 supplies to the shared rules: for grabs and powers, and for what it borrows."""

from rules.d20 import abilities
from rules.d20.third import specialities
from rules.d20.third.numbers import saving_throw
from rules.hooks import Rolls, Stealth
from rules.play import Play
from rules.srd35.attacks import ATTACKS
from rules.srd35.grips import checks, starting
from rules.srd35.numbers import rider_check
from rules.srd35.states import PINNED, is_grappling
from rules.srd35.turn import later_attack


def _grapple_roll(play: Play, goal: str, *, choking: bool = False, leads_on: bool = False) -> bool:
    bonus = specialities.with_stealth(play, checks.own_check(play), choking=choking)
    return bool(play.check(checks.against_target(play, bonus), goal, leads_on=leads_on))


ROLLS = Rolls(
    can_grab=lambda holder, held: held.size < holder.size,
    seize=starting.seize,
    save=saving_throw,
    power_attack=ATTACKS.power_attack,
)
RIDING = specialities.riding_with(rider_check, is_grappling)
STEALTH = Stealth(
    roll=_grapple_roll,
    won=checks.won,
    can_grab=starting.start_refusal,
    grabbed=lambda play: play.aftermath(starting.move_in),
    takedown=lambda play: specialities.takedown(ATTACKS, play, later_attack(play)),
    hide=specialities.hide,
    tighter={PINNED: "pin"},
    covers=(4, 8),
    hold_up=abilities.hold_up,
    endure=abilities.endure,
)
