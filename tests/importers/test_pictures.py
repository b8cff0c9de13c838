import io
import struct
import zlib

import pytest
import pyvips
from PIL import Image, ImageCms, ImageOps

from tabletop.importers import Unreadable
from tabletop.importers.pictures import read_picture
from tests.importers.map_files import blank_png, blank_webp, chunk, picture, with_chunks

KINDS = ["PNG", "JPEG", "WEBP"]
RUST, RUST_FROM_P3 = (200, 100, 50), (215, 93, 31)
P3, PRESS = (pyvips.Image.profile_load(name) for name in ("p3", "cmyk"))


def stored(data, longest_side=100):
    return Image.open(io.BytesIO(read_picture(data, longest_side=longest_side).data))


def colour(data):
    return pytest.approx(stored(data, 40).getpixel((5, 5)), abs=4)


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def exif(*entries):
    """Each entry is a tag, a type, a count, and four bytes."""
    fields = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + fields + bytes(4)


def linear_grey_profile():
    header = struct.pack(
        ">I4xI4s4s4s12x4s28x3I48x", 160, 2 << 24, b"mntr", b"GRAY", b"XYZ ", b"acsp", 63190, 65536, 54061
    )
    return header + struct.pack(">I4sII4s4xIH2x", 1, b"kTRC", 144, 14, b"curv", 1, 256)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_scaled_down_and_turned_upright(kind, orientation):
    image, tags = Image.new("RGB", (400, 200)), Image.Exif()
    image.paste("white", (0, 0, 200, 100))
    tags[0x0112] = orientation
    data = saved(image, kind, exif=tags)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    result = read_picture(data, longest_side=100)
    small = Image.open(io.BytesIO(result.data))
    assert (result.original_width, result.original_height) == upright.size
    assert (result.width, result.height) == small.size == upright.reduce(4).size
    assert (small.format, dict(small.getexif())) == ("WEBP", {})
    assert small.convert("L").resize((2, 2), Image.NEAREST).tobytes() == pytest.approx(
        upright.convert("L").resize((2, 2), Image.NEAREST).tobytes(), abs=4
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("size", "small"), [((5000, 1), (100, 1)), ((3, 5000), (1, 100)), ((1013, 777), (100, 77)), ((1, 1), (1, 1))]
)
def test_odd_sizes(kind, size, small):
    assert stored(picture(*size, kind)).size == small


@pytest.mark.parametrize(
    ("kind", "options", "expected"),
    [
        ("PNG", {"mode": "RGBA", "colour": (*RUST, 128)}, (*RUST, 128)),
        ("WEBP", {"mode": "RGBA", "colour": (*RUST, 128)}, (*RUST, 128)),
        ("WEBP", {"colour": RUST, "lossless": True}, RUST),
        ("WEBP", {"colour": RUST, "save_all": True, "append_images": [Image.new("RGB", (80, 60))]}, RUST),
        ("PNG", {"colour": RUST, "save_all": True, "append_images": [Image.new("RGB", (80, 60))]}, RUST),
        ("PNG", {"mode": "I;16", "colour": 32896}, (128, 128, 128)),
        ("PNG", {"mode": "LA", "colour": (90, 128)}, (90, 90, 90, 128)),
        ("PNG", {"mode": "1", "colour": 1}, (255, 255, 255)),
        ("PNG", {"mode": "P", "colour": RUST, "transparency": b"\x80"}, (*RUST, 128)),
        ("JPEG", {"colour": RUST, "progressive": True}, RUST),
        ("JPEG", {"colour": RUST, "keep_rgb": True, "restart_marker_rows": 1}, RUST),
        ("JPEG", {"mode": "CMYK", "colour": (0, 255, 128, 55)}, (200, 0, 100)),
    ],
)
def test_every_mode_keeps_its_colour(kind, options, expected):
    assert colour(picture(kind=kind, **options)) == expected


def test_the_colour_of_transparent_pixels_does_not_seep():
    stripes = Image.frombytes("RGBA", (80, 60), bytes([255, 0, 0, 0, 0, 0, 200, 255]) * 2400)
    assert colour(saved(stripes, "PNG")) == (0, 0, 200, 128)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("tags", "size"),
    [
        (exif((0x0112, 3, 1, b"\6"), (0x011A, 2, 3, b"72")), (60, 80)),
        (exif((0x010F, 11, 1, b"\0\0\x80?"), (0x0112, 3, 1, b"\6"), (0x8769, 2, 3, b"no")), (60, 80)),
        (exif((0x0112, 4, 1, b"\6")), (60, 80)),
        (exif((0x0112, 2, 3, b"up")), (80, 60)),
        (exif((0x0112, 3, 1, b"\x63")), (80, 60)),
        (b"Exif\0\0nonsense", (80, 60)),
    ],
    ids=["text for a fraction", "text for a pointer", "long orientation", "text orientation", "99", "no TIFF"],
)
def test_mistyped_exif_refuses_nothing(kind, tags, size):
    assert stored(picture(kind=kind, exif=tags)).size == size


