"""Every square that can be seen from one: those whose centres ``Ground.has_line`` would reach.

It sweeps away from the viewer a row at a time, keeping the angles that are still open. So it costs as much as there is
to see, and not as much as there is map.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil, floor, inf

from rules.board.grid import Square
from rules.board.region import Region, span
from rules.board.walls import Segment

_HAIR = 1e-9
_SLACK = 1e-5
_Opening = tuple[float, float]
"""The slopes between which the view is open, in columns for each row."""
_Strip = tuple[list[int], list[Segment]]
"""Columns in order, and for each a segment that lies between it and the next. A long one is there several times."""


class Screens:
    """Segments that stop sight, cut up by the strips between the centres of one row and the next."""

    def __init__(self, segments: Iterable[Segment]) -> None:
        strips = defaultdict(list)
        for segment in segments:
            x1, y1, x2, y2 = (each - 0.5 for each in segment)  # From here on, squares' centres are whole numbers.
            top, bottom = sorted((y1, y2))
            for row in range(ceil(top - _HAIR) - 1, floor(bottom + _HAIR) + 1):
                if bottom - top < _HAIR:
                    strips[row].append((x1, y1, x2, y2))
                else:
                    upper, lower = (min(max(y, top), bottom) for y in (row, row + 1))
                    slope = (x2 - x1) / (y2 - y1)
                    strips[row].append((x1 + slope * (upper - y1), upper, x1 + slope * (lower - y1), lower))
        self.strips: dict[int, list[Segment]] = dict(strips)
        self._filed: dict[int, _Strip] = {}

    def below(self, row: int) -> Sequence[Segment]:
        return self.strips.get(row, ())

    def filed_below(self, row: int) -> _Strip:
        if row not in self._filed:
            parts = sorted(
                (column, each)
                for each in self.below(row)
                for column in range(floor(min(each[::2])), max(floor(min(each[::2])) + 1, ceil(max(each[::2]))))
            )
            self._filed[row] = [column for column, _ in parts], [each for _, each in parts]
        return self._filed[row]


def seen_from(at: Square, screens: Sequence[Screens], columns: int, rows: int, widths: Sequence[int]) -> Region:
    """``widths`` says how many columns the viewer sees to each side: in its own row, in the next, and so on."""
    x, y = at
    screens = [each for each in screens if each.strips]
    left, right = _along_the_row(at, screens)
    if left > right:
        return Region.of([at])
    seen = [0] * max(rows, y + 1)
    seen[y] = span(ceil(max(left, x - widths[0])), floor(min(right, x + widths[0], columns - 1)))
    for way, depths in ((-1, y), (1, rows - 1 - y)):
        openings: list[_Opening] = [(-inf, inf)]
        for depth, width in enumerate(widths[1 : depths + 1], 1):
            row = y + way * depth
            for screen in screens:
                openings = _narrowed(openings, at, way, depth, screen.filed_below(row - (way > 0)))
            first, last = max(0, x - width), min(columns - 1, x + width)
            openings = [(low, high) for low, high in openings if x + low * depth < last + 1 and x + high * depth > -1]
            if not openings:
                break
            for low, high in openings:
                west, east = x + low * depth, x + high * depth
                west, east = ceil(west) if west > first else first, floor(east) if east < last else last
                if west <= east:  # Far off, most openings pass between two centres.
                    seen[row] |= span(west, east)
    return Region.from_rows(seen)


def _along_the_row(at: Square, screens: Sequence[Screens]) -> _Opening:
    """The columns between which the viewer's own row is open. There are none if a wall runs through the viewer."""
    x, y = at
    left, right = -inf, inf
    for screen in screens:
        for x1, y1, x2, y2 in screen.below(y):
            if on_row := [end for end, height in ((x1, y1), (x2, y2)) if abs(height - y) <= _HAIR]:
                if max(on_row) >= x - _HAIR:
                    right = min(right, min(on_row) - 2 * _HAIR)
                if min(on_row) <= x + _HAIR:
                    left = max(left, max(on_row) + 2 * _HAIR)
    return left, right


def _narrowed(openings: list[_Opening], at: Square, way: int, depth: int, strip: _Strip) -> list[_Opening]:
    """Each is held only against the segments in the columns that it crosses."""
    (x, y), (columns, segments) = at, strip
    narrowed = []
    for low, high in openings:
        west, east = x + low * (depth if low < 0 else depth - 1), x + high * (depth if high > 0 else depth - 1)
        shadows = []
        for x1, y1, x2, y2 in segments[bisect(columns, west - 1 - _SLACK) : bisect(columns, east + _SLACK)]:
            rise1, rise2 = (y1 - y) * way, (y2 - y) * way
            one, other = (x1 - x) / (max(_HAIR, rise1)), (x2 - x) / (max(_HAIR, rise2))
            shadows.append((one - _HAIR, other + _HAIR) if one < other else (other - _HAIR, one + _HAIR))
        shadows.sort()
        edge = low
        for start, end in shadows:
            if edge < start < high:
                narrowed.append((edge, start))
            if end > edge and start < high:
                edge = end
        if edge < high:
            narrowed.append((edge, high))
    return narrowed
