"""Small pictures and Universal VTT files, made to order."""

import base64
import io
import json

from PIL import Image


def picture(width=80, height=60, kind="PNG", *, mode="RGB", colour="teal", **options):
    data = io.BytesIO()
    Image.new(mode, (width, height), colour).save(data, kind, **options)
    return data.getvalue()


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
