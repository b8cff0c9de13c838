"""A map from either kind of file, Universal VTT or a bare picture, cut down to what lies on its grid."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from rules.board.terrain import Terrain
from rules.board.walls import Segment
from tabletop.importers import Unreadable
from tabletop.importers.decoding import refuse_oversize
from tabletop.importers.pictures import ONE_AT_A_TIME, Picture, grid_in_name, picture_kind, read_picture
from tabletop.importers.uvtt import StatedMap, read_uvtt

LONGEST_SIDE = 4096
"""Pixels. Some phones draw a larger picture black."""

_SQUARE_ENOUGH = 0.03


@dataclass(frozen=True)
class MapReading:
    stated: StatedMap
    terrain: Terrain
    picture: Picture | None

    @property
    def picture_box(self) -> list[float] | None:
        """Where the picture lies, if it stops short of the last column or row."""
        size = (self.stated.width, self.stated.height)
        return [0, 0, *size] if self.picture and size != self.stated.grid else None

    def as_json(self) -> dict[str, Any]:
        stated = self.stated
        return {
            "grid": stated.grid,
            "walls": stated.walls,
            "doors": stated.doors,
            "windows": stated.windows,
            "has_picture": self.picture is not None,
            "problems": stated.problems,
            "notes": stated.notes,
        }


def read_map(
    data: bytes, filename: str, *, grid: tuple[int, int] | None = None, objects_block: bool = False, encoding: str = ""
) -> MapReading:
    """Read a map, whatever its extension. A picture needs `grid`, or its columns and rows in its name.

    Raises Unreadable.
    """
    refuse_oversize(len(data))
    with ONE_AT_A_TIME:  # The text of a Universal VTT file takes as much memory as a picture.
        if picture_kind(data):
            stated = _bare_picture(data, filename, grid)
        else:
            stated = read_uvtt(data, objects_block=objects_block, encoding=encoding)
            if grid and grid != stated.grid:
                stated.notes.append("The file gives its own columns and rows, and those were used.")
        picture = _picture(stated, wrapper_bytes=0 if stated.picture is data else len(data))
        stated.picture = None  # The next upload needs the memory.
    return MapReading(stated, _terrain(stated), picture)


def name_in(filename: str) -> str:
    """A map's name, from its file's. Hyphens part the words only where nothing else does."""
    stem = "".join(letter if letter.isprintable() else " " for letter in PurePath(filename).stem)
    words = stem.replace("_", " ").split()
    name = " ".join(words[0].replace("-", " ").split() if len(words) == 1 else words)
    return name[:1].upper() + name[1:] or "Map"


def _bare_picture(data: bytes, filename: str, grid: tuple[int, int] | None) -> StatedMap:
    size = grid or grid_in_name(filename)
    if size is None:
        raise Unreadable("Give the picture's columns and rows, or put them in its file name, as in “Crypt 30x20.png”.")
    notes = [] if grid else [f"The grid, {size[0]} by {size[1]}, was read from the file's name."]
    return StatedMap(width=size[0], height=size[1], picture=data, notes=notes)


def _picture(stated: StatedMap, wrapper_bytes: int) -> Picture | None:
    if stated.picture is None:
        stated.notes.append("The file has no picture, so the map is a plain grid.")
        return None
    picture = read_picture(stated.picture, longest_side=LONGEST_SIDE, wrapper_bytes=wrapper_bytes)
    across, down = picture.original_width / stated.width, picture.original_height / stated.height
    if abs(across / down - 1) > _SQUARE_ENOUGH:
        stated.problems.append(
            f"The picture is stretched to fit: a square is {across:.0f} pixels across and {down:.0f} down. "
            "Check the columns and rows."
        )
    return picture


def _terrain(stated: StatedMap) -> Terrain:
    columns, rows = stated.grid

    def on_map(segments: list[Segment]) -> tuple[Segment, ...]:
        return tuple(dict.fromkeys(cut for each in segments if (cut := _clipped(each, columns, rows))))

    walls, doors, windows = (on_map(each) for each in (stated.walls, stated.doors, stated.windows))
    if dropped := len(stated.walls + stated.doors + stated.windows) - len(walls + doors + windows):
        stated.notes.append(f"Left out {dropped:,} wall segments that are off the map, repeated or have no length.")
    return Terrain(columns, rows, walls, doors, windows)


def _clipped(segment: Segment, columns: int, rows: int) -> Segment | None:
    """The part of a segment that is on the map, edges included. A cropped map carries its whole building's walls."""
    x, y, dx, dy = segment[0], segment[1], segment[2] - segment[0], segment[3] - segment[1]
    enters, leaves = 0.0, 1.0
    for start, step, edge in ((x, dx, columns), (y, dy, rows)):
        if step:
            first, second = sorted((-start / step, (edge - start) / step))
            enters, leaves = max(enters, first), min(leaves, second)
        elif not 0 <= start <= edge:
            return None
    x1, y1, x2, y2 = (
        abs(round(each, 4)) for each in (x + dx * enters, y + dy * enters, x + dx * leaves, y + dy * leaves)
    )
    return (x1, y1, x2, y2) if enters < leaves and (x1, y1) != (x2, y2) else None
