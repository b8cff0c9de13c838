"""The map as the rules see it: its edges, walls, doors, windows and difficult ground."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import hypot
from typing import TypeVar

from rules.board.chart import Chart, Lines
from rules.board.grid import DIRECTIONS, Space, Square, line, offset, shifted, widths_within
from rules.board.region import Region
from rules.board.sight import Screens, seen_from
from rules.board.walls import Segment, Walls

K = TypeVar("K")
V = TypeVar("V")

_STEPS = tuple(DIRECTIONS.values())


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

    def has_room_for(self, width: int) -> bool:
        """Whether a creature so many squares wide is within the map's edges, whatever its walls."""
        return width <= min(self.columns, self.rows)

    def clamp(self, space: Space) -> Square:
        """The nearest position at which the space is on the map."""
        return max(0, min(space.x, self.columns - space.width)), max(0, min(space.y, self.rows - space.width))

    def ground(self, open_doors: frozenset[Segment]) -> "Ground":
        """Keeps the latest, because doors seldom move and a Ground remembers its answers."""
        ground = self._latest.get(open_doors)
        if ground is None:
            ground = Ground(self, *self._fixtures, [door for door in self.doors if door not in open_doors])
            self._latest.clear()
            self._latest[open_doors] = ground
        return ground

    def chart(self, secret_doors: frozenset[Segment]) -> Chart:
        """With these doors as walls."""
        if (chart := self._charts.get(secret_doors)) is None:
            doors = tuple(door for door in self.doors if door not in secret_doors)
            chart = Chart(Lines((*self.walls, *secret_doors), doors, self.windows))
            _keep(self._charts, secret_doors, chart)
        return chart

    def as_known(self, secret_doors: frozenset[Segment], explored: Region | None) -> "Terrain":
        """As players have it: with no sign of a lock or a secret door, and under fog only what they have explored."""
        if (known := self._known.get((secret_doors, explored))) is None:
            chart = self.chart(secret_doors)
            lines = chart.whole if explored is None else chart.within(explored)
            difficult = self.difficult if explored is None else frozenset(filter(explored.__contains__, self.difficult))
            fresh = Terrain(self.columns, self.rows, *lines, difficult)
            # More floor often shows no more wall, and the older copy has its answers ready.
            known = next((each for each in list(self._known.values()) if each == fresh), fresh)
            _keep(self._known, (secret_doors, explored), known)
        return known

    @cached_property
    def screens(self) -> Screens:
        return Screens(self.walls)

    @cached_property
    def filed_doors(self) -> Walls:
        return Walls(self.doors)

    @cached_property
    def _charts(self) -> dict[frozenset[Segment], Chart]:
        return {}

    @cached_property
    def _known(self) -> dict[tuple[frozenset[Segment], Region | None], "Terrain"]:
        return {}

    @cached_property
    def _fixtures(self) -> tuple[Walls, Walls]:
        return Walls(self.walls), Walls(self.windows)

    @cached_property
    def _latest(self) -> dict[frozenset[Segment], "Ground"]:
        return {}


def _keep(cache: dict[K, V], key: K, value: V, most: int = 3) -> None:
    if len(cache) >= most:
        cache.clear()
    cache[key] = value


