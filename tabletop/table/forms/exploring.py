"""The forms for doors, fog and who is in a fight."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.http import QueryDict

from rules import RefusedError, gm
from rules.board.fog import FARTHEST_SIGHT
from rules.board.region import Region
from rules.board.walls import Segment
from rules.changes.doors import SetDoor
from rules.changes.exploring import STROKES, Brush, MoveParty
from rules.engine.change import Change
from tabletop import limits
from tabletop.campaigns.models import Encounter
from tabletop.table.forms.base import Form, KeysField, SquareField
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction


class _SwitchForm(Form):
    on = forms.BooleanField(required=False)


class _DoorForm(_SwitchForm):
    door = forms.IntegerField(min_value=0)


def _door(snapshot: Snapshot, data: QueryDict) -> tuple[Segment, bool]:
    values, doors = _DoorForm.read(data), snapshot.scene.terrain.doors
    if values["door"] >= len(doors):
        raise RefusedError("There is no such door.")
    return doors[values["door"]], values["on"]


def _lock_door(snapshot: Snapshot, data: QueryDict) -> Change:
    door, on = _door(snapshot, data)
    return SetDoor(door, locked=on)


def _secret_door(snapshot: Snapshot, data: QueryDict) -> Change:
    door, on = _door(snapshot, data)
    return SetDoor(door, secret=on)


class _FightersForm(_SwitchForm):
    targets = KeysField()
    naming = forms.BooleanField(required=False)
    """Tells unticking everyone from naming nobody, which means the usual ones."""


def _start_combat(snapshot: Snapshot, data: QueryDict) -> Change:
    """A creature with a typed initiative is in the fight, ticked or not."""
    total = forms.IntegerField(label="Initiative", min_value=-999, max_value=999, required=False)
    form: Any = type("InitiativeForm", (Form,), {each.id: total for each in snapshot.scene if data.get(each.id)})
    typed = {creature: value for creature, value in form.read(data).items() if value is not None}
    values = _FightersForm.read(data)
    return gm.StartCombat(typed, frozenset([*values["targets"], *typed]) if values["naming"] else None)


def _join_combat(_snapshot: Snapshot, data: QueryDict) -> Change:
    values = _FightersForm.read(data)
    return gm.JoinCombat(tuple(values["targets"]), values["on"])


class _BrushForm(Form):
    stroke = forms.ChoiceField(choices=[(each, each) for each in STROKES])
    boxes = forms.CharField(max_length=limits.MAP_SQUARES * 500)
    """Two opposite corners of each rectangle, such as ``2,3,8,9 4,4,4,4``."""


def _brush(_snapshot: Snapshot, data: QueryDict) -> Change:
    values, squares = _BrushForm.read(data), Region()
    for box in set(values["boxes"].split()):
        if not re.fullmatch(r"(-?[0-9]{1,3},){3}-?[0-9]{1,3}", box):
            raise RefusedError("Drag over the map.")
        x1, y1, x2, y2 = (max(-1, min(int(each), limits.MAP_SQUARES)) for each in box.split(","))
        squares |= Region.box(min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1)
    return Brush(values["stroke"], squares)


class _PlaceForm(Form):
    to = SquareField()


def _switch_fog(transaction: TableTransaction, data: QueryDict) -> None:
    Encounter.objects.filter(pk=transaction.fight.encounter_id).update(fog=_SwitchForm.read(data)["on"])


class _SightForm(Form):
    sight = forms.IntegerField(min_value=5, max_value=FARTHEST_SIGHT, required=False)


def _set_sight(transaction: TableTransaction, data: QueryDict) -> None:
    Encounter.objects.filter(pk=transaction.fight.encounter_id).update(sight=_SightForm.read(data)["sight"])


CHANGES: dict[str, Callable[[Snapshot, QueryDict], Change]] = {
    "door": lambda snapshot, data: gm.OpenDoor(*_door(snapshot, data)),
    "lock-door": _lock_door,
    "secret-door": _secret_door,
    "start-combat": _start_combat,
    "join-combat": _join_combat,
    "brush": _brush,
    "move-party": lambda _snapshot, data: MoveParty(_PlaceForm.read(data)["to"]),
}
TASKS = {"fog": _switch_fog, "sight": _set_sight}
"""These edit the encounter, as the admin would."""
