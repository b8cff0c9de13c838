"""What a picture's file says before any pixel is decoded. The decoders keep and unpack metadata, so it is taken out."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

MOST_PROFILE_BYTES = 16 * 2**20
"""As much as a JPEG can carry. A press's profile is a few megabytes."""

_MOST_SCANS = 100  # Encoders write about ten, and each is a pass over the whole picture.
_SLIGHT_BYTES = 64 * 1024
_PNG_BANDS = {0: 1, 2: 3, 3: 3, 4: 2, 6: 4}
_PNG_END = b"\0\0\0\0IEND\xae\x42\x60\x82"
_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_JPEG_FRAMES = {0xC0: False, 0xC1: False, 0xC2: True, 0xC9: False, 0xCA: True}  # and whether each is progressive
_JPEG_METADATA = {*range(0xE1, 0xEE), 0xEF, 0xFE}  # APP0 and APP14 say how the colours are coded.
_WEBP_PIXELS = (b"VP8 ", b"VP8L", b"ANMF")
_WEBP_METADATA_FLAGS = 0b101100
_ORIENTATION = 0x0112
_EXIF_INTEGERS = {1: "B", 3: "H", 4: "I", 6: "b", 8: "h", 9: "i"}


@dataclass(frozen=True)
class Whole:
    """A form of picture that its decoder must hold whole. The others pass through a few rows at a time."""

    name: str
    advice: str
    pixel_bytes: float
    column_bytes: int = 0
    """For the rows that are being scaled meanwhile."""


@dataclass
class Header:
    kind: str
    width: int = 0
    height: int = 0
    whole: Whole | None = None
    orientation: int = 1
    profile: bytes = b""
    bare: bytes | bytearray = b""
    """The file with only what its first frame needs."""

    @property
    def on_its_side(self) -> bool:
        return self.orientation >= 5


