"""Grappling rules for d20 games, in plain Python.

The public API is the names here, the GM's changes in ``rules.gm``, those in ``rules.abilities``, each game's
``RULESET``, ``Sheet`` and ``Weapon``, and the values that they return. docs/games.md lists the names that a new game
may use. Everything else may change.
"""

from rules.board.size import Size
from rules.board.terrain import Terrain
from rules.command import Command, RefusedError
from rules.creature import Creature
from rules.engine.options import destinations, odds, options
from rules.engine.resolve import resolve
from rules.questions import Habits
from rules.scene import Grip, Scene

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
