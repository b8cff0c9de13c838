"""Pings and rulers: shown to everyone for a moment, and never saved."""

import json

from rules import Scene
from rules.grid import Space
from tabletop.table.layout import SQUARE
from tabletop.table.pieces import Piece
from tabletop.table.rendering import draw
from tabletop.table.viewers import Viewer


def pointer(message: str, scene: Scene, viewer: Viewer) -> Piece | None:
    """Reads ``[x, y]`` as a ping and ``[x, y, x, y]`` as a ruler. Anything else is None."""
    try:
        numbers = json.loads(message)
    except (ValueError, RecursionError):
        return None
    if not isinstance(numbers, list) or len(numbers) not in (2, 4) or any(type(each) is not int for each in numbers):
        return None
    start, end = Space(*numbers[:2]), Space(*numbers[-2:])
    if not (scene.terrain.contains(start) and scene.terrain.contains(end)):
        return None
    context = {
        "who": viewer.name,
        "id": viewer.seat.pk if viewer.seat else 0,
        "ends": [each * SQUARE + SQUARE // 2 for each in (start.x, start.y, end.x, end.y)],
        "ruler": len(numbers) == 4,
        "feet": scene.feet(start.gap(end)),
    }
    return Piece("pointers", "", draw("pieces/pointer", context))