@pytest.mark.parametrize(
    "chunks",
    [
        [chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(b" " * 3_000_000))],
        [chunk(b"zTXt", b"Note %d\0\0" % number + zlib.compress(b" " * 900_000)) for number in range(100)],
        [chunk(b"iCCP", b"vast\0\0" + zlib.compress(P3.ljust(17 * 2**20)))],
        [chunk(b"iCCP", b"not packed\0\0" + P3)],
    ],
    ids=["XMP", "many notes", "vast profile", "broken profile"],
)
def test_a_pngs_large_or_broken_metadata_is_passed_over(chunks):
    assert colour(with_chunks(picture(colour=RUST), *chunks)) == RUST


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("profile", [P3, P3.ljust(3_000_000, b"\0")], ids=["small", "3 MB"])
def test_a_wide_gamut_becomes_srgb(kind, profile):
    data = picture(kind=kind, colour=RUST, icc_profile=profile)
    assert colour(data) == RUST_FROM_P3
    assert "icc_profile" not in stored(data).info


def test_a_profile_leaves_transparency_alone():
    assert colour(picture(mode="RGBA", colour=(*RUST, 128), icc_profile=P3)) == (*RUST_FROM_P3, 128)


def test_cmyk_looks_as_it_would_in_print():
    cyan = Image.new("CMYK", (80, 60), (255, 0, 0, 0))
    printed = ImageCms.profileToProfile(cyan, io.BytesIO(PRESS), ImageCms.createProfile("sRGB"), outputMode="RGB")
    assert colour(saved(cyan, "JPEG", icc_profile=PRESS)) == printed.getpixel((0, 0))
    assert colour(saved(cyan, "JPEG")) == (0, 255, 255) != colour(saved(cyan, "JPEG", icc_profile=PRESS))


@pytest.mark.parametrize(("kind", "mode", "level"), [("JPEG", "L", 128), ("PNG", "L", 128), ("PNG", "I;16", 32896)])
def test_a_grey_profile_is_followed(kind, mode, level):
    assert colour(picture(kind=kind, mode=mode, colour=level, icc_profile=linear_grey_profile())) == (188, 188, 188)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "profile", [b"junk", P3[:200], P3[:128] + bytes(400), PRESS], ids=["junk", "cut off", "no tags", "CMYK"]
)
def test_a_profile_that_cannot_be_used_changes_nothing(kind, profile):
    assert colour(picture(kind=kind, colour=RUST, icc_profile=profile)) == RUST


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("longest_side", [40, 400])
def test_half_a_picture_is_refused(kind, longest_side):
    data = saved(Image.effect_noise((200, 200), 60), kind)
    with pytest.raises(Unreadable, match="damaged or cut off"):
        stored(data[: len(data) // 2], longest_side)


def jpeg_stating(side, **options):
    data = picture(kind="JPEG", **options)
    return data.replace(struct.pack(">BHH", 8, 60, 80), struct.pack(">BHH", 8, side, side))


def webp_stating(side, **options):
    data = picture(kind="WEBP", **options)
    return data[:24] + (side - 1).to_bytes(3, "little") * 2 + data[30:]


TOO_LARGE = {
    "15,000 by 10,001 pixels. The limit is 150 megapixels": blank_png(15_000, 10_001, whole=False),
    "16,000 by 16,000 pixels. The limit is 150 megapixels": blank_webp(16_000, 16_000),
    "65,535 along a side": blank_png(1_000_000, 100, whole=False),
    "lossless WebP .* 143 megapixels.* as a PNG or JPEG": blank_webp(12_240, 12_240),
    "lossless WebP .* 143 megapixels": webp_stating(
        12_240, lossless=True, save_all=True, append_images=[Image.new("RGB", (80, 60))]
    ),
    "transparency .* 114 megapixels": webp_stating(11_000, mode="RGBA", colour=(9, 9, 9, 9)),
    "progressive JPEG .* 93 megapixels.* not progressive": jpeg_stating(9_800, progressive=True, subsampling=0),
    "progressive JPEG .* 70 megapixels": jpeg_stating(8_500, progressive=True, mode="CMYK"),
    "interlaced PNG .* 119 megapixels.* without interlacing": blank_png(11_500, 11_500, interlaced=True, whole=False),
    "interlaced PNG .* 59 megapixels": blank_png(8_000, 8_000, depth=16, interlaced=True, whole=False),
}


@pytest.mark.parametrize("words", TOO_LARGE)
def test_what_would_not_fit_is_refused_from_the_header_alone(words):
    with pytest.raises(Unreadable, match=words):
        stored(TOO_LARGE[words], 4096)


def test_a_jpeg_of_endless_scans_is_refused():
    data = picture(kind="JPEG", progressive=True)
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    assert stored(data[:-2] + last_scan + data[-2:]).size == (80, 60)
    with pytest.raises(Unreadable, match="damaged"):
        stored(data[:-2] + last_scan * 95 + data[-2:])
