"""The hidden field through which an editor on the page hands its work to the form."""

import json
from typing import Any

from django import forms

UNREADABLE = "The editor sent something unreadable, so nothing was saved. Open the page again."


class EditorField(forms.Field):
    """JSON. Left out, it cleans to None, and what is saved stays as it is."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> Any:
        try:
            return json.loads(value) if value else None
        except (ValueError, RecursionError) as error:
            raise forms.ValidationError(UNREADABLE) from error

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data) and data != initial
