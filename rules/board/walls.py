"""Line segments at any angle, filed by the squares that they touch so that a big map costs no more than a small one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from math import floor

from rules.board.grid import DIRECTIONS, Square

Segment = tuple[float, float, float, float]
"""``(x1, y1, x2, y2)`` in squares: ``(8, 0, 8, 20)`` runs between columns 7 and 8."""

_HAIR = 1e-9


class Walls:
    def __init__(self, segments: Iterable[Segment]) -> None:
        touching = defaultdict(list)
        for segment in segments:
            for square in _squares_touched(segment):
                touching[square].append(segment)
        self._touching: dict[Square, Sequence[Segment]] = {at: tuple(each) for at, each in touching.items()}

    @property
    def squares(self) -> Set[Square]:
        """Those that some segment touches."""
        return self._touching.keys()

    def touching(self, square: Square) -> Sequence[Segment]:
        return self._touching.get(square, ())

    def steps_barred(self, square: Square) -> list[Square]:
        """The steps out of a square that cross one of the segments which touch it."""
        x, y = square
        nearby = self._touching.get(square, ())
        return [step for x1, y1, x2, y2 in nearby for step in _steps_across((x1 - x, y1 - y, x2 - x, y2 - y))]

    def cross(self, path: Segment) -> bool:
        return any(_touch(path, each) for square in _squares_touched(path) for each in self.touching(square))

    def between(self, start: Square, end: Square) -> bool:
        """Whether the straight line between two squares' centres touches a segment."""
        if not self._touching or start == end:
            return False
        path = (start[0] + 0.5, start[1] + 0.5, end[0] + 0.5, end[1] + 0.5)
        neighbours = abs(start[0] - end[0]) <= 1 and abs(start[1] - end[1]) <= 1
        for square in (start, end) if neighbours else _squares_touched(path):
            for segment in self._touching.get(square, ()):
                if _touch(path, segment):
                    return True
        return False


@lru_cache(maxsize=2048)
def _steps_across(segment: Segment) -> tuple[Square, ...]:
    """From the square at the origin. Walls on the grid come in few shapes."""
    return tuple((dx, dy) for dx, dy in DIRECTIONS.values() if _touch((0.5, 0.5, dx + 0.5, dy + 0.5), segment))


def _squares_touched(segment: Segment) -> Iterator[Square]:
    """Edges and corners count, so a segment on a grid line touches the squares on both sides."""
    (x1, y1), (x2, y2) = sorted((segment[:2], segment[2:]))
    for column in range(floor(x1 - _HAIR), floor(x2 + _HAIR) + 1):
        ends = [y1, y2]
        if x2 - x1 > _HAIR:
            ends = [y1 + (y2 - y1) * (min(max(x, x1), x2) - x1) / (x2 - x1) for x in (column, column + 1)]
        for row in range(floor(min(ends) - _HAIR), floor(max(ends) + _HAIR) + 1):
            yield column, row


def _touch(one: Segment, other: Segment) -> bool:
    return _boxes_meet(one, other) and _straddles(one, other) and _straddles(other, one)


def _straddles(line: Segment, segment: Segment) -> bool:
    """Whether the segment's ends are not both on one side of the endless line."""
    x, y, dx, dy = line[0], line[1], line[2] - line[0], line[3] - line[1]
    first = dx * (segment[1] - y) - dy * (segment[0] - x)
    second = dx * (segment[3] - y) - dy * (segment[2] - x)
    return not (first > _HAIR < second or first < -_HAIR > second)


def _boxes_meet(one: Segment, other: Segment) -> bool:
    """Rules out most pairs cheaply, and tells apart two segments of the same endless line."""
    for axis in (0, 1):
        a, b, c, d = one[axis], one[axis + 2], other[axis], other[axis + 2]
        if (min(b, a)) > (max(c, d)) + _HAIR or (min(d, c)) > (max(a, b)) + _HAIR:
            return False
    return True
