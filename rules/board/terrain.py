"""The map as the rules see it: its edges, walls, doors, windows and difficult ground."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from rules.board.grid import DIRECTIONS, Space, Square, line, offset, shifted
from rules.board.walls import Segment, Walls

_STRAIGHT = [step for step in DIRECTIONS.values() if 0 in step]


@dataclass(frozen=True)
class Terrain:
    """Walls and closed doors stop feet, reach and arrows. Windows stop only feet."""

    columns: int = 20
    rows: int = 20
    walls: tuple[Segment, ...] = ()
    doors: tuple[Segment, ...] = ()
    windows: tuple[Segment, ...] = ()
    difficult: frozenset[Square] = frozenset()
    locked_doors: frozenset[Segment] = frozenset()
    secret_doors: frozenset[Segment] = frozenset()
    """Those of ``doors`` that start so."""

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
        self._touched = frozenset(walls.squares | windows.squares | closed_doors.squares)
        self._steps: dict[tuple[Square, int], Mapping[Square, bool]] = {}

    def fits(self, space: Space) -> bool:
        """Whether the space is on the map, with no wall between two of its squares."""
        return self._terrain.contains(space) and not self._is_split(space, self._touched.intersection(space.squares()))

    def steps(self, at: Square, width: int) -> Mapping[Square, bool]:
        """The steps that walls and the map's edge leave open, each with whether it enters difficult ground."""
        steps = self._steps.get((at, width))
        if steps is None:
            if len(self._steps) > self._MOST_REMEMBERED:
                self._steps.clear()
            own = Space(*at, width)
            touched = self._touched.intersection(Space(own.x - 1, own.y - 1, width + 2).squares())
            squares = own.squares() if self._terrain.difficult else []
            found = [
                (step, self._is_difficult(squares, step))
                for step in DIRECTIONS.values()
                if self._is_open(own, step, touched)
            ]
            steps = self._steps[at, width] = _shared(*found)
        return steps

    def can_step(self, at: Square, width: int, step: Square) -> bool:
        return step in self.steps(at, width)

    def can_shift(self, at: Square, width: int, to: Square) -> bool:
        """Whether steps lead from one position to another nearby, straying at most a square from the box of the two."""
        if all(self.can_step(here, width, offset(here, there)) for here, there in pairwise((at, *line(at, to)))):
            return True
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
        near = one.clamp(Space(other.x, other.y))
        if self._sees(near, other.clamp(Space(*near))):  # The shortest line is nearly always the answer.
            return True
        return any(self._sees(start, end) for start in one.squares() for end in other.squares())

    def _is_open(self, start: Space, step: Square, touched: Collection[Square]) -> bool:
        """A wall between neighbours touches at least one of them, so only the ``touched`` squares nearby matter."""
        end = Space(start.x + step[0], start.y + step[1], start.width)
        if not self._terrain.contains(end):
            return False
        for square in touched:
            if start.covers(square) and self._stops_feet(square, shifted(square, step)):
                return False
            before = offset(step, square)
            if before not in touched and end.covers(square) and self._stops_feet(before, square):
                return False
        return not (touched and self._is_split(end, touched))

    def _is_split(self, space: Space, touched: Collection[Square]) -> bool:
        return space.width > 1 and any(
            space.covers(beside := shifted(square, step)) and self._stops_feet(square, beside)
            for square in filter(space.covers, touched)
            for step in _STRAIGHT
        )

    def _is_difficult(self, squares: list[Square], step: Square) -> bool:
        difficult = self._terrain.difficult
        return bool(difficult) and any(
            (to := shifted(each, step)) in difficult and to not in squares for each in squares
        )

    def _sees(self, start: Square, end: Square) -> bool:
        return not (self._walls.between(start, end) or self._doors.between(start, end))

    def _stops_feet(self, start: Square, end: Square) -> bool:
        return not self._sees(start, end) or self._windows.between(start, end)


@cache
def _shared(*steps: tuple[Square, bool]) -> Mapping[Square, bool]:
    """Most squares have the same steps, so one copy serves them all."""
    return dict(steps)
