"""Walking in d20r: the held stay within reach, and the much larger tow their holders."""

from rules.command import Attempt
from rules.d20r.states import tows
from rules.movement.group import Gait
from rules.specialities.stealth.states import dragged_by


def gait(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
    walker = attempt.actor
    holders = {grip: attempt.scene[grip.holder] for grip in attempt.scene.grips_on(walker)}
    towed = tuple(holder for holder in holders.values() if tows(walker, holder))
    leashes = tuple(grip for grip in holders if holders[grip] not in towed)
    return Gait(feet, provokes, dragged_by(attempt.scene, walker), trailing=True, towed=towed, leashes=leashes)
