"""Every square that can be seen from one: those whose centres ``Ground.has_line`` would reach.

It sweeps away from the viewer a row at a time, keeping the angles that are still open. So it costs as much as there is
to see, and not as much as there is map.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor, inf

from rules.board.grid import Square
from rules.board.region import Region, span
from rules.board.walls import Segment

_HAIR = 1e-9
_Opening = tuple[float, float]
"""The slopes between which the view is open, in columns for each row."""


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
        self._strips: dict[int, list[Segment]] = dict(strips)

    def below(self, row: int) -> Sequence[Segment]:
        return self._strips.get(row, ())


def seen_from(at: Square, screens: Sequence[Screens], columns: int, rows: int, widths: Sequence[int]) -> Region:
    """``widths`` says how many columns the viewer sees to each side: in its own row, in the next, and so on."""
    x, y = at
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
                openings = _narrowed(openings, _shadows(at, way, screen.below(row - (way > 0))))
            first, last = max(0, x - width), min(columns - 1, x + width)
            openings = [(low, high) for low, high in openings if x + low * depth < last + 1 and x + high * depth > -1]
            if not openings:
                break
            for low, high in openings:
                seen[row] |= span(ceil(max(first, x + low * depth)), floor(min(last, x + high * depth)))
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


def _shadows(at: Square, way: int, segments: Iterable[Segment]) -> Iterator[_Opening]:
    x, y = at
    for x1, y1, x2, y2 in segments:
        one, other = (x1 - x) / max(_HAIR, (y1 - y) * way), (x2 - x) / max(_HAIR, (y2 - y) * way)
        yield (one - _HAIR, other + _HAIR) if one < other else (other - _HAIR, one + _HAIR)


def _narrowed(openings: list[_Opening], shadows: Iterable[_Opening]) -> list[_Opening]:
    for start, end in shadows:
        if openings and start < openings[-1][1] and end > openings[0][0]:
            parts = (part for low, high in openings for part in ((low, min(high, start)), (max(low, end), high)))
            openings = [(low, high) for low, high in parts if low < high]
    return openings
