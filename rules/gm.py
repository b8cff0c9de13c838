"""The changes that a GM can pass to ``resolve``."""

from rules.changes.abilities import AddEffect, EndEffect
from rules.changes.combat import EndCombat, JoinCombat, Reorder, SetInitiative, SkipTurn, StartCombat
from rules.changes.creatures import Add, Place, Remove, Rename, Resize, SetCondition
from rules.changes.doors import OpenDoor
from rules.changes.grips import SetGrip
from rules.changes.health import ChangeHitPoints, Rest, SetHitPoints
from rules.changes.secrecy import Conceal, OpenSheet, SetHidden

__all__ = [
    "Add",
    "AddEffect",
    "ChangeHitPoints",
    "Conceal",
    "EndCombat",
    "EndEffect",
    "JoinCombat",
    "OpenDoor",
    "OpenSheet",
    "Place",
    "Remove",
    "Rename",
    "Reorder",
    "Resize",
    "Rest",
    "SetCondition",
    "SetGrip",
    "SetHidden",
    "SetHitPoints",
    "SetInitiative",
    "SkipTurn",
    "StartCombat",
]
