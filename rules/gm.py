"""The changes that a GM can pass to ``resolve``."""

from rules.changes.combat import EndCombat, Reorder, SetInitiative, SkipTurn, StartCombat
from rules.changes.creatures import Add, Place, Remove, Rename, Resize, SetCondition, SetHitPoints
from rules.changes.doors import OpenDoor
from rules.changes.grips import SetGrip
from rules.changes.secrecy import Conceal, OpenSheet, SetHidden

__all__ = [
    "Add",
    "Conceal",
    "EndCombat",
    "OpenDoor",
    "OpenSheet",
    "Place",
    "Remove",
    "Rename",
    "Reorder",
    "Resize",
    "SetCondition",
    "SetGrip",
    "SetHidden",
    "SetHitPoints",
    "SetInitiative",
    "SkipTurn",
    "StartCombat",
]
