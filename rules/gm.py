"""The changes that a GM can pass to ``resolve``."""

from rules.combat_overrides import EndCombat, Reorder, SetInitiative, SkipTurn, StartCombat
from rules.overrides import (
    Add,
    Conceal,
    OpenDoor,
    OpenSheet,
    Place,
    Remove,
    Rename,
    Resize,
    SetCondition,
    SetGrip,
    SetHidden,
    SetHitPoints,
)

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
