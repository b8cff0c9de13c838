"""Grappling rules for d20 games, in plain Python.

The public API is the names here, the GM's changes in ``rules.gm``, and each game's ``RULESET``, ``Sheet`` and
``Weapon``, and the values that they return. Everything else may change.
"""

from rules.command import Command, RefusedError
from rules.creature import Creature
from rules.engine import destinations, odds, options, resolve
from rules.questions import Habits
from rules.scene import Grip, Scene
from rules.size import Size
from rules.terrain import Terrain

__all__ = [
    "Command",
    "Creature",
    "Grip",
    "Habits",
    "RefusedError",
    "Scene",
    "Size",
    "Terrain",
    "destinations",
    "odds",
    "options",
    "resolve",
]
