"""The sweep against a line to every square, and the chart against what is explored."""

import random
from itertools import product

import pytest

from rules import Terrain
from rules.board.grid import Space, feet
from rules.board.region import Region

SQUARES = list(product(range(14), range(11)))


def random_terrain(seed):
    """Ends fall on corners, on centres and anywhere, since a line that only touches a wall is the hard case."""
    rng = random.Random(seed)
    parts = rng.choice([1, 2, 4, 1000])

    def segment():
        x, y = rng.randint(0, 14 * parts), rng.randint(0, 11 * parts)
        dx, dy = (rng.choice([0, rng.randint(-4 * parts, 4 * parts)]) for _ in "xy")
        return x / parts, y / parts, max(0, x + dx) / parts, max(0, y + (dy if dx or dy else parts)) / parts

    return Terrain(14, 11, *(tuple(segment() for _ in range(count)) for count in (rng.randint(0, 16), 3, 3)))


@pytest.mark.parametrize("seed", range(60))
def test_the_view_is_every_square_that_a_line_reaches(seed):
    terrain, rng = random_terrain(seed), random.Random(seed)
    ground = terrain.ground(frozenset(terrain.doors[:1]))
    for x, y in rng.sample(SQUARES, 12):
        space = Space(min(x, 12), min(y, 9), 2) if x % 4 == 0 else Space(x, y)
        sight, equal = rng.choice([None, 5, 20, 35]), rng.random() < 0.5
        expected = {
            square
            for square, own in product(SQUARES, space.squares())
            if ground.has_line(Space(*own), Space(*square))
            and ground.has_line(Space(*space[:2]), Space(*own))
            and (sight is None or feet(Space(*own).gap(Space(*square)), equal_diagonals=equal) <= sight)
        }
        assert set(ground.view(space, sight, equal_diagonals=equal)) == expected


@pytest.mark.parametrize("seed", range(20))
def test_a_map_that_is_all_explored_has_the_same_ways_across_it(seed):
    terrain = random_terrain(seed)
    known = terrain.as_known(frozenset(), Region.box(0, 0, 14, 11))
    for square in SQUARES:
        assert known.ground(frozenset()).steps(square, 1) == terrain.ground(frozenset()).steps(square, 1)


def room(left, top, right, bottom):
    return (
        (left, top, right, top),
        (right, top, right, bottom),
        (right, bottom, left, bottom),
        (left, bottom, left, top),
    )


def known_from(terrain, square, secret=()):
    view = terrain.ground(frozenset()).view(Space(*square), None, equal_diagonals=False)
    return terrain.as_known(frozenset(secret), view)


@pytest.mark.parametrize(
    "beyond", [(6, 4, 9, 4), (6, 2, 9, 2), (6, 3, 8, 5), (6.3, 2, 6.3, 6), (6, 6, 6, 9), (6.5, 0, 6.5, 9)]
)
def test_a_wall_beyond_a_room_leaves_no_trace_in_it(beyond):
    plain = known_from(Terrain(12, 12, room(2, 2, 6, 6)), (3, 3))
    assert len(plain.walls) == 4
    for kind in ("walls", "doors", "windows"):
        lines = {"walls": room(2, 2, 6, 6)}
        lines[kind] = (*lines.get(kind, ()), beyond)
        assert known_from(Terrain(12, 12, **lines), (3, 3)) == plain


def test_a_secret_door_is_one_with_its_wall():
    door = (6, 4, 6, 3)
    walls = (*room(2, 2, 6, 6)[2:], (2, 2, 6, 2), (6, 2, 6, 3), (6, 4, 6, 6))
    secret, plain = Terrain(12, 12, walls, (door,), secret_doors=frozenset([door])), Terrain(12, 12, room(2, 2, 6, 6))
    assert known_from(secret, (3, 3), [door]) == known_from(plain, (3, 3))
    assert secret.as_known(frozenset([door]), None) == plain.as_known(frozenset(), None)


@pytest.mark.parametrize("off", [-0.3, -0.1, 0.1, 0.3])
def test_a_room_whose_walls_are_off_the_grid_is_known_to_be_closed(off):
    ground = known_from(Terrain(12, 12, room(2 - off, 2 - off / 2, 6 + off, 6 + off)), (3, 3)).ground(frozenset())
    inside = set(product(range(2, 6), repeat=2))
    assert {(x + dx, y + dy) for x, y in inside for dx, dy in ground.steps((x, y), 1)} == inside


def test_regions_combine_as_sets_do():
    rng = random.Random(1)
    for _ in range(50):
        one, other = (set(rng.sample(SQUARES, rng.randint(0, 60))) for _ in range(2))
        first, second = Region.of(one), Region.of(other)
        assert (first | second, first & second, first - second) == tuple(
            map(Region.of, (one | other, one & other, one - other))
        )
        assert set(Region.unpacked(first.packed)) == one
        assert set(first.cropped(2, 3, 4, 5)) == {(x - 2, y - 3) for x, y in one if 2 <= x < 6 and 3 <= y < 8}
    assert set(Region.box(-1, -1, 3, 2)) == {(0, 0), (1, 0)}
    assert Region.of([(3, 2), (5, 4)]).bounds == (3, 2, 3, 3)
    assert Region.of([(1, 1)]).grown() == Region.box(0, 0, 3, 3)


@pytest.mark.parametrize("text", ["-1", "f,-1,f", "0x1", "1 2", "g"])
def test_junk_is_no_region(text):
    with pytest.raises(ValueError, match="fog"):
        Region.unpacked(text)
