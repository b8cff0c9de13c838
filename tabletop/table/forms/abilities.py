"""The forms that make a lasting effect or a power at the table."""

from typing import TypeVar

from django import forms
from django.http import QueryDict

from rules import RefusedError, gm
from rules.changes.abilities import MakeUp
from rules.engine.change import Change
from tabletop.campaigns.sheets.powers import effect_form, power_form
from tabletop.table.forms.base import Form, KeyField, KeysField
from tabletop.table.state.snapshot import Snapshot

Bound = TypeVar("Bound", bound=forms.Form)


class _BearersForm(Form):
    targets = KeysField()
    source = KeyField(empty_value=None)


class OwnerForm(Form):
    actor = KeyField(required=True)


def add_effect(snapshot: Snapshot, data: QueryDict) -> Change:
    values, form = _BearersForm.read(data), effect_form(snapshot.campaign_state.ruleset)(data)
    return gm.AddEffect(tuple(values["targets"]), _valid(form).effect(), values["source"])


def make_up(snapshot: Snapshot, data: QueryDict) -> MakeUp:
    return MakeUp(OwnerForm.read(data)["actor"], _valid(power_form(snapshot.campaign_state.ruleset)(data)).power())


def _valid(form: Bound) -> Bound:
    for name, errors in form.errors.items():
        raise RefusedError(f"{form.fields[name].label}: {errors[0]}" if name in form.fields else str(errors[0]))
    return form