def picture_kind(data: bytes) -> str | None:
    """Tell "PNG", "JPEG" or "WebP" from the first bytes, because file names lie."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "PNG"
    if data.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "WebP"
    return None


def read_header(data: bytes) -> Header:
    """Raises ValueError for a file that is damaged, or is no picture. Damaged metadata is passed over."""
    try:
        header = {"PNG": _png, "JPEG": _jpeg, "WebP": _webp}[picture_kind(data) or ""](memoryview(data))
    except (LookupError, struct.error) as error:
        raise ValueError("The header cannot be read.") from error
    if not (header.width and header.height):
        raise ValueError("The header gives no size.")
    if header.kind == "WebP" and len(data) - len(header.bare) < _SLIGHT_BYTES:
        header.bare = data  # The decoder needs the copy's memory more, and a WebP's metadata is never packed.
    return header


def _png(data: memoryview) -> Header:
    name, width, height, depth, colour, interlaced = struct.unpack_from(">4sIIBB2xB", data, 12)
    if name != b"IHDR":
        raise ValueError("The header is not first.")
    header, bare, bands = Header("PNG", width, height), bytearray(data[:33]), _PNG_BANDS[colour]
    place, profile = 33, data[:0]
    while place + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, place)
        chunk, body = data[place : place + length + 12], data[place + 8 : place + 8 + length]
        if name == b"IEND":
            break
        if name in (b"PLTE", b"tRNS", b"IDAT"):
            bare += chunk
        if name == b"tRNS" and bands % 2:
            bands += 1
        elif name == b"iCCP":
            profile = body
        elif name == b"eXIf":
            header.orientation = _orientation(body)
        place += len(chunk)
    if place <= len(data):  # An end after half a chunk would be read as pixels.
        bare += _PNG_END
    header.bare, header.profile = bare, _unpacked(bytes(profile).partition(b"\0\0")[2])
    if interlaced:
        pixel_bytes = bands * (2 if depth == 16 else 1)
        column_bytes = 1024 * pixel_bytes + (0 if bands % 2 else 4096)  # Transparency is scaled in floating point.
        header.whole = Whole("an interlaced PNG", "without interlacing", pixel_bytes, column_bytes)
    return header


def _unpacked(profile: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    with suppress(zlib.error):
        unpacked = unpacker.decompress(profile, MOST_PROFILE_BYTES)
        if unpacker.eof:
            return unpacked
    return b""


def _jpeg(data: memoryview) -> Header:
    header, bare = Header("JPEG"), bytearray()
    profile: dict[bytes, memoryview] = {}
    sampling: list[tuple[int, int]] = []
    copied, scans, several_scans = 0, 0, False
    for marker, start, end in _segments(data):
        body = data[start + 4 : end]
        if marker in _JPEG_METADATA:
            bare += data[copied:start]
            copied = end
        if marker == 0xE1 and bytes(body[:6]) == b"Exif\0\0" and header.orientation == 1:
            header.orientation = _orientation(body)
        elif marker == 0xE2 and bytes(body[:12]) == b"ICC_PROFILE\0":
            profile[bytes(body[12:13])] = body[14:]
        elif marker in _JPEG_FRAMES and not sampling:
            header.height, header.width = struct.unpack_from(">HH", body, 1)
            sampling = [(each >> 4 or 1, each & 15 or 1) for each in body[7::3]]
            several_scans = _JPEG_FRAMES[marker]
        elif marker == 0xDA:
            scans += 1
            several_scans |= body[0] < len(sampling)
    if scans > _MOST_SCANS:
        raise ValueError("It has too many scans.")
    bare += data[copied:]
    header.bare, header.profile = bare, b"".join(profile[number] for number in sorted(profile))
    if several_scans:
        samples = sum(x * y for x, y in sampling) / (max(x for x, _ in sampling) * max(y for _, y in sampling))
        header.whole = Whole("a progressive JPEG", "as a JPEG that is not progressive", 2 * samples, 1024)
    return header


def _segments(data: memoryview) -> Iterator[tuple[int, int, int]]:
    """Each marker of a JPEG, with where its segment starts and ends."""
    end = 2
    while (found := _JPEG_MARKER.search(data, end)) and (marker := found[0][1]) != 0xD9:
        end = found.end() + max(2, int.from_bytes(data[found.end() : found.end() + 2]))
        yield marker, found.start(), end


def _webp(data: memoryview) -> Header:
    header = Header("WebP")
    kept: dict[bytes, memoryview] = {}
    codings: set[bytes] = set()
    for name, chunk in _chunks(data[12:]):
        parts = _chunks(chunk[24:]) if name == b"ANMF" else [(name, chunk)]
        codings.update(part for part, _ in parts if part in (b"ALPH", b"VP8L"))
        if name == b"EXIF":
            header.orientation = _orientation(chunk[8:])
        elif name == b"ICCP" and len(chunk) <= MOST_PROFILE_BYTES:
            header.profile = bytes(chunk[8:])
        elif name in (b"VP8X", b"ANIM", b"ALPH", *_WEBP_PIXELS) and kept.keys().isdisjoint(_WEBP_PIXELS):
            kept.setdefault(name, chunk)
    length = struct.pack("<I", 4 + sum(map(len, kept.values())))
    header.bare = bare = bytearray().join([b"RIFF", length, b"WEBP", *kept.values()])
    if bare[12:16] == b"VP8X":
        bare[20] &= ~_WEBP_METADATA_FLAGS
        header.width, header.height = (int.from_bytes(bare[at : at + 3], "little") + 1 for at in (24, 27))
    elif bare[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", bare, 21)
        header.width, header.height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        header.width, header.height = (each & 0x3FFF for each in struct.unpack_from("<HH", bare, 26))
    if b"ALPH" in codings:  # A plane of transparency, and the lossless picture that it is packed as.
        header.whole = Whole("a WebP with transparency", "as a PNG or JPEG", 5)
    elif codings:
        header.whole = Whole("a lossless WebP", "as a PNG or JPEG", 4)
    return header


def _chunks(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    """Each chunk of a WebP, with its name, length and padding."""
    while len(data) >= 8:
        name, length = struct.unpack_from("<4sI", data)
        end = 8 + length + length % 2
        yield name, data[:end]
        data = data[end:]


def _orientation(exif: memoryview) -> int:
    """EXIF's number from 1 to 8. No other tag is read, so no other can be wrong."""
    tiff = exif[6:] if bytes(exif[:6]) == b"Exif\0\0" else exif
    order = "<" if bytes(tiff[:2]) == b"II" else ">"
    with suppress(struct.error, KeyError):
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        for place in range(start + 2, start + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", tiff, place)
            if tag == _ORIENTATION:
                value: int = struct.unpack_from(order + _EXIF_INTEGERS[kind], tiff, place + 8)[0]
                return value if 1 <= value <= 8 else 1
    return 1
