"""What the table's forms are made of. They check shape; the rules check sense."""

import json
import re
from collections.abc import Mapping, Sequence
from hashlib import blake2s
from typing import Any

from django import forms
from django.forms.utils import pretty_name
from django.http import QueryDict

from rules import RefusedError
from rules.board.grid import Square
from tabletop.campaigns.models import LONGEST_NAME


class KeyField(forms.CharField):
    """An id or a key."""

    def __init__(self, *, required: bool = False, **options: Any) -> None:
        super().__init__(max_length=LONGEST_NAME, required=required, **options)


class KeysField(forms.MultipleChoiceField):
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
    turn = KeyField()


def entry_key(seat_id: int | None, path: str, fields: Mapping[str, Sequence[str]]) -> str:
    """The same for a form that is sent again, and different if anything in it differs, its one-use key included.

    Each seat's keys are its own, so that a player can neither spend the GM's nor probe for them.
    """
    content = sorted((name, list(values)) for name, values in fields.items() if name != "csrfmiddlewaretoken")
    return blake2s(json.dumps([seat_id, path, content]).encode(), digest_size=16).hexdigest()
