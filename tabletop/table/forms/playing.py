"""The forms of play: an action, an answer, a remark, an undo, and what a screen has selected."""

from typing import Any

from django import forms
from django.http import QueryDict

from rules import Command
from tabletop import limits
from tabletop.table.display.actions.cards import RADII
from tabletop.table.display.actions.selection import Selection
from tabletop.table.forms.base import Form, KeyField, KeysField, OnceForm, SquareField


class ActionForm(OnceForm):
    action = KeyField(required=True)
    actor = KeyField(required=True)
    target = KeyField(empty_value=None)
    weapon = KeyField(empty_value=None)
    follow = KeyField(empty_value=None)
    mode = KeyField(empty_value=None)
    to = SquareField(required=False)
    start = SquareField(required=False)
    """Where the actor stood when the move to ``to`` was shown."""
    against = KeysField()
    naming = forms.BooleanField(required=False)
    """Tells unticking every enemy from naming none, which means all."""
    dc = forms.IntegerField(label="DC", min_value=-50, max_value=500, required=False)
    drop = forms.IntegerField(min_value=0, max_value=100_000, required=False)
    cost = KeyField(empty_value=None)
    text = forms.CharField(max_length=120, required=False, empty_value=None)
    bonus = KeyField(empty_value=None)
    force = forms.BooleanField(required=False)
    power = KeyField(empty_value=None)
    targets = KeysField()
    routine = forms.IntegerField(min_value=0, max_value=10_000, required=False)
    extra_damage = KeysField()
    roll = KeyField(empty_value=None)
    door = KeyField(empty_value=None)


def command_from(data: dict[str, Any]) -> Command:
    fields = {name: value for name, value in data.items() if name not in ("key", "turn", "start", "naming")}
    fields["against"] = tuple(data["against"]) if data["against"] or data["naming"] else None
    fields.update(targets=tuple(data["targets"]), extra_damage=tuple(data["extra_damage"]))
    return Command(**fields)


class AnswerForm(Form):
    asked = forms.IntegerField()
    choice = KeyField()
    to = KeyField()
    faces = KeysField()


class RouteForm(Form):
    asked = forms.IntegerField(required=False)
    action = KeyField()
    actor = KeyField()
    mode = KeyField(empty_value=None)
    to = SquareField()


class TalkForm(OnceForm):
    text = forms.CharField(label="Message", max_length=limits.TALK_CHARACTERS)
    secret = forms.BooleanField(required=False)


class UndoForm(Form):
    depth = forms.IntegerField()
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    """The table's, when the button was drawn."""


class SelectionForm(Form):
    actor = KeyField()
    target = KeyField()
    focus = KeyField()
    move = forms.CharField(max_length=300, required=False)
    dc = forms.IntegerField(min_value=-50, max_value=500, required=False)
    extra_damage = KeysField()
    folded = KeysField()
    task = forms.CharField(max_length=300, required=False, strip=False)
    aim = SquareField(required=False)
    radius = forms.TypedChoiceField(
        choices=[(each, each) for each in RADII], coerce=int, empty_value=None, required=False
    )
    picked = forms.CharField(required=False)

    def clean_extra_damage(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data["extra_damage"])

    def clean_folded(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data["folded"])

    def clean_picked(self) -> tuple[str, ...] | None:
        return tuple(self.cleaned_data["picked"].split()) or None


def selection_from(data: QueryDict) -> Selection:
    """What cannot be read is left out, since a half-typed number should not blank the action pane."""
    form = SelectionForm(data)
    form.is_valid()
    return Selection(**form.cleaned_data)
