"""The walls, windows and doors that can be known from some squares, and nothing of those beyond.

Walls are cut at the edge of what is known and joined wherever they run on in a line. So how a wall was drawn, in one
stroke or round a secret door, tells nothing.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import hypot
from typing import NamedTuple

from rules.board.grid import DIRECTIONS, Square, shifted
from rules.board.region import Region
from rules.board.walls import Segment, Walls

_HAIR = 1e-7


class Lines(NamedTuple):
    walls: tuple[Segment, ...]
    doors: tuple[Segment, ...]
    windows: tuple[Segment, ...]


_WALL, _DOOR, _WINDOW = range(3)


class _Stretch(NamedTuple):
    """Ordered so that those on one line come together, from one end to the other."""

    line: tuple[float, float, float]
    start: float
    end: float
    segment: Segment


_Mark = tuple[int, _Stretch]


class Chart:
    def __init__(self, lines: Lines) -> None:
        self.whole = Lines(_joined(map(_stretch, lines.walls)), tuple(sorted(set(lines.doors))), lines.windows)
        self._last: tuple[Region, list[list[_Stretch]]] = Region(), [[], [], []]
        self._known: dict[Square, list[_Mark]] = {}
        self._inside: dict[Square, list[tuple[Segment, _Mark]]] = {}

    def within(self, region: Region) -> Lines:
        """Exploring only adds to the last region, so it starts from what that had."""
        last, known = self._last
        if last - region:
            last, known = Region(), [[], [], []]
        new: list[set[_Stretch]] = [set(), set(), set()]
        for square in (region - last) & self._near:
            for kind, stretch in self._known_from(square):
                new[kind].add(stretch)
        found = [sorted([*old, *added.difference(old)]) for old, added in zip(known, new, strict=True)]
        self._last = region, found
        doors = tuple(sorted(each.segment for each in found[_DOOR]))
        return Lines(_joined(found[_WALL]), doors, _joined(found[_WINDOW]))

    def doors_within(self, region: Region) -> set[Segment]:
        marks = (mark for square in region & self._near_doors for mark in self._known_from(square))
        return {stretch.segment for kind, stretch in marks if kind == _DOOR}

    @cached_property
    def _filed(self) -> list[Walls]:
        return [Walls(each) for each in self.whole]

    @cached_property
    def _near(self) -> Region:
        return Region.of(square for each in self._filed for square in each.squares).grown()

    @cached_property
    def _near_doors(self) -> Region:
        return Region.of(self._filed[_DOOR].squares).grown()

    def _known_from(self, square: Square) -> list[_Mark]:
        """What lies in the square or on its edge. A wall that is off the grid is also known from the square before."""
        if square not in self._known:
            own = self._in(square)
            known = [mark for _, mark in own]
            for step in DIRECTIONS.values():
                beyond = _met(square, step, self._in(shifted(square, step)))
                if beyond and beyond[0][0] > 0.5 + _HAIR and not _met(square, step, own):
                    known.append(beyond[0][1])
            self._known[square] = known
        return self._known[square]

    def _in(self, square: Square) -> list[tuple[Segment, _Mark]]:
        """Each part, and what knowing it tells. A door is known whole or not at all."""
        if square not in self._inside:
            self._inside[square] = [
                (part, (kind, _stretch(segment if kind == _DOOR else part)))
                for kind, filed in enumerate(self._filed)
                for segment in filed.touching(square)
                if (part := _clipped(segment, square))
            ]
        return self._inside[square]


def _met(square: Square, step: Square, parts: Iterable[tuple[Segment, _Mark]]) -> list[tuple[float, _Mark]]:
    """What a step from the square's centre crosses, nearest first, each with how much of the step lies before it."""
    found = []
    for (x1, y1, x2, y2), mark in parts:
        if across := step[0] * (y2 - y1) - step[1] * (x2 - x1):
            dx, dy = x1 - square[0] - 0.5, y1 - square[1] - 0.5
            far, along = (dx * (y2 - y1) - dy * (x2 - x1)) / across, (dx * step[1] - dy * step[0]) / across
            if -_HAIR <= far <= 1 + _HAIR and -_HAIR <= along <= 1 + _HAIR:
                found.append((far, mark))
    return sorted(found)


def _clipped(segment: Segment, square: Square) -> Segment | None:
    """The part in a square, if it has any length."""
    x, y, dx, dy = segment[0], segment[1], segment[2] - segment[0], segment[3] - segment[1]
    start, end = 0.0, 1.0
    for origin, length, edge in ((x, dx, square[0]), (y, dy, square[1])):
        if length:
            first, last = sorted(((edge - origin) / length, (edge + 1 - origin) / length))
            start, end = max(start, first), min(end, last)
    if (end - start) * hypot(dx, dy) < _HAIR:
        return None
    return round(x + start * dx, 10), round(y + start * dy, 10), round(x + end * dx, 10), round(y + end * dy, 10)


def _stretch(segment: Segment) -> _Stretch:
    (x1, y1), (x2, y2) = sorted((segment[:2], segment[2:]))
    length = hypot(x2 - x1, y2 - y1) or 1
    dx, dy = (x2 - x1) / length, (y2 - y1) / length
    line = round(dx, 6), round(dy, 6), round(x1 * dy - y1 * dx, 6)
    return _Stretch(line, x1 * dx + y1 * dy, x2 * dx + y2 * dy, segment)


def _joined(stretches: Iterable[_Stretch]) -> tuple[Segment, ...]:
    return tuple(_runs(sorted(stretches)))


def _runs(stretches: list[_Stretch]) -> Iterator[Segment]:
    first = last = None
    for each in stretches:
        if first and last and (each.line != last.line or each.start > last.end + 1e-5):
            yield _from_end_to_end(first.segment, last.segment)
            first = last = None
        first, last = first or each, each if last is None or each.end > last.end else last
    if first and last:
        yield _from_end_to_end(first.segment, last.segment)


def _from_end_to_end(first: Segment, last: Segment) -> Segment:
    return *min(first[:2], first[2:]), *max(last[:2], last[2:])
