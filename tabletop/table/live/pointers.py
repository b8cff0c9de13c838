"""Pings and rulers: shown for a moment, and never saved."""

import json
from typing import NamedTuple

from rules import Scene
from rules.board.grid import Space
from tabletop.table.display.layout import SQUARE
from tabletop.table.display.rendering import draw
from tabletop.table.live.piece import Piece
from tabletop.table.state.viewers import Viewer


class Pointer(NamedTuple):
    piece: Piece
    gm_only: bool


def pointer(message: str, scene: Scene, viewer: Viewer) -> Pointer | None:
    """Reads ``[x, y]`` as a ping, ``[x, y, x, y]`` as a ruler, and that with a 1 as one still being dragged."""
    try:
        numbers = json.loads(message)
    except (ValueError, RecursionError):
        return None
    if not isinstance(numbers, list) or len(numbers) not in (2, 4, 5) or any(type(each) is not int for each in numbers):
        return None
    dragging, numbers = len(numbers) == 5, numbers[:4]
    start, end = Space(*numbers[:2]), Space(*numbers[-2:])
    if not (scene.terrain.contains(start) and scene.terrain.contains(end)):
        return None
    # A ping is meant to be seen. A ruler to or from a creature that players do not know of would point it out, and so
    # would one that stopped short of it, so they get the GM's only once it is let go.
    unseen = (scene[each].space for each in scene.unseen if viewer.is_gm and len(numbers) == 4)
    gm_only = (dragging and viewer.is_gm) or any(space.overlaps(start) or space.overlaps(end) for space in unseen)
    context = {
        "who": "Only you see this" if gm_only else viewer.name,
        "id": viewer.seat.pk if viewer.seat else 0,
        "ends": [each * SQUARE + SQUARE // 2 for each in (start.x, start.y, end.x, end.y)],
        "ruler": len(numbers) == 4,
        "feet": scene.feet(start.gap(end)),
    }
    return Pointer(Piece("pointers", "", draw("pieces/map/pointer", context)), gm_only)
