"""What the party sees and remembers, and how it walks in the dark."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, destinations, gm, odds, resolve
from rules.board.region import Region
from rules.changes.exploring import Brush, MoveParty
from rules.storage import saves
from tests.rules.fog.dungeon import DOOR, HERO, WALLS, door_button, dungeon, heard, walk
from tests.support.scenes import after, played, saved

WEST, ALL = Region.box(0, 0, 5, 5), Region.box(0, 0, 10, 5)
ORC = {"Orc": ((8, 2), {})}
OPEN, CLOSE = gm.OpenDoor(DOOR), gm.OpenDoor(DOOR, on=False)


def test_a_closed_door_hides_the_next_room():
    scene = dungeon(ORC, difficult=frozenset([(2, 2), (7, 2)]))
    assert scene.view == scene.explored == WEST
    assert list(scene.public.creatures) == ["Ana", "Bo"]
    assert scene.public.terrain.difficult == {(2, 2)}


def test_a_window_does_not():
    scene = dungeon({**ORC, "Ana": ((1, 2), HERO)}, doors=(), windows=(DOOR,))
    assert "Orc" in scene.public.creatures


def test_what_was_seen_stays_without_its_creatures():
    scene, log = heard(dungeon({**ORC, "Ana": ((4, 2), HERO)}), OPEN)
    assert log == ["A door opens.", "The party sees Orc."]
    scene = after(scene, CLOSE)
    assert (8, 2) in scene.explored
    assert (scene.view, scene.unseen) == (WEST, {"Orc"})
    assert saves.load_scene(saved(scene), scene.terrain) == scene


def test_sight_may_be_limited():
    scene = dungeon({"Bo": None, "Near": ((3, 1), {}), "Far": ((4, 1), {})}, sight=10)
    assert scene.unseen == {"Far"}
    assert (2, 2) in scene.view
    assert (3, 3) not in scene.view  # The second diagonal makes it 15 ft.


def test_the_dead_see_nothing():
    scene = dungeon({**ORC, "Bo": ((7, 2), HERO | {"conditions": {"dead"}})})
    assert (scene.unseen, scene.view) == ({"Orc"}, WEST | Region.of([(7, 2)]))


def test_out_of_sight_is_not_hidden():
    bow = {"weapons": [{"name": "bow", "damage": "1d6", "range": 60}]}
    dark = dungeon({"Orc": ((4, 1), bow)}, sight=5)
    shot = Command("attack", "Orc", "Ana", weapon="bow")
    assert "Orc" in dark.unseen
    assert odds(dark, shot) == odds(replace(dark, fog=replace(dark.fog, on=False)), shot)


def test_a_shot_from_the_dark_is_felt_but_not_named():
    bow = {"weapons": [{"name": "bow", "damage": "1d6", "range": 60}], "sheet_open": True}
    _, log = heard(dungeon({"Orc": ((4, 1), bow)}, sight=5), Command("attack", "Orc", "Ana", weapon="bow"), 18, 3)
    assert log == ["Something in the dark goes for Ana, who loses 3 hit points."]


def test_ground_that_is_passed_is_explored():
    scene = after(dungeon({"Bo": None}, sight=5, walls=(), doors=()), walk("Ana", 7, 1))
    assert Region.box(0, 0, 9, 3) == scene.explored


def test_a_walk_stops_at_an_unseen_wall():
    scene = dungeon({"Bo": None}, sight=5)
    assert (7, 1) in destinations(scene, Command("walk", "Ana"))
    scene, log = heard(scene, walk("Ana", 7, 1))
    assert (scene["Ana"].at, log) == ((4, 1), ["Ana moves 15 ft.", "Ana can get no farther."])
    assert destinations(scene, Command("walk", "Ana"))[5, 1].feet > 5


def test_unseen_difficult_ground_still_costs_double():
    rubble = frozenset((x, y) for x in range(3, 10) for y in range(5))
    scene, log = heard(dungeon({"Bo": None}, sight=5, walls=(), doors=(), difficult=rubble), walk("Ana", 7, 1))
    assert (scene["Ana"].at, log[0]) == ((4, 1), "Ana moves 15 ft, using 25 ft of movement.")


def test_nobody_is_dragged_through_an_unseen_wall():
    cast = {"Ana": ((1, 1), HERO | {"speeds": {"walk": 60}}), "Bo": None, "Orc": ((2, 1), {})}
    scene = dungeon(cast, "Ana>Orc grappled drag", game="stormchaser", sight=5)
    scene = after(scene, walk("Ana", 6, 1))
    assert max(scene["Ana"].at[0], scene["Orc"].at[0]) == 4


def test_a_walk_stops_where_an_enemy_comes_into_view():
    scene = dungeon({**ORC, "Bo": None, "Ana": ((1, 2), HERO)}, sight=20, walls=(), doors=())
    scene, log = heard(scene, walk("Ana", 7, 2))
    assert scene["Ana"].at == (4, 2)
    assert log == ["Ana moves 15 ft.", "Ana stops at the sight of an enemy.", "The party sees Orc."]
    assert (9, 2) not in scene.explored


@pytest.mark.parametrize("harmless", [{"concealed": True}, {"side": "party"}, {"conditions": {"dead"}}])
def test_it_does_not_stop_for_the_concealed_a_friend_or_a_body(harmless):
    scene = dungeon({"Orc": ((8, 2), harmless), "Bo": None, "Ana": ((1, 2), HERO)}, sight=20, walls=(), doors=())
    assert after(scene, walk("Ana", 7, 2))["Ana"].at == (7, 2)


def test_in_combat_the_rest_of_the_move_is_offered():
    scene = dungeon({**ORC, "Bo": None, "Ana": ((1, 2), HERO)}, sight=20, walls=(), doors=())
    scene = after(scene, gm.StartCombat({"Ana": 10}))
    halted = played(scene, walk("Ana", 7, 2))
    assert (halted.scene["Ana"].at, halted.question.prompt) == ((4, 2), "Ana may move up to 15 ft. Where to?")
    back = resolve(scene, walk("Ana", 7, 2), (*halted.tape, halted.question.answer("1,2")))
    assert (back.scene["Ana"].at, back.question) == ((1, 2), None)
    assert back.scene.spent_by(scene["Ana"]).count("move") == 1


def test_a_shot_is_stopped_by_a_wall_that_nobody_has_seen():
    archer = HERO | {"weapons": [{"name": "bow", "damage": "1d6", "range": 60}]}
    scene = dungeon({"Ana": ((1, 1), archer), "Bo": ((9, 1), HERO), "Orc": ((8, 1), {})}, sight=5)
    with pytest.raises(RefusedError, match="in the dark"):
        resolve(scene, Command("attack", "Ana", "Orc", weapon="bow"))


def test_strangers_are_numbered_as_they_are_met():
    stranger = {"stranger": True, "origin_name": "Orc"}
    scene = dungeon({"Orc A": ((9, 0), stranger), "Orc B": ((9, 4), stranger), "Orc C": ((3, 3), stranger)})
    assert [each.name for each in scene][2:] == ["Orc A", "Orc B", "Orc"]
    scene, log = heard(scene, gm.Place("Orc B", (2, 2)))
    assert log == ["The GM moves Orc 2.", "The party sees Orc 2."]


def test_what_is_covered_stays_dark_in_plain_sight_until_it_is_revealed():
    east = ALL - WEST
    scene, log = heard(dungeon(ORC, walls=(), doors=()), Brush("cover", east))
    scene = after(scene, walk("Ana", 4, 1))
    assert (log, scene.explored, scene.unseen) == ([], WEST, {"Orc"})
    assert after(scene, walk("Ana", 5, 1)).explored == WEST | Region.of([(5, 1)])
    assert not after(scene, Brush("reveal", east)).unseen


def test_what_is_forgotten_can_be_explored_again():
    scene = after(dungeon({"Ana": ((4, 2), HERO)}), OPEN, CLOSE, Brush("forget", ALL))
    assert scene.explored == WEST
    assert (8, 2) in after(scene, door_button(scene, "Ana").command).explored


def test_a_room_revealed_by_hand_shows_no_creatures():
    scene = after(dungeon(ORC), Brush("reveal", Region.box(-5, -5, 50, 50)))
    assert (scene.explored, scene.unseen) == (ALL, {"Orc"})


def test_the_party_moves_as_a_group_round_a_corner():
    scene = after(dungeon({"Cy": ((0, 0), HERO)}), OPEN, MoveParty((8, 0)))
    places = sorted(each.at for each in scene)
    assert (8, 0) in places
    assert len(set(places)) == 3
    assert all(6 <= x <= 8 and y <= 2 for x, y in places)


def test_the_group_stops_at_the_sight_of_an_enemy():
    scene, log = heard(dungeon({"Orc": ((9, 1), {})}, sight=20, walls=(), doors=()), MoveParty((8, 1)))
    assert scene["Ana"].at == (5, 1)
    assert scene["Bo"].at[0] in (4, 5)
    assert "The party sees Orc." in log


def test_a_group_that_cannot_set_off_says_why():
    scene = dungeon({"Ana": ((1, 1), HERO | {"conditions": {"stunned"}}), "Orc": ((1, 4), {})}, "Orc>Bo grappled")
    with pytest.raises(RefusedError, match=r"free to walk\. Ana is stunned\. Bo is held by Orc\.$"):
        heard(scene, MoveParty((4, 0)))


def test_the_group_leaves_the_helpless_and_says_so():
    scene, log = heard(dungeon({"Bo": ((1, 3), HERO | {"conditions": {"paralysed"}})}), MoveParty((4, 0)))
    assert (scene["Ana"].at, scene["Bo"].at, log[-1]) == ((4, 0), (1, 3), "Bo is left behind, paralysed.")


@pytest.mark.parametrize(
    ("grip", "why"),
    [("Bo>Orc grappled", "still holding Orc"), ("Orc>Bo grappled", "held by Orc"), ("Orc>Bo swallowed", "inside Orc")],
)
def test_the_prone_stand_up_and_a_grip_is_given_as_a_reason(grip, why):
    cast = {"Ana": ((1, 1), HERO | {"conditions": {"prone"}}), "Orc": ((1, 3 + ("swallowed" not in grip)), {})}
    scene, log = heard(dungeon(cast, grip), MoveParty((4, 0)))
    assert (scene["Ana"].at, log[0], log[-1]) == ((4, 0), "Ana stands up.", f"Bo is left behind, {why}.")


@pytest.mark.parametrize(
    ("first", "to", "reason"),
    [
        ([], (8, 2), "Is a door closed"),
        ([], (10, 2), "off the map"),
        ([gm.StartCombat({"Ana": 2, "Bo": 1})], (2, 2), "own turn"),
    ],
)
def test_a_group_move_that_cannot_be_made_says_why(first, to, reason):
    with pytest.raises(RefusedError, match=reason):
        resolve(after(dungeon(walls=WALLS), *first), MoveParty(to))
