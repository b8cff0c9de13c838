"""Doors that characters open, and those that the GM locks or hides."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, Size, gm, options, resolve
from rules.board.fog import Fog
from rules.changes.doors import SetDoor
from rules.storage import saves
from tests.rules.fog.dungeon import DOOR, HERO, WALLS, door_button, dungeon, heard, walk
from tests.support.scenes import after, saved

AT_THE_DOOR = {"Ana": ((4, 2), HERO)}


@pytest.mark.parametrize(("game", "cost"), [("d20r", "move"), ("stormchaser", "1 action")])
def test_a_character_opens_and_closes_a_door_at_its_games_cost(game, cost):
    scene = after(dungeon(AT_THE_DOOR, game=game), gm.StartCombat({"Ana": 2, "Bo": 1}))
    scene, log = heard(scene, door_button(scene, "Ana").command)
    assert (log, scene.open_doors, scene.spent_by(scene["Ana"])) == (["Ana opens the door."], {DOOR}, (cost,))
    assert not after(scene, door_button(scene, "Ana", "close-door").command).open_doors


@pytest.mark.parametrize(("at", "offered"), [((4, 1), 1), ((5, 3), 1), ((3, 2), 0), ((4, 0), 0)])
def test_only_from_beside_it(at, offered):
    scene = dungeon({"Ana": (at, HERO)})
    assert len(options(scene, "Ana", only="open-door")) == offered
    if not offered:
        with pytest.raises(RefusedError, match="beside no such door"):
            resolve(scene, Command("open-door", "Ana", door="500_200_500_300"))


def test_not_through_a_wall():
    scene = dungeon({"Ana": ((4, 1), HERO), "Bo": ((4, 3), HERO)}, walls=(*WALLS, (3, 2, 5, 2)))
    assert options(scene, "Ana", only="open-door") == []


def test_two_doors_are_told_apart():
    scene = dungeon(AT_THE_DOOR, doors=(DOOR, (4, 2, 5, 2)))
    labels = [each.label for each in options(scene, "Ana", only="open-door")]
    assert labels == ["Open the door to the north", "Open the door to the east"]


def test_a_door_does_not_close_on_someone():
    wide = (5, 1, 5, 3)
    cast = {"Ana": ((4, 3), HERO), "Ogre": ((4, 1), {"size": Size.LARGE})}
    scene = after(dungeon(cast, walls=(), doors=(wide,)), gm.OpenDoor(wide))
    assert door_button(scene, "Ana", "close-door").refusal.reason == "Ogre is in the doorway."


def test_a_lock_is_found_only_by_trying_it():
    plain = dungeon(AT_THE_DOOR)
    locked, log = heard(plain, SetDoor(DOOR, locked=True))
    assert (log, locked.public) == ([], plain.public)
    tried, log = heard(locked, door_button(locked, "Ana").command)
    assert (log, tried.open_doors) == (["Ana tries the door, but it is locked."], frozenset())
    assert saves.load_scene(saved(locked), locked.terrain) == locked


def test_the_table_outranks_the_map():
    scene = after(dungeon(AT_THE_DOOR, locked_doors=frozenset([DOOR])), SetDoor(DOOR, locked=False))
    assert after(scene, door_button(scene, "Ana").command).open_doors == {DOOR}
    assert after(scene, SetDoor(DOOR, locked=True)).door_settings == ()


@pytest.mark.parametrize("fog", [True, False])
def test_a_secret_door_is_a_wall_until_the_gm_opens_it(fog):
    scene = dungeon(AT_THE_DOOR, secret_doors=frozenset([DOOR]))
    scene = scene if fog else replace(scene, fog=Fog())
    assert (scene.public.terrain.walls, scene.public.terrain.doors) == (((5, 0, 5, 5),), ())
    with pytest.raises(RefusedError, match="beside no such door"):
        resolve(scene, Command("open-door", "Ana", door="500_200_500_300"))
    found = after(scene, gm.OpenDoor(DOOR), gm.OpenDoor(DOOR, on=False))
    assert found.public.terrain.doors == (DOOR,)


def test_a_door_out_of_sight_stays_as_it_was_last_seen():
    scene = after(dungeon({**AT_THE_DOOR, "Bo": None}, sight=5), walk("Ana", 0, 2))
    scene, log = heard(scene, gm.OpenDoor(DOOR))
    assert (log, scene.public.terrain.doors, scene.public.open_doors) == ([], (DOOR,), frozenset())
    assert after(scene, walk("Ana", 3, 2), walk("Ana", 0, 2)).public.open_doors == {DOOR}
