"""A map as it is drawn: its lines, the shade of the fog, and the tiles in which a player gets its picture."""

import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rules import Terrain
from rules.board.region import Box, Region
from rules.board.walls import Segment
from tabletop.table.display.layout import SQUARE
from tabletop.table.state.campaign_state import Board

_SMALLEST_TILE = 6
_MOST_TILES = 14
"""Along a side."""


class Drawing(NamedTuple):
    """SVG paths."""

    walls: str
    windows: str
    difficult: str

    @property
    def digest(self) -> str:
        return f"{zlib.crc32(repr(self).encode()):x}"


class Tile(NamedTuple):
    column: int
    row: int
    shows: Region
    """Counted from its own corner."""

    def squares(self, board: Board) -> Box:
        side = _tile_side(board)
        return self.column * side, self.row * side, side, side

    def edges(self, board: Board) -> tuple[float, float, float, float] | None:
        """Left, top, right and bottom, in squares, of the part of it that has any picture on the map."""
        (x, y, side, _), (left, top, width, height) = self.squares(board), board.picture_box
        right, bottom = (
            min(x + side, left + width, board.terrain.columns),
            min(y + side, top + height, board.terrain.rows),
        )
        left, top = max(x, left), max(y, top)
        return (left, top, right, bottom) if left < right and top < bottom else None


def tiles(board: Board, explored: Region) -> Iterator[Tile]:
    side = _tile_side(board)
    for row in range(ceil(len(explored.rows) / side)):
        for column in range(ceil(board.terrain.columns / side)):
            tile = Tile(column, row, explored.cropped(column * side, row * side, side, side))
            if tile.shows and tile.edges(board):
                yield tile


def _tile_side(board: Board) -> int:
    return max(_SMALLEST_TILE, ceil(max(board.terrain.columns, board.terrain.rows) / _MOST_TILES))


@lru_cache(maxsize=16)
def drawing(terrain: Terrain) -> Drawing:
    return Drawing(_lines(terrain.walls), _lines(terrain.windows), shape(Region.of(terrain.difficult)))


@lru_cache(maxsize=16)
def shape(region: Region) -> str:
    """An SVG path. Stretches that repeat from one row to the next make one rectangle."""
    boxes: dict[tuple[int, int, int], int] = {}  # The top of each, by its left, its width and the row below it.
    for x, y, length in region.runs():
        boxes[x, length, y + 1] = boxes.pop((x, length, y), y)
    return "".join(
        f"M{x * SQUARE} {top * SQUARE}h{length * SQUARE}V{below * SQUARE}H{x * SQUARE}z"
        for (x, length, below), top in boxes.items()
    )


def _lines(segments: Iterable[Segment]) -> str:
    return "".join(map(_line, segments))


@lru_cache(maxsize=4096)
def _line(segment: Segment) -> str:
    return "M{} {}L{} {}".format(*(round(each * SQUARE) for each in segment))
