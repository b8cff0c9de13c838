"""Small pictures and Universal VTT files, made to order."""

import base64
import io
import json
import struct
import zlib

from PIL import Image


def picture(width=80, height=60, kind="PNG", *, mode="RGB", colour="teal", **options):
    data = io.BytesIO()
    Image.new(mode, (width, height), colour).save(data, kind, **options)
    return data.getvalue()


def chunk(name, body):
    """One part of a PNG."""
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def with_chunks(png, *chunks):
    return png[:33] + b"".join(chunks) + png[33:]


def blank_png(width, height, *, depth=8, colour=6, interlaced=False, whole=True):
    """Written a row at a time, so that the test needs little memory. Without `whole`, it has only a header."""
    row = bytes(width * {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[colour] * depth // 8 + 2)
    packer = zlib.compressobj(1)
    pixels = b"".join(packer.compress(row) for _ in range(height if whole else 0)) + packer.flush()
    header = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, interlaced)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def blank_webp(width, height):
    """Lossless. A picture of one colour needs no bits for its pixels, so it is this small at any size."""
    bits = (width - 1) | (height - 1) << 14 | 0x11111 << 35
    return b"RIFF\x1a\0\0\0WEBPVP8L\x0e\0\0\0\x2f" + bits.to_bytes(13, "little")


def points(*numbers):
    return [{"x": x, "y": y} for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def uvtt(size=(8, 6), origin=(2, 2), kind="PNG", **changes):
    document = {
        "format": 0.3,
        "resolution": {"map_origin": points(*origin)[0], "map_size": points(*size)[0], "pixels_per_grid": 10},
        "line_of_sight": [points(2, 2, 5, 2, 5, 4)],
        "objects_line_of_sight": [points(7, 7, 8, 7)],
        "portals": [
            {"bounds": points(5, 4, 5, 5), "position": {"x": 0, "y": 0}, "closed": True},
            {"bounds": points(5, 5, 5, 6), "closed": False},
        ],
        "image": base64.b64encode(picture(kind=kind)).decode(),
    }
    return json.dumps(document | changes).encode()
