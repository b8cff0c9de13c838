from dataclasses import replace

import pytest

from rules import Command, RefusedError, Size, destinations, gm
from rules.board.grid import Space, around, feet, line, outwards
from rules.board.walls import Walls
from tests.support.scenes import after, creature, d20r, stormchaser


@pytest.mark.parametrize(
    ("gap", "usual", "equal"), [((0, 0), 0, 0), ((1, 1), 5, 5), ((2, 2), 15, 10), ((3, 3), 20, 15), ((2, 5), 30, 25)]
)
def test_distance(gap, usual, equal):
    assert (feet(gap), feet(gap, equal_diagonals=True)) == (usual, equal)


def test_nearest_goes_north_then_west():
    assert around((5, 5), 1) == [(5, 5), (5, 4), (4, 5), (6, 5), (5, 6), (4, 4), (6, 4), (4, 6), (6, 6)]


def test_going_outwards_is_in_the_same_order():
    assert list(outwards((5, 5), range(1, 10), range(1, 10))) == around((5, 5), 4)


def test_a_line_takes_single_steps():
    assert list(line((0, 0), (-4, 1))) == [(-1, 0), (-2, 1), (-3, 1), (-4, 1)]


def test_the_table_of_sizes():
    sheets = [creature("d20r", "it", (0, 0), size=size).sheet for size in Size]
    assert [sheet.space_ft for sheet in sheets] == [0.5, 1, 2.5, 5, 5, 10, 15, 20, 30]
    assert [sheet.width for sheet in sheets] == [1, 1, 1, 1, 1, 2, 3, 4, 6]
    assert [sheet.reach_ft for sheet in sheets] == [0, 0, 0, 5, 5, 10, 15, 20, 30]


@pytest.mark.parametrize(("size", "most"), [(Size.FINE, 100), (Size.DIMINUTIVE, 25), (Size.TINY, 4)])
def test_the_sharing_limit(size, most):
    cast = {f"n{each}": ((4, 4) if each < most - 1 else (3, 4), {"size": size}) for each in range(most + 1)}
    scene = after(d20r(cast), Command("walk", f"n{most - 1}", to=(4, 4)))
    with pytest.raises(RefusedError, match="in the way"):
        after(scene, Command("walk", f"n{most}", to=(4, 4)))


def test_sixteen_squares_round_a_huge_creature_are_in_reach_and_the_next_24_are_not():
    scene = d20r({"giant": ((5, 5), {"size": Size.HUGE})})
    reaching = {at for at in Space(3, 3, 7).squares() if scene.reaches(creature("d20r", "ann", at), scene["giant"])}
    assert reaching == set(Space(4, 4, 5).squares())


def test_tiny_creatures_in_one_square_are_all_as_far_away():
    scene = d20r({"ann": ((0, 0), {})} | {f"rat{each}": ((3, 2), {"size": Size.TINY}) for each in range(4)})
    assert [scene.distance(scene["ann"], each) for each in scene] == [0, 20, 20, 20, 20]


@pytest.mark.parametrize(
    ("wall", "start", "end", "touches"),
    [
        ((8, 0, 8, 20), (7, 3), (8, 3), True),
        ((8, 0, 8, 20), (7, 3), (7, 19), False),
        ((8, 0, 8, 4), (7, 4), (8, 3), True),
        ((8, 0, 8, 3.9), (7, 4), (8, 3), False),
        ((0, 9.3, 9.3, 0), (0, 0), (9, 9), True),
        ((2, 0.5, 3, 0.5), (0, 0), (5, 0), True),
        ((7, 0.5, 9, 0.5), (0, 0), (5, 0), False),
        ((4, 4, 4, 4), (3, 3), (4, 4), True),
    ],
)
def test_a_line_touches_a_wall_the_same_from_either_end(wall, start, end, touches):
    assert Walls([wall]).between(start, end) == Walls([wall]).between(end, start) == touches


BARRIER = (4, 0, 4, 20)


def what_passes(scene):
    return (4, 6) in destinations(scene, Command("walk", "ann")), scene.reaches(scene["ann"], scene["bob"])


def test_a_window_stops_feet_only_and_a_door_stops_all_until_it_opens():
    cast = {"ann": ((3, 4), {}), "bob": ((4, 4), {})}
    shut = d20r(cast, doors=(BARRIER,))
    assert what_passes(d20r(cast, windows=(BARRIER,))) == (False, True)
    assert what_passes(after(shut, gm.OpenDoor(BARRIER))) == (True, True)
    assert what_passes(shut) == (False, False)


def test_among_equal_paths_the_straightest_is_taken():
    scene = replace(d20r({"ann": ((3, 4), {})}), house_rules=frozenset({"equal_diagonals"}))
    assert destinations(scene, Command("walk", "ann"))[6, 4].steps == ((4, 4), (5, 4), (6, 4))


@pytest.mark.parametrize(
    ("to", "reason"),
    [((3, 4), "already there"), ((-1, 4), "off the map"), ((3, 5), "bob is in the way"), ((3, 15), "in one move")],
)
def test_a_walk_is_refused_with_its_reason(to, reason):
    with pytest.raises(RefusedError, match=reason):
        after(d20r({"ann": ((3, 4), {}), "bob": ((3, 5), {})}), Command("walk", "ann", to=to))


def dragging(**ann):
    """A door in the wall lets ann through, but not the ogre."""
    cast = {"ann": ((3, 4), ann), "ogre": ((1, 4), {"size": Size.LARGE})}
    return stormchaser(cast, "ann>ogre grappled", walls=((6, 0, 6, 4), (6, 5, 6, 20)), columns=60)


@pytest.mark.parametrize(
    ("scene", "to", "reason", "waivable"),
    [
        (dragging(), (3, 15), "ann cannot get there in one move.", True),
        (dragging(), (10, 4), "ann has no way to get there.", False),
        (dragging(), (59, 4), "That is too far for ann.", False),
        (dragging(speeds={"walk": 5}), (4, 4), "ann is too slow to get anywhere like this.", True),
    ],
)
def test_only_a_square_that_more_moves_would_reach_is_said_to_need_them(scene, to, reason, waivable):
    with pytest.raises(RefusedError) as refused:
        after(scene, Command("walk", "ann", to=to))
    assert (refused.value.reason, refused.value.waivable) == (reason, waivable)
