"""The forms that players post. They check shape; the rules check sense."""

import json
import re
from collections.abc import Mapping, Sequence
from hashlib import blake2s
from typing import Any

from django import forms
from django.forms.utils import pretty_name
from django.http import QueryDict

from rules import Command, RefusedError
from rules.board.grid import Square
from tabletop import limits
from tabletop.campaigns.models import LONGEST_NAME
from tabletop.campaigns.names import comparable
from tabletop.table.panel import Selection


class Word(forms.CharField):
    """An id or a key."""

    def __init__(self, *, required: bool = False, **options: Any) -> None:
        super().__init__(max_length=LONGEST_NAME, required=required, **options)


class Words(forms.MultipleChoiceField):
    def __init__(self) -> None:
        super().__init__(required=False)

    def valid_value(self, value: str) -> bool:
        return len(value) <= LONGEST_NAME and value.isprintable()


class SquareField(forms.Field):
    def to_python(self, value: str | None) -> Square | None:
        if not value:
            return None
        if found := re.fullmatch(r"(-?[0-9]{1,4}), ?(-?[0-9]{1,4})", value):
            return int(found[1]), int(found[2])
        raise forms.ValidationError("Pick a square on the map.")


class Form(forms.Form):
    @classmethod
    def read(cls, data: QueryDict) -> dict[str, Any]:
        """Raises RefusedError, with the first thing that is wrong. It binds no form, which would copy every field."""
        values = {}
        for name, field in cls.base_fields.items():
            try:
                values[name] = field.clean(field.widget.value_from_datadict(data, {}, name))
            except forms.ValidationError as error:
                raise RefusedError(f"{field.label or pretty_name(name)}: {error.messages[0]}") from error
        return values


class OnceForm(Form):
    key = forms.RegexField(r"\A[\w-]{8,40}\Z", label="The form's key")
    turn = Word()


def entry_key(seat_id: int | None, path: str, fields: Mapping[str, Sequence[str]]) -> str:
    """The same for a form that is sent again, and different if anything in it differs, its one-use key included.

    Each seat's keys are its own, so that a player can neither spend the GM's nor probe for them.
    """
    content = sorted((name, list(values)) for name, values in fields.items() if name != "csrfmiddlewaretoken")
    return blake2s(json.dumps([seat_id, path, content]).encode(), digest_size=16).hexdigest()


class ActionForm(OnceForm):
    action = Word(required=True)
    actor = Word(required=True)
    target = Word(empty_value=None)
    weapon = Word(empty_value=None)
    follow = Word(empty_value=None)
    mode = Word(empty_value=None)
    to = SquareField(required=False)
    start = SquareField(required=False)
    """Where the actor stood when the move to ``to`` was shown."""
    against = Words()
    naming = forms.BooleanField(required=False)
    """Tells unticking every enemy from naming none, which means all."""
    dc = forms.IntegerField(label="DC", min_value=-50, max_value=500, required=False)
    drop = forms.IntegerField(min_value=0, max_value=100_000, required=False)
    cost = Word(empty_value=None)
    text = forms.CharField(max_length=120, required=False, empty_value=None)
    bonus = Word(empty_value=None)
    force = forms.BooleanField(required=False)


def command_from(data: dict[str, Any]) -> Command:
    fields = {name: value for name, value in data.items() if name not in ("key", "turn", "start", "naming")}
    fields["against"] = tuple(data["against"]) if data["against"] or data["naming"] else None
    return Command(**fields)


class AnswerForm(Form):
    asked = forms.IntegerField()
    choice = Word()
    to = Word()
    faces = Words()


class RouteForm(Form):
    asked = forms.IntegerField(required=False)
    action = Word()
    actor = Word()
    mode = Word(empty_value=None)
    to = SquareField()


class TalkForm(OnceForm):
    text = forms.CharField(label="Message", max_length=limits.TALK_CHARACTERS)
    secret = forms.BooleanField(required=False)


class SelectionForm(Form):
    actor = Word()
    target = Word()
    focus = Word()
    move = forms.CharField(max_length=300, required=False)
    dc = forms.IntegerField(min_value=-50, max_value=500, required=False)


def selection_from(data: QueryDict) -> Selection:
    """What cannot be read is left out, since a half-typed number should not blank the panel."""
    form = SelectionForm(data)
    form.is_valid()
    return Selection(**form.cleaned_data)


class JoinForm(forms.Form):
    name = forms.CharField(max_length=40, error_messages={"required": "Type your name."})
    character = Word()

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if not comparable(name):
            raise forms.ValidationError("Type your name.")
        if comparable(name) in ("gm", "the gm"):
            raise forms.ValidationError("That name is the GM's. Type another.")
        return name
