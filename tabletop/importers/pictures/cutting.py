"""Parts of a stored picture, with whatever must not be seen taken out of their pixels."""

from collections.abc import Iterable
from math import ceil, floor

import pyvips

from tabletop.importers.pictures import ONE_AT_A_TIME, pixels  # noqa: F401  It sets libvips up.

Part = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of the picture."""

_BLEED = 2
"""Pixels by which compression smears a colour into its neighbours."""


class Unpacked:
    """A picture in a temporary file, from which a part can be read without the rest. Raises ValueError if damaged."""

    def __init__(self, data: bytes) -> None:
        with ONE_AT_A_TIME:
            try:
                image = pyvips.Image.new_from_buffer(data, "", access="sequential").colourspace("srgb")
                self._image = pyvips.Image.new_temp_file("%s.v")
                image.write(self._image)
            except pyvips.Error as error:
                raise ValueError(str(error)) from error

    def cut(self, part: Part, blanks: Iterable[Part]) -> bytes:
        """As WebP. The blanks are black as well as transparent, since a viewer can ignore transparency."""
        width, height = self._image.width, self._image.height
        left, top = min(ceil(part[0] * width - 1e-6), width - 1), min(ceil(part[1] * height - 1e-6), height - 1)
        across, down = (
            max(1, floor(end + 1e-6) - start) for start, end in ((left, part[2] * width), (top, part[3] * height))
        )
        mask = [bytearray(b"\x01" * across) for _ in range(down)]
        for blank in blanks:
            first, last = (min(max(0, x - left), across) for x in _widened(blank[0] * width, blank[2] * width))
            start, end = (max(0, y - top) for y in _widened(blank[1] * height, blank[3] * height))
            for row in mask[start:end]:
                row[first:last] = bytes(last - first)
        shown = pyvips.Image.new_from_memory(b"".join(mask), across, down, 1, "uchar")
        image = self._image.crop(left, top, across, down)
        blanked = shown.ifthenelse(image if image.hasalpha() else image.bandjoin(255), 0).copy(interpretation="srgb")
        return bytes(blanked.webpsave_buffer(Q=85, effort=1, keep="none"))


def _widened(start: float, end: float) -> tuple[int, int]:
    return floor(start) - _BLEED, ceil(end) + _BLEED
