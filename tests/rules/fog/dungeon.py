"""Two rooms and a door between them.

  0 1 2 3 4 5 6 7 8 9
0 . . . . .|. . . . .
1 . A . . .|. . . . .
2 . . . . .D. . . . .
3 . B . . .|. . . . .
4 . . . . .|. . . . .
"""

from dataclasses import replace

from rules import Command, options
from rules.board.fog import Fog
from rules.engine.looking import looked
from tests.support.scenes import played, scene_of

DOOR = (5, 2, 5, 3)
WALLS = ((5, 0, 5, 2), (5, 3, 5, 5))
HERO = {"playable": True}


def dungeon(cast=(), *grips, game="d20r", sight=None, **terrain):
    cast = {"Ana": ((1, 1), HERO), "Bo": ((1, 3), HERO)} | dict(cast)
    terrain = {"columns": 10, "rows": 5, "walls": WALLS, "doors": (DOOR,)} | terrain
    scene = scene_of(game, {name: each for name, each in cast.items() if each}, *grips, **terrain)
    return looked(replace(scene, fog=Fog(on=True, sight=sight)))


def walk(name, x, y):
    return Command("walk", name, to=(x, y))


def door_button(scene, name, action="open-door"):
    [option] = options(scene, name, only=action)
    return option


def heard(scene, command, *faces):
    """The next scene, and the players' log."""
    result = played(scene, command, *faces)
    return result.scene, [each.public_text or each.text for each in result.events if not each.gm_only]
