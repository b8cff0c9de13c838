import base64

import pytest

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.maps import name_in, read_map
from tabletop.importers.pictures import grid_in_name
from tests.importers.map_files import picture, points, uvtt


@pytest.mark.parametrize(
    ("version", "name", "kind"), [(0.2, "a.dd2vtt", "PNG"), (0.3, "a.df2vtt", "WEBP"), (1.0, "a.txt", "JPEG")]
)
def test_any_version_extension_and_picture_with_the_origin_taken_off(version, name, kind):
    reading = read_map(uvtt(format=version, kind=kind), name)
    terrain = reading.terrain
    assert (terrain.columns, terrain.rows, reading.picture.width, reading.picture_box) == (8, 6, 80, None)
    assert terrain.walls == ((0, 0, 3, 0), (3, 0, 3, 2))
    assert (terrain.doors, terrain.windows) == (((3, 2, 3, 3),), ((3, 3, 3, 4),))
    assert reading.stated.problems == []


def test_objects_block_only_when_asked_and_a_map_of_nothing_else_says_so():
    data = uvtt(line_of_sight=[])
    assert read_map(data, "a", objects_block=True).terrain.walls == ((5, 5, 6, 5),)
    reading = read_map(data, "a")
    assert reading.terrain.walls == ()
    assert "no other walls" in reading.stated.notes[0]


def test_a_crop_is_stated_whole_and_saved_clipped():
    reading = read_map(uvtt(line_of_sight=[points(0, 3, 20, 3), points(30, 30, 31, 31), points(4, 4, 4, 4)]), "a")
    assert reading.as_json()["walls"] == [(-2, 1, 18, 1), (28, 28, 29, 29), (2, 2, 2, 2)]
    assert reading.terrain.walls == ((0, 1, 8, 1),)


def test_part_of_a_square_gets_a_whole_one_without_stretching_the_picture():
    reading = read_map(uvtt(size=(10, 7.5)), "a")
    assert (reading.stated.grid, reading.picture_box) == ((10, 8), [0, 0, 10, 7.5])


def test_a_map_may_have_no_picture_and_no_objects():
    assert read_map(uvtt(image="", objects_line_of_sight=None), "a").as_json()["has_picture"] is False


def test_a_bad_point_is_reported_and_its_neighbours_are_not_joined():
    reading = read_map(uvtt(line_of_sight=[points(2, 2, 3, 2, float("nan"), 2, 9, 2)]), "a")
    assert reading.terrain.walls == ((0, 0, 1, 0),)
    assert "Wall 1" in reading.stated.problems[0]


REFUSED = {
    "cut off": uvtt()[:-20],
    "201 by 6 squares": uvtt(size=(201, 6)),
    "0 by 6 squares": uvtt(size=(0, 6)),
    "20,002 wall segments": uvtt(line_of_sight=[points(*[1, 1] * (limits.WALL_SEGMENTS + 1))]),
    "not a PNG": uvtt(image="AAAA"),
    "picture inside": uvtt(image=7),
    "does not give its size": b'{"name": "Imp"}',
    "not a Universal VTT": b"GIF89a",
    "columns and rows": picture(),
}


@pytest.mark.parametrize("words", REFUSED)
def test_maps_that_are_refused(words):
    with pytest.raises(Unreadable, match=words):
        read_map(REFUSED[words], "map")


def test_a_picture_takes_the_typed_grid_over_its_name_and_warns_of_stretching():
    assert read_map(picture(), "Crypt 8x6.png").stated.problems == []
    reading = read_map(picture(), "Crypt 8x6.png", grid=(6, 8))
    assert reading.stated.grid == (6, 8)
    assert "stretched" in reading.stated.problems[0]


@pytest.mark.parametrize(
    ("name", "grid"),
    [
        ("crypt_30x20.jpg", (30, 20)),
        ("Crypt [30 × 20].png", (30, 20)),
        ("crypt-4200x2800-30X20.webp", (30, 20)),
        ("crypt 1920x1080.png", None),
        ("crypt 140x140px.png", None),
        ("crypt 30.5x20.png", None),
        ("30x20/crypt.png", None),
    ],
)
def test_grid_in_name(name, grid):
    assert grid_in_name(name) == grid


@pytest.mark.parametrize("form", ["data:image/png;base64,{}", "{} \u00a0"])
def test_the_picture_may_be_a_data_url_with_wrapped_lines_and_no_padding(form):
    text = base64.encodebytes(picture()).decode().replace("=", "")
    assert read_map(uvtt(image=form.format(text)), "a").picture.width == 80


def test_a_large_map_file_has_room_for_fewer_values():
    lights = [[]] * 1_000_000
    assert read_map(uvtt(lights=lights), "a").picture.width == 80
    with pytest.raises(Unreadable, match=r"more than 1,\d{3},\d{3} values"):
        read_map(uvtt(lights=lights) + b" " * 55_000_000, "a")


@pytest.mark.parametrize(
    ("filename", "name"),
    [
        ("the-old-mill.dd2vtt", "The old mill"),
        ("Half-orc_camp.png", "Half-orc camp"),
        ("caf\udce9 cellar.png", "Caf cellar"),  # A file's name need not be Unicode.
        ("-.png", "Map"),
    ],
    ids=ascii,
)
def test_a_map_is_named_after_its_file(filename, name):
    assert name_in(filename) == name
