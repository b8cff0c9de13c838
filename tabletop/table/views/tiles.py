"""A map's picture under fog. A tile's address says which squares it shows, so one that has not changed is kept."""

import logging
import re
from typing import TYPE_CHECKING

from django.core.files.storage import default_storage
from django.http import Http404, HttpResponse, QueryDict

from rules.board.region import Region
from tabletop.table.cache import Cache
from tabletop.table.display.floor import Tile
from tabletop.table.state.campaign_state import Board
from tabletop.table.state.snapshot import Snapshot

if TYPE_CHECKING:
    from tabletop.importers.pictures.cutting import Unpacked

logger = logging.getLogger(__name__)

_pictures: "Cache[Unpacked]" = Cache(8)
_tiles: Cache[bytes] = Cache(128)  # Every screen at a table asks for the same ones at once.


def tile_response(query: QueryDict, snapshot: Snapshot, cache_control: str) -> HttpResponse:
    """Whatever goes wrong, the answer is no picture."""
    board, explored = snapshot.campaign_state.board, snapshot.scene.explored
    place, shows = re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})", query.get("tile", "")), query.get("shows", "")
    if not (place and board.picture and explored and re.fullmatch(r"[0-9a-f,]{1,200}", shows)):
        raise Http404
    tile = Tile(int(place[1]), int(place[2]), Region.unpacked(shows))
    if not (tile.shows and tile.edges(board)) or tile.shows - explored.cropped(*tile.squares(board)):
        raise Http404
    try:
        data = _tiles.once((board.revision, board.picture, tile), lambda: _cut(board, tile))
    except (OSError, ValueError) as error:
        logger.warning("A map's picture could not be cut into tiles: %s", error)
        raise Http404 from error
    return HttpResponse(data, "image/webp", headers={"Cache-Control": cache_control})


def _cut(board: Board, tile: Tile) -> bytes:
    left, top, width, height = board.picture_box

    def part(x1: float, y1: float, x2: float, y2: float) -> tuple[float, float, float, float]:
        return (x1 - left) / width, (y1 - top) / height, (x2 - left) / width, (y2 - top) / height

    x, y, side, _ = tile.squares(board)
    dark = Region.box(0, 0, side, side) - tile.shows
    blanks = [part(x + start, y + row, x + start + length, y + row + 1) for start, row, length in dark.runs()]
    edges = tile.edges(board)
    assert edges, "the caller has checked"
    return _pictures.once(board.picture, lambda: _unpack(board.picture)).cut(part(*edges), blanks)


def _unpack(name: str) -> "Unpacked":
    from tabletop.importers.pictures.cutting import Unpacked  # libvips is large, and many tables never need it.

    with default_storage.open(name) as file:
        return Unpacked(file.read())