class Ground:
    """A terrain with each door open or closed."""

    _MOST_REMEMBERED = 4_000

    def __init__(self, terrain: Terrain, walls: Walls, windows: Walls, closed_doors: Sequence[Segment]) -> None:
        self._terrain, self._closed_doors = terrain, closed_doors
        self._walls, self._windows, self._doors = walls, windows, Walls(closed_doors)
        self._obstacles = [each for each in (walls, self._doors, windows) if each.squares]
        self._touched = frozenset(walls.squares | windows.squares | self._doors.squares)
        self._views: dict[tuple[Space, int | None, bool], Region] = {}
        self._steps: dict[tuple[Square, int], Mapping[Square, bool]] = {}

    def fits(self, space: Space) -> bool:
        """Whether the space is on the map, with no wall between two of its squares."""
        inside = self._touched.intersection(space.squares()) if space.width > 1 else ()
        return self._terrain.contains(space) and not any(
            0 in step and space.covers(shifted(square, step)) for square in inside for step in self._barred_from(square)
        )

    def is_clear(self, space: Space) -> bool:
        """Whether no wall, window or closed door touches the space or a square beside it."""
        return self._touched.isdisjoint(space.grown().squares())

    def steps(self, at: Square, width: int) -> Mapping[Square, bool]:
        """The steps that walls and the map's edge leave open, each with whether it enters difficult ground."""
        steps = self._steps.get((at, width))
        if steps is None:
            if len(self._steps) > self._MOST_REMEMBERED:
                self._steps.clear()
            own, terrain = Space(*at, width), self._terrain
            barred, squares = self._barred_for(own), own.squares() if terrain.difficult else []
            if not terrain.contains(own.grown()):
                barred.update(step for step in _STEPS if not terrain.contains(Space(*shifted(at, step), width)))
            found = [
                (step, bool(squares) and self._is_difficult(squares, step)) for step in _STEPS if step not in barred
            ]
            steps = self._steps[at, width] = _shared(*found)
        return steps

    def can_step(self, at: Square, width: int, step: Square) -> bool:
        return step in self.steps(at, width)

    def can_follow(self, at: Square, width: int, to: Square) -> bool:
        """By one step or, for one who is dragged round a corner, by a few."""
        step = offset(at, to)
        return self.can_step(at, width, step) if step in _STEPS else self.can_shift(at, width, to)

    def can_shift(self, at: Square, width: int, to: Square) -> bool:
        """Whether steps lead from one position to another nearby, straying at most a square from the box of the two."""
        if all(self.can_step(here, width, offset(here, there)) for here, there in pairwise((at, *line(at, to)))):
            return True
        columns, rows = (range(min(ends) - 1, max(ends) + 2) for ends in zip(at, to, strict=True))
        reached, frontier = {at}, [at]
        while frontier and to not in reached:
            here = frontier.pop(0)
            for step in _STEPS:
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

    def view(self, space: Space, sight: int | None, *, equal_diagonals: bool) -> Region:
        """Every square within so many feet that a space has a line to."""
        if (view := self._views.get((space, sight, equal_diagonals))) is None:
            columns, rows = self._terrain.columns, self._terrain.rows
            widths = [columns] * rows if sight is None else widths_within(sight, equal_diagonals=equal_diagonals)
            view = Region()
            for square in space.squares():
                # One that has grown across a wall sees only from the side where it stood.
                if self._terrain.contains(Space(*square)) and self._sees(space[:2], square):
                    view |= seen_from(square, self._screens, columns, rows, widths)
            _keep(self._views, (space, sight, equal_diagonals), view, most=200)
        return view

    def doors_near(self, space: Space) -> list[Segment]:
        """Open or closed."""
        filed = self._terrain.filed_doors
        around = space.grown().squares() if self._terrain.doors else ()
        return sorted({door for square in around for door in filed.touching(square)})

    def is_beside(self, space: Space, door: Segment) -> bool:
        """Whether the door is less than a square from the middle of one of a space's, with no wall before it."""
        x1, y1, x2, y2 = door
        for x, y in ((x + 0.5, y + 0.5) for x, y in space.squares()):
            along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 or 1)
            along = min(max(along, 0.1), 0.9)  # Clear of the door's frame.
            dx, dy = x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y
            path = (x, y, x + 0.99 * dx, y + 0.99 * dy)
            if hypot(dx, dy) <= 1 and not (self._walls.cross(path) or self._windows.cross(path)):
                return True
        return False

    @cached_property
    def _screens(self) -> tuple[Screens, Screens]:
        return self._terrain.screens, Screens(self._closed_doors)

    def _barred_for(self, space: Space) -> set[Square]:
        """The steps that would take one of its squares through a wall, or leave a wall between two of them."""
        barred, width = set(), space.width
        # A wall between neighbours touches at least one of them.
        for square in self._touched.intersection(space.grown().squares()):
            x, y = square[0] - space.x, square[1] - space.y
            for dx, dy in self._barred_from(square):
                if 0 <= x < width and 0 <= y < width:
                    barred.add((dx, dy))
                if 0 <= x + dx < width and 0 <= y + dy < width:
                    barred.add((-dx, -dy))
                if width > 1 and 0 in (dx, dy):
                    barred.update(_steps_astride((x, y), (x + dx, y + dy), width))
        return barred

    def _barred_from(self, square: Square) -> list[Square]:
        return [step for each in self._obstacles for step in each.steps_barred(square)]

    def _is_difficult(self, squares: list[Square], step: Square) -> bool:
        return any((to := shifted(each, step)) in self._terrain.difficult and to not in squares for each in squares)

    def _sees(self, start: Square, end: Square) -> bool:
        return not (self._walls.between(start, end) or self._doors.between(start, end))


@cache
def _steps_astride(one: Square, other: Square, width: int) -> list[Square]:
    """Those after which a space that starts at the origin covers both squares."""
    return [step for step in _STEPS if Space(*step, width).covers(one) and Space(*step, width).covers(other)]


@cache
def _shared(*steps: tuple[Square, bool]) -> Mapping[Square, bool]:
    """Most squares have the same steps, so one copy serves them all."""
    return dict(steps)
