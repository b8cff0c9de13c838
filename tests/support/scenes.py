"""Small scenes, written in a line or two."""

import json
from dataclasses import fields
from functools import partial

from rules import Creature, Scene, Terrain, gm, resolve
from rules.games import games
from rules.storage import saves
from tests.rules.runner import make_grip

DAGGER = {"name": "dagger", "damage": "1d4", "tags": frozenset({"light"})}
_CREATURE_FIELDS = {each.name for each in fields(Creature)}


def creature(game, name, at, **values):
    """Each value is for the creature or for its sheet. Its id is its name, and a player's is on the party's side."""
    ruleset = games()[game]
    own = {key: values.pop(key) for key in _CREATURE_FIELDS & values.keys()}
    own = {key: frozenset(value) if isinstance(value, set) else value for key, value in own.items()}
    weapons = tuple(ruleset.weapon(**weapon) for weapon in values.pop("weapons", ()))
    side = {"side": "party"} if own.get("playable") else {}
    return Creature(name, name, ruleset.sheet(weapons=weapons, **values), at, **side | own)


def scene_of(game, cast, *grips, order=(), **terrain):
    """``cast`` maps a name to its square and values."""
    ruleset = games()[game]
    creatures = {name: creature(game, name, at, **values) for name, (at, values) in cast.items()}
    scene = Scene(ruleset, creatures, Terrain(**terrain), tuple(make_grip(ruleset, creatures, each) for each in grips))
    return after(scene, gm.StartCombat({name: -place for place, name in enumerate(order)})) if order else scene


d20r = partial(scene_of, "d20r")
stormchaser = partial(scene_of, "stormchaser")
srd35 = partial(scene_of, "srd35")
srd5 = partial(scene_of, "srd5")


def saved(scene):
    return json.loads(saves.write_scene(scene))


def played(scene, command, *faces, habits=None):
    """The result of a command that rolls exactly these faces."""
    left = list(faces)
    result = resolve(scene, command, dice=lambda _sides: left.pop(0), habits=habits or {})
    assert not left, "dice were left over"
    return result


def after(scene, *commands):
    """The scene after commands that roll nothing."""
    for command in commands:
        scene = played(scene, command).scene
    return scene
