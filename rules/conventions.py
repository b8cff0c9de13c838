"""The small rules that games state differently. The defaults are those of the 3.5 family."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.board.size import Size
from rules.creature import CONDITIONS, Creature

MOVING, LEAVING_REACH, STANDING_UP, SHOOTING = "moving", "leaving reach", "standing up", "shooting"


def _far_apart_in_size(mover: Creature, enemy: Creature) -> bool:
    return abs(mover.size - enemy.size) >= 3


@dataclass(frozen=True, kw_only=True)
class Conventions:
    conditions: tuple[str, ...] = CONDITIONS
    """Those that the GM or a power can give. A game adds its own to the five that the shared rules know."""
    reach: Callable[[Size], int] = lambda size: size.reach
    """Feet, unless a sheet or a weapon states its own."""
    equal_diagonals: bool = False
    may_pass: Callable[[Creature, Creature], bool] = _far_apart_in_size
    """Whether the first can go through the second, an enemy that is on its guard."""
    provoking: frozenset[str] = frozenset({MOVING, STANDING_UP, SHOOTING})
    """``MOVING`` is out of any threatened square, and ``LEAVING_REACH`` only out of the last."""
    grip_hands: int = 1
    """The hands that a grip takes. One made with a weapon's grab takes that limb or mouth instead."""
    pools: bool = False
    """Whether a bonus can be a number of dice, such as ``+1d``."""
    advantage: bool = False
    """Whether a bonus can be advantage or disadvantage."""
    shared_spaces: bool = False
    """Whether those in one grapple stand in each other's squares."""
    reaction: str = ""
    """The cost that is paid on anyone's turn, and that an opportunity attack uses up."""
    hard_to_pass: Callable[[Creature, Creature], bool] | None = None
    """Whether the second's space is difficult ground for the first."""
    local: bool = False
    """Whether the place, wounds and grips of a creature bear only on the options of those near it."""
