"""The forms for doors, fog and who is in a fight."""

from django import forms
from django.http import QueryDict

from rules import RefusedError, gm
from rules.engine.change import Change
from tabletop.campaigns.models import Encounter
from tabletop.table.forms.base import Form
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction


class _DoorForm(Form):
    door = forms.IntegerField(min_value=0)
    on = forms.BooleanField(required=False)


def _door(snapshot: Snapshot, data: QueryDict) -> Change:
    values, doors = _DoorForm.read(data), snapshot.scene.terrain.doors
    if values["door"] >= len(doors):
        raise RefusedError("There is no such door.")
    return gm.OpenDoor(doors[values["door"]], values["on"])


def _start_combat(snapshot: Snapshot, data: QueryDict) -> Change:
    typed = {
        each.id: forms.IntegerField(label="Initiative", min_value=-999, max_value=999, required=False)
        for each in snapshot.scene
        if data.get(each.id)
    }
    totals = type("InitiativeForm", (Form,), typed).read(data)  # type: ignore[attr-defined]
    return gm.StartCombat({creature: total for creature, total in totals.items() if total is not None})


class _FogForm(Form):
    on = forms.BooleanField(required=False)


def switch_fog(transaction: TableTransaction, data: QueryDict) -> None:
    Encounter.objects.filter(pk=transaction.fight.encounter_id).update(fog=_FogForm.read(data)["on"])


CHANGES = {"door": _door, "start-combat": _start_combat}
TASKS = {"fog": switch_fog}
