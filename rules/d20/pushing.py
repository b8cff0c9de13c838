"""Pushing a creature straight back."""

from rules.board.grid import Square, shifted
from rules.creature import Creature
from rules.movement import occupancy
from rules.scene import Scene


def away_from(pusher: Creature, target: Creature) -> Square:
    """One step. It is diagonal only if their spaces share no row and no column."""
    mine, theirs = pusher.space, target.space
    gap = mine.gap(theirs)
    middles = [2 * (theirs[axis] - mine[axis]) + theirs.width - mine.width for axis in (0, 1)]
    dx, dy = (((lead > 0) - (lead < 0)) * bool(apart or not any(gap)) for lead, apart in zip(middles, gap, strict=True))
    return dx, dy


def room_behind(scene: Scene, creature: Creature, step: Square, most: int, ignoring: str = "") -> list[Square]:
    """The positions that it can be pushed through, up to a wall or another creature."""
    path: list[Square] = []
    at = creature.at
    while len(path) < most and any(step) and not scene.carrier_of(creature):
        is_open = scene.ground.can_step(at, creature.sheet.width, step)
        if not is_open or occupancy.occupant(scene, creature, at := shifted(at, step), (ignoring,)):
            break
        path.append(at)
    return path
