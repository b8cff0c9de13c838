"""One element of the page, as it is sent."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from tabletop.table.display.rendering import draw


class Piece(NamedTuple):
    into: str
    """The id of the element that holds it."""
    rank: str
    """Its place among its siblings."""
    html: SafeString


Pieces = dict[str, Piece]
"""By the id of the element."""


@lru_cache(maxsize=1536)
def piece_of(name: str, view: Hashable, into: str, rank: str = "") -> Piece:
    return Piece(into, rank, draw(f"pieces/{name}", {name.rpartition("/")[2]: view, "rank": rank}))
