"""Pictures of maps and tokens: checked, turned upright, scaled down and stored as WebP."""

from __future__ import annotations

import io
import re
import struct
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING

from tabletop import limits
from tabletop.importers import Unreadable

if TYPE_CHECKING:
    from PIL.Image import Image

# What Pillow raises for a damaged file depends on the format and on where the damage is.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error)
_LIMIT = f"The limit is {limits.PICTURE_PIXELS // 1_000_000} megapixels: export it smaller."
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)
_GRID = re.compile(r"(?<!\d)(?<!\d\.)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d|\.\d| ?px)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture as WebP, with its size in pixels now and as it came (once upright)."""

    data: bytes = field(repr=False)
    width: int
    height: int
    original_width: int
    original_height: int


def picture_kind(data: bytes) -> str | None:
    """Tell "PNG", "JPEG" or "WebP" from the first bytes, because file names lie."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "PNG"
    if data.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "WebP"
    return None


def read_picture(data: bytes, *, longest_side: int) -> Picture:
    """Re-encode a PNG, JPEG or WebP picture so that it fits in `longest_side` pixels.

    Raises Unreadable for any other file, a damaged one, or one with too many pixels.
    """
    from PIL.Image import DecompressionBombError

    kind = picture_kind(data)
    if kind is None:
        raise Unreadable("This is not a PNG, JPEG or WebP picture. Save it as one of those.")
    try:
        with _open(data, kind) as image:
            _refuse_huge(*image.size)
            return _re_encode(image, longest_side)
    except Unreadable:
        raise
    except DecompressionBombError as error:  # Pillow looks at a WebP's size before we can.
        raise Unreadable(f"This picture has too many pixels. {_LIMIT}") from error
    except _DAMAGE as error:
        raise Unreadable(f"This {kind} picture is damaged or cut off. Save it again.") from error


def grid_in_name(filename: str) -> tuple[int, int] | None:
    """The columns and rows in a name such as "Crypt [30x20].jpg". Sizes in pixels don't count."""
    for match in _GRID.finditer(PurePath(filename).name):
        columns, rows = int(match[1]), int(match[2])
        if min(columns, rows) >= 1 and max(columns, rows) <= limits.MAP_SQUARES:
            return columns, rows
    return None


def _open(data: bytes, kind: str) -> Image:
    # Image.open would apply Pillow's own pixel limit, which is global and lower than ours.
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    file = io.BytesIO(data)
    return PngImageFile(file) if kind == "PNG" else JpegImageFile(file) if kind == "JPEG" else WebPImageFile(file)


def _refuse_huge(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        raise Unreadable(f"This picture is {width:,} by {height:,} pixels. {_LIMIT}")


def _re_encode(image: Image, longest_side: int) -> Picture:
    from PIL import ImageOps
    from PIL.Image import Resampling

    width, height = image.size
    scale = min(1.0, longest_side / max(width, height))
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    image.draft(None, size)  # A JPEG can be decoded small, in a fraction of the memory.
    if image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
        width, height, size = height, width, (size[1], size[0])
    ImageOps.exif_transpose(image, in_place=True)
    small = _in_colour(image).resize(size, Resampling.LANCZOS, reducing_gap=2)
    encoded = io.BytesIO()
    small.save(encoded, "WEBP", quality=85, method=2)
    return Picture(encoded.getvalue(), *size, width, height)


def _in_colour(image: Image) -> Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey directly would clip it to white.
        image = image.point(lambda grey: grey / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)
