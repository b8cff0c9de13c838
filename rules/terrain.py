"""The map as the rules see it: its edges, walls, doors, windows and difficult ground."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from rules.grid import DIRECTIONS, Space, Square, shifted
from rules.walls import Segment, Walls


@dataclass(frozen=True)
class Terrain:
    """Walls and closed doors stop feet, reach and arrows. Windows stop only feet."""

    columns: int = 20
    rows: int = 20
    walls: tuple[Segment, ...] = ()
    doors: tuple[Segment, ...] = ()
    windows: tuple[Segment, ...] = ()
    difficult: frozenset[Square] = frozenset()

    def contains(self, space: Space) -> bool:
        return 0 <= space.x <= self.columns - space.width and 0 <= space.y <= self.rows - space.width

    def clamp(self, space: Space) -> Square:
        """The nearest position at which the space is on the map."""
        return max(0, min(space.x, self.columns - space.width)), max(0, min(space.y, self.rows - space.width))

    def ground(self, open_doors: frozenset[Segment]) -> "Ground":
        """Keeps the latest, because doors seldom move and a Ground remembers its answers."""
        ground = self._latest.get(open_doors)
        if ground is None:
            closed = Walls(door for door in self.doors if door not in open_doors)
            ground = Ground(self, *self._fixtures, closed)
            self._latest.clear()
            self._latest[open_doors] = ground
        return ground

    @cached_property
    def _fixtures(self) -> tuple[Walls, Walls]:
        return Walls(self.walls), Walls(self.windows)

    @cached_property
    def _latest(self) -> dict[frozenset[Segment], "Ground"]:
        return {}


class Ground:
    """A terrain with each door open or closed."""

    _MOST_REMEMBERED = 4_000

    def __init__(self, terrain: Terrain, walls: Walls, windows: Walls, closed_doors: Walls) -> None:
        self._terrain = terrain
        self._walls, self._windows, self._doors = walls, windows, closed_doors
        self._touched = walls.squares | windows.squares | closed_doors.squares
        self._steps: dict[tuple[Square, int], Mapping[Square, bool]] = {}

    def fits(self, space: Space) -> bool:
        """Whether the space is on the map, with no wall between two of its squares."""
        return self._terrain.contains(space) and not any(
            (x > space.x and self._stops_feet((x - 1, y), (x, y)))
            or (y > space.y and self._stops_feet((x, y - 1), (x, y)))
            for x, y in space.squares()
        )

    def steps(self, at: Square, width: int) -> Mapping[Square, bool]:
        """The steps that walls and the map's edge leave open, each with whether it enters difficult ground."""
        steps = self._steps.get((at, width))
        if steps is None:
            if len(self._steps) > self._MOST_REMEMBERED:
                self._steps.clear()
            own = Space(*at, width).squares()
            found = [
                (step, self._is_difficult(own, step)) for step in DIRECTIONS.values() if self._is_open(own, width, step)
            ]
            steps = self._steps[at, width] = _shared(*found)
        return steps

    def can_step(self, at: Square, width: int, step: Square) -> bool:
        return step in self.steps(at, width)

    def can_shift(self, at: Square, width: int, to: Square) -> bool:
        """Whether steps lead from one position to another nearby, straying at most a square from the box of the two."""
        columns, rows = (range(min(ends) - 1, max(ends) + 2) for ends in zip(at, to, strict=True))
        reached, frontier = {at}, [at]
        while frontier and to not in reached:
            here = frontier.pop(0)
            for step in DIRECTIONS.values():
                x, y = there = shifted(here, step)
                if there not in reached and x in columns and y in rows and self.can_step(here, width, step):
                    reached.add(there)
                    frontier.append(there)
        return to in reached

    def has_line(self, one: Space, other: Space) -> bool:
        """Whether some line between the two spaces touches no wall or closed door."""
        if one.width == other.width == 1:
            return self._sees(one[:2], other[:2])
        return one.overlaps(other) or any(self._sees(start, end) for start in one.squares() for end in other.squares())

    def _is_open(self, squares: list[Square], width: int, step: Square) -> bool:
        space = Space(*shifted(squares[0], step), width)
        if width == 1:
            return self._terrain.contains(space) and not self._stops_feet(squares[0], space[:2])
        return self.fits(space) and not any(self._stops_feet(square, shifted(square, step)) for square in squares)

    def _is_difficult(self, squares: list[Square], step: Square) -> bool:
        difficult = self._terrain.difficult
        return bool(difficult) and any(
            (to := shifted(each, step)) in difficult and to not in squares for each in squares
        )

    def _sees(self, start: Square, end: Square) -> bool:
        return not (self._walls.between(start, end) or self._doors.between(start, end))

    def _stops_feet(self, start: Square, end: Square) -> bool:
        """For neighbours only."""
        near = start in self._touched or end in self._touched
        return near and (not self._sees(start, end) or self._windows.between(start, end))


@cache
def _shared(*steps: tuple[Square, bool]) -> Mapping[Square, bool]:
    """Most squares have the same steps, so one copy serves them all."""
    return dict(steps)
