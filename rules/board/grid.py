"""Squares, the spaces that creatures fill, and distance. North is up, so y grows downwards."""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

Square = tuple[int, int]

EQUAL_DIAGONALS = "equal_diagonals"
HOUSE_RULES = {EQUAL_DIAGONALS: "Every diagonal is 5 ft"}
"""For a game to offer among its own."""

DIRECTIONS: dict[str, Square] = {
    "n": (0, -1),
    "e": (1, 0),
    "s": (0, 1),
    "w": (-1, 0),
    "ne": (1, -1),
    "se": (1, 1),
    "sw": (-1, 1),
    "nw": (-1, -1),
}


class Space(NamedTuple):
    """The block of squares that a creature fills, named by its top-left square."""

    x: int
    y: int
    width: int = 1

    def squares(self) -> list[Square]:
        left, top, width = self
        return [(x, y) for y in range(top, top + width) for x in range(left, left + width)]

    def grown(self) -> "Space":
        """With the squares beside it."""
        return Space(self.x - 1, self.y - 1, self.width + 2)

    def gap(self, other: "Space") -> Square:
        """Columns and rows between the nearest squares of two spaces."""
        (x, y, width), (left, top, across) = self, other
        columns = left - x - width + 1 if left > x else x - left - across + 1
        rows = top - y - width + 1 if top > y else y - top - across + 1
        return max(0, columns), max(0, rows)

    def covers(self, square: Square) -> bool:
        return 0 <= square[0] - self.x < self.width and 0 <= square[1] - self.y < self.width

    def overlaps(self, other: "Space") -> bool:
        return self.gap(other) == (0, 0)

    def meets(self, columns: range, rows: range) -> bool:
        x, y, width = self
        return columns.start - width < x < columns.stop and rows.start - width < y < rows.stop

    def clamp(self, inner: "Space") -> Square:
        """The position nearest to ``inner`` at which it lies inside this space."""
        slack = self.width - inner.width
        return max(self.x, min(inner.x, self.x + slack)), max(self.y, min(inner.y, self.y + slack))


def feet(gap: Square, *, equal_diagonals: bool = False) -> int:
    """The distance across a gap. Every second diagonal counts double."""
    return 5 * (max(gap) + (0 if equal_diagonals else min(gap) // 2))


@lru_cache(maxsize=16)
def widths_within(distance: int, *, equal_diagonals: bool) -> tuple[int, ...]:
    """How many columns to each side are within so many feet: in the same row, in the next, and so on."""
    steps = range(distance // 5 + 1)
    return tuple(max(dx for dx in steps if feet((dx, dy), equal_diagonals=equal_diagonals) <= distance) for dy in steps)


def shifted(square: Square, by: Square) -> Square:
    return square[0] + by[0], square[1] + by[1]


def offset(start: Square, end: Square) -> Square:
    return end[0] - start[0], end[1] - start[1]


def nearness(origin: Square, square: Square) -> tuple[int, int, int]:
    """Sorts squares by straight-line distance from ``origin``. Ties go north, then west."""
    dx, dy = offset(origin, square)
    return dx * dx + dy * dy, square[1], square[0]


def around(origin: Square, radius: int) -> list[Square]:
    """Every square within ``radius`` columns and rows, nearest first."""
    block = Space(origin[0] - radius, origin[1] - radius, 2 * radius + 1)
    return sorted(block.squares(), key=lambda square: nearness(origin, square))


def outwards(origin: Square, columns: range, rows: range) -> Iterator[Square]:
    """Every square of a block, nearest first. Only those that are read cost anything, beyond one for each row."""
    across = sorted(columns, key=lambda x: (abs(x - origin[0]), x))
    return heapq.merge(*(zip(across, repeat(y)) for y in rows), key=lambda square: nearness(origin, square))


def line(start: Square, end: Square) -> Iterator[Square]:
    """The squares along a straight line, one step apart, leaving out ``start``."""
    dx, dy = offset(start, end)
    steps = max(abs(dx), abs(dy))
    for step in range(1, steps + 1):
        yield start[0] + (2 * dx * step + steps) // (2 * steps), start[1] + (2 * dy * step + steps) // (2 * steps)
