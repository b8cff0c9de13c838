"""Decoding and encoding by libvips, which scales a picture as it reads it and leaves the interpreter free meanwhile."""

import ctypes
import logging
import platform
from contextlib import suppress
from typing import Any

import pyvips

from tabletop.importers.pictures.headers import Header

pyvips.cache_set_max(0)  # The cache would keep the last pictures in memory.
pyvips.concurrency_set(1)  # Each thread holds rows of its own, and the tables need a core.
logging.getLogger("pyvips").setLevel(logging.ERROR)  # It warns of every flaw that it passes over.

_MOST_TRANSPARENT_PIXELS = 12_000_000
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_PROFILE_SPACES = {"b-w": b"GRAY", "cmyk": b"CMYK"}
_EIGHT_BITS = {"grey16": "b-w", "rgb16": "srgb"}


def re_encode(header: Header, width: int, height: int) -> bytes:
    """The picture as WebP, scaled to this size and then turned upright. Raises ValueError if it is damaged."""
    try:
        _return_free_memory()
        image = _in_srgb(_scaled(header, width, height), header.profile).copy()
        image.set_type(pyvips.GValue.gint_type, "orientation", header.orientation)
        image = image.autorot().copy_memory()
        header.bare = b""  # The encoder needs the memory.
        _return_free_memory()
        return bytes(image.webpsave_buffer(Q=85, effort=_effort(image), keep="none"))
    except pyvips.Error as error:
        raise ValueError(str(error)) from error
    finally:
        _return_free_memory()


def _effort(image: Any) -> int:
    """With any effort at all, packing transparency takes up to 36 bytes a pixel."""
    large = image.width * image.height > _MOST_TRANSPARENT_PIXELS
    return 0 if large and image.hasalpha() and image[3].min() < 255 else 2


def _return_free_memory() -> None:
    """glibc keeps small blocks that have been freed, and the next large one would come on top of them."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def _scaled(header: Header, width: int, height: int) -> Any:
    """In memory, so that the decoder's own memory is free again before the encoder needs any."""
    image = _opened(header, min(header.width / width, header.height / height))
    if image.interpretation in _EIGHT_BITS:
        image = image.colourspace(_EIGHT_BITS[image.interpretation])
    if (image.width, image.height) == (width, height):
        return image.copy_memory()
    if image.hasalpha():  # Otherwise the colour of transparent pixels would seep into their neighbours.
        return _resized(image.premultiply(), width, height).unpremultiply().rint().cast("uchar").copy_memory()
    return _resized(image, width, height).copy_memory()


def _resized(image: Any, width: int, height: int) -> Any:
    """Across first, because scaling down holds hundreds of rows, and they had better be short."""
    narrow = image.resize(width / image.width, vscale=1).sequential(tile_height=8)
    return narrow.resize(1, vscale=height / image.height)


def _opened(header: Header, shrink: float) -> Any:
    source = pyvips.Source.new_from_memory(header.bare)
    options: dict[str, Any] = {"access": "sequential", "fail_on": "truncated"}
    if header.kind == "WebP":
        return pyvips.Image.webpload_source(source, scale=1 / shrink, **options)
    if header.kind == "JPEG":
        return pyvips.Image.jpegload_source(source, shrink=max(n for n in (1, 2, 4, 8) if n <= shrink), **options)
    return pyvips.Image.pngload_source(source, **options)


def _in_srgb(image: Any, profile: bytes) -> Any:
    """A profile that is broken, or is for another kind of colour, counts as none."""
    if profile[16:20] == _PROFILE_SPACES.get(image.interpretation, b"RGB "):
        with suppress(pyvips.Error):
            tagged = image.copy()
            tagged.set_type(pyvips.GValue.blob_type, "icc-profile-data", profile)
            return tagged.icc_transform("srgb", embedded=True, intent="perceptual").copy_memory()
    if image.interpretation == "cmyk":  # As browsers show it. libvips would assume a press.
        light = image.invert()
        return (light[:3] * light[3] / 255).cast("uchar").copy(interpretation="srgb")
    return image.colourspace("srgb")
