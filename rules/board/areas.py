"""The squares of a burst, a cone and a line. Each spreads from one square, and stops at walls and closed doors."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from rules.board import grid
from rules.board.grid import Space, Square, offset, shifted
from rules.board.terrain import Ground

Feet = Callable[[Square], int]
"""The distance across a gap of columns and rows."""


def burst(ground: Ground, feet: Feet, at: Square, radius: int) -> frozenset[Square]:
    """Centred on the top-left corner of ``at``, as a burst is on a crossing of the grid."""

    def gap(square: Square) -> Square:
        dx, dy = offset(at, square)
        return max(dx + 1, -dx), max(dy + 1, -dy)

    return _seen(ground, Space(*at), (each for each in _near(Space(*at), radius) if feet(gap(each)) <= radius))


def around(ground: Ground, feet: Feet, space: Space, radius: int) -> frozenset[Square]:
    return _seen(ground, space, (each for each in _near(space, radius) if feet(space.gap(Space(*each))) <= radius))


def cone(ground: Ground, feet: Feet, space: Space, towards: Square, length: int) -> frozenset[Square]:
    """A quarter circle."""
    start = Space(*space.clamp(Space(*towards)))
    x, y = offset(start[:2], towards)

    def is_inside(square: Square) -> bool:
        dx, dy = offset(start[:2], square)
        return dx * x + dy * y > abs(dx * y - dy * x) and feet((abs(dx), abs(dy))) <= length

    return _seen(ground, start, (each for each in _near(start, length) if is_inside(each) and not space.covers(each)))


def line(ground: Ground, feet: Feet, space: Space, towards: Square, length: int) -> frozenset[Square]:
    """One square wide. It runs its whole length, however near the square that it is aimed at."""
    start = Space(*space.clamp(Space(*towards)))
    x, y = offset(start[:2], towards)
    squares = grid.line(start[:2], shifted(start[:2], (x * length, y * length)))

    def goes_on(square: Square) -> bool:
        return feet(start.gap(Space(*square))) <= length and bool(_seen(ground, start, [square]))

    return frozenset(takewhile(goes_on, squares))


def _near(space: Space, feet: int) -> list[Square]:
    squares = feet // 5
    return Space(space.x - squares, space.y - squares, space.width + 2 * squares).squares()


def _seen(ground: Ground, source: Space, squares: Iterable[Square]) -> frozenset[Square]:
    return frozenset(each for each in squares if ground.fits(Space(*each)) and ground.has_line(source, Space(*each)))
