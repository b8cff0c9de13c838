"""Universal VTT maps (.dd2vtt, .uvtt, .df2vtt): JSON with a picture, walls and portals, measured in squares."""

import base64
import math
import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from rules.board.walls import Segment
from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.decoding import decode_text, load_json, refuse_binary

_FARTHEST = 1e6
_MOST_PROBLEMS = 20
_OBJECT = re.compile(r"[\s\0\ufeff]*\{")


@dataclass(kw_only=True)
class StatedMap:
    """A map as its file states it, with the picture's top left corner at (0, 0). Segments may lie beyond its edges."""

    width: float
    height: float
    walls: list[Segment] = field(default_factory=list)
    doors: list[Segment] = field(default_factory=list)
    windows: list[Segment] = field(default_factory=list)
    picture: bytes | None = field(default=None, repr=False)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if min(self.grid) < 1 or max(self.grid) > limits.MAP_SQUARES:
            raise Unreadable(
                f"This map is {self.width:g} by {self.height:g} squares. A side must be 1 to {limits.MAP_SQUARES}."
            )

    @property
    def grid(self) -> tuple[int, int]:
        """Columns and rows. Part of a square counts as one, unless it is a rounding error."""
        return math.ceil(self.width - 0.01), math.ceil(self.height - 0.01)


def read_uvtt(data: bytes, *, objects_block: bool = False, encoding: str = "") -> StatedMap:
    """Raises Unreadable if the file is no such map, or is past a limit. Any format version is tried."""
    document, notes = _document(data, encoding)
    resolution = document.get("resolution") if isinstance(document, dict) else None
    size = _point(resolution.get("map_size")) if isinstance(resolution, dict) else None
    if size is None or not isinstance(resolution, dict):
        raise Unreadable("This is not a Universal VTT map: it does not give its size in squares.")
    origin = (0.0, 0.0) if resolution.get("map_origin") is None else _point(resolution["map_origin"])
    if origin is None:
        raise Unreadable("This map's origin is not a pair of numbers, so its walls cannot be placed.")

    stated = StatedMap(width=size[0], height=size[1], notes=notes)
    outlines, objects, portals = (_list(document, key) for key in ("line_of_sight", "objects_line_of_sight", "portals"))
    _refuse_too_many(_segments_in(outlines) + len(portals), _segments_in(objects) if objects_block else 0)
    for kind, lines in (("Wall", outlines), ("Object", objects if objects_block else [])):
        for number, line in enumerate(lines, start=1):
            stated.walls += _segments(line, origin, f"{kind} {number}", stated.problems)
    for number, portal in enumerate(portals, start=1):
        bounds, closed = (portal.get("bounds"), portal.get("closed")) if isinstance(portal, dict) else (None, None)
        # Map makers mark a window by leaving it open to sight.
        kept = stated.windows if closed in (False, "false", "False") else stated.doors
        kept += _segments(bounds, origin, f"Door or window {number}", stated.problems)
    if objects and not objects_block:
        advice = "" if stated.walls else " The file has no other walls: import it again with outlines blocking."
        stated.notes.append(f"Object outlines ({len(objects):,}) block nothing.{advice}")
    stated.picture = _picture(document.get("image"))
    return stated


def _document(data: bytes, encoding: str) -> tuple[Any, list[str]]:
    text, notes = decode_text(data, encoding)
    if not _OBJECT.match(text):
        refusal = "This is not a Universal VTT map (.dd2vtt, .uvtt, .df2vtt) or a PNG, JPEG or WebP picture."
        raise Unreadable(" ".join([refusal, *notes]) if encoding else refusal)
    refuse_binary(text)
    return load_json(text, advice="Export it with a smaller picture, or with fewer objects and lights."), notes


def _list(document: dict[str, Any], key: str) -> list[Any]:
    value = document.get(key) or []
    if not isinstance(value, list):
        raise Unreadable(f"This map is damaged: its “{key}” is not a list.")
    return value


def _segments_in(lines: list[Any]) -> int:
    return sum(max(1, len(line) - 1) if isinstance(line, list) else 1 for line in lines)


def _refuse_too_many(walls: int, objects: int) -> None:
    if walls + objects > limits.WALL_SEGMENTS:
        advice = " Import it without its object outlines." if walls <= limits.WALL_SEGMENTS else ""
        raise Unreadable(
            f"This map has {walls + objects:,} wall segments, and the limit is {limits.WALL_SEGMENTS:,}.{advice}"
        )


def _point(value: Any) -> tuple[float, float] | None:
    pair = [value.get("x"), value.get("y")] if isinstance(value, dict) else value
    if not isinstance(pair, list) or any(isinstance(each, bool) for each in pair):
        return None
    try:
        x, y = map(float, pair)
    except (TypeError, ValueError, OverflowError):
        return None
    return (x, y) if abs(x) < _FARTHEST and abs(y) < _FARTHEST else None


def _segments(line: Any, origin: tuple[float, float], title: str, problems: list[str]) -> list[Segment]:
    points = [_point(each) for each in line] if isinstance(line, list) else [None]
    if None in points:
        problems.append(f"{title} has a point that is not two numbers, and is missing there.")
        if len(problems) > _MOST_PROBLEMS:
            raise Unreadable(f"This map is damaged: more than {_MOST_PROBLEMS} of its walls have unreadable points.")
    local = [point and (round(point[0] - origin[0], 6), round(point[1] - origin[1], 6)) for point in points]
    return [(*start, *end) for start, end in pairwise(local) if start and end]


def _picture(image: Any) -> bytes | None:
    if not image:
        return None
    try:
        # Some tools write a data: URL, or leave out the padding. The decoder passes over line breaks.
        return base64.b64decode(image.encode("ascii", "ignore").rpartition(b",")[2] + b"==") or None
    except (ValueError, AttributeError) as error:
        raise Unreadable("The picture inside this map is damaged. Export the map again.") from error
