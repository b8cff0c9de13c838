"""Pictures of maps and tokens: checked, turned upright, scaled down and stored as WebP in sRGB."""

import re
import threading
from dataclasses import dataclass, field
from pathlib import PurePath

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.pictures.headers import Header, picture_kind, read_header

__all__ = ["ONE_AT_A_TIME", "Picture", "grid_in_name", "picture_kind", "read_picture"]

ONE_AT_A_TIME = threading.RLock()
"""There is memory for one picture. Take this before reading an upload, so that those that wait stay on disk."""

_GRID = re.compile(r"(?<!\d)(?<!\d\.)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d|\.\d| ?px)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture as WebP, with its size in pixels now and as it came (once upright)."""

    data: bytes = field(repr=False)
    width: int
    height: int
    original_width: int
    original_height: int


def read_picture(data: bytes, *, longest_side: int, wrapper_bytes: int = 0) -> Picture:
    """Re-encode a PNG, JPEG or WebP picture so that it fits in `longest_side` pixels.

    `wrapper_bytes` is the size of the file that the picture came out of, if that is still in memory.
    Raises Unreadable for any other file, a damaged one, or one with too many pixels.
    """
    from tabletop.importers.pictures.pixels import re_encode

    kind = picture_kind(data)
    if kind is None:
        raise Unreadable("This is not a PNG, JPEG or WebP picture. Save it as one of those.")
    with ONE_AT_A_TIME:
        try:
            header = read_header(data)
            original = header.width, header.height
            scale = min(1.0, longest_side / max(original))
            size = max(1, round(header.width * scale)), max(1, round(header.height * scale))
            files = wrapper_bytes + len(data) + (0 if header.bare is data else len(header.bare))
            _refuse_huge(header, other_bytes=files + len(header.profile) + 4 * size[0] * size[1])
            webp = re_encode(header, *size)
        except Unreadable:
            raise
        except ValueError as error:
            raise Unreadable(f"This {kind} picture is damaged or cut off. Save it again.") from error
    return Picture(webp, *size[::-1], *original[::-1]) if header.on_its_side else Picture(webp, *size, *original)


def grid_in_name(filename: str) -> tuple[int, int] | None:
    """The columns and rows in a name such as "Crypt [30x20].jpg". Sizes in pixels don't count."""
    for match in _GRID.finditer(PurePath(filename).name):
        columns, rows = int(match[1]), int(match[2])
        if min(columns, rows) >= 1 and max(columns, rows) <= limits.MAP_SQUARES:
            return columns, rows
    return None


def _refuse_huge(header: Header, other_bytes: int) -> None:
    pixels = header.width * header.height
    size = f"This picture is {header.width:,} by {header.height:,} pixels."
    if pixels > limits.PICTURE_PIXELS:
        raise Unreadable(f"{size} The limit is {limits.PICTURE_PIXELS // 10**6} megapixels: export it smaller.")
    if max(header.width, header.height) > limits.PICTURE_SIDE:
        raise Unreadable(f"{size} The limit is {limits.PICTURE_SIDE:,} along a side: export it smaller.")
    if whole := header.whole:
        most = (limits.DECODING_BYTES - other_bytes - header.width * whole.column_bytes) / whole.pixel_bytes
        if pixels > most:
            raise Unreadable(
                f"{size} For {whole.name} in a file of this size, the limit is {most // 10**6:.0f} megapixels: "
                f"export it smaller, or {whole.advice}."
            )
