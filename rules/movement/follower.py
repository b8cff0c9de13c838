"""Where one dragged creature can go when its mover takes a step."""

from collections.abc import Collection, Iterator
from functools import cache

from rules.board.grid import Space, Square, nearness, offset, shifted
from rules.creature import Creature
from rules.movement import occupancy
from rules.scene import Scene


class Follower:
    """Its answers hold for any creature of the same size, space, side and ``reach``, wherever the others are."""

    def __init__(
        self, scene: Scene, creature: Creature, mover: Creature, together: Collection[str], *, trailing: bool
    ) -> None:
        self._scene, self._creature, self._together, self._trailing = scene, creature, together, trailing
        self._width, self._mover = creature.sheet.width, mover.sheet
        self._beside = range(-self._width, self._mover.width + 1)
        grip = scene.grip(mover, creature)
        self.reach = scene.grip_reach(grip) if grip else scene.reach_of(mover)
        self._open: dict[Square, bool] = {}
        self._clear: dict[Square, bool] = {}
        self._lines: dict[tuple[Square, Square], bool] = {}
        self._behind: dict[tuple[Square, Square], list[Square]] = {}

    def same_step(self, at: Square, start: Square, to: Square) -> Square | None:
        """Where it gets by copying the mover's step from ``start``, if it can."""
        dx, dy = step = to[0] - start[0], to[1] - start[1]
        same = at[0] + dx, at[1] + dy
        can_step = step in self._scene.ground.steps(at, self._width) and self._can_pass(same)
        return same if can_step and (not self._trailing or self._in_sight(same, to)) else None

    def places_behind(self, at: Square, start: Square, to: Square) -> Iterator[Square]:
        """The fitting places that cover a square which the mover has just left, and are not beyond a wall.

        The nearest to ``at`` come first.
        """
        places = self._behind.get((start, to))
        if places is None:
            covering = _covering(offset(start, to), self._mover.width, self._width)
            places = self._behind[start, to] = [
                place for each in covering if self._suits(place := shifted(start, each), to)
            ]
        for place in sorted(places, key=lambda place: nearness(at, place)):
            if self._scene.ground.can_shift(at, self._width, place):
                yield place

    def can_stop(self, at: Square, mover_at: Square) -> bool:
        return not occupancy.occupant(self._scene, self._creature, at, self._together) and self._in_sight(at, mover_at)

    def _suits(self, at: Square, mover_at: Square) -> bool:
        scene, space = self._scene, Space(*at, self._width)
        return (
            self._can_pass(at)
            and scene.ground.fits(space)
            and scene.spans(self.reach, Space(*mover_at, self._mover.width), space)
        )

    def _can_pass(self, at: Square) -> bool:
        if at not in self._open:
            self._open[at] = not occupancy.blocker(self._scene, self._creature, at, self._together)
        return self._open[at]

    def _in_sight(self, at: Square, mover_at: Square) -> bool:
        """A wall between holder and held would end the grip."""
        if at not in self._clear:
            self._clear[at] = self._scene.ground.is_clear(Space(*at, self._width))
        if self._clear[at] and at[0] - mover_at[0] in self._beside and at[1] - mover_at[1] in self._beside:
            return True
        clear = self._lines.get((at, mover_at))
        if clear is None:
            spaces = Space(*mover_at, self._mover.width), Space(*at, self._width)
            clear = self._lines[at, mover_at] = self._scene.ground.has_line(*spaces)
        return clear


@cache
def _covering(step: Square, mover_width: int, width: int) -> frozenset[Square]:
    """The positions that cover a square which a mover at the origin leaves by this step."""
    left = set(Space(0, 0, mover_width).squares()) - set(Space(*step, mover_width).squares())
    return frozenset(offset(corner, square) for square in left for corner in Space(0, 0, width).squares())
