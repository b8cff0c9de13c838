"""The hidden field through which an editor on the page hands its work to the form."""

import json
from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

from django import forms

UNREADABLE = "The editor sent something unreadable, so nothing was saved. Open the page again."

T = TypeVar("T", bound=Hashable)


def merged_list(old: Iterable[T], typed: Iterable[T], new: Iterable[T]) -> list[T]:
    """The new list, with what this page added to the old one and without what it removed."""
    mine, known = dict.fromkeys(typed), set(old)
    kept = [each for each in new if each in mine or each not in known]
    return list(dict.fromkeys([*kept, *(each for each in mine if each not in known)]))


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

    def merged(self, old: Any, drawn: Any, new: Any) -> Any:
        """What is saved now, with the changes that this page made to what it was opened with."""
        raise NotImplementedError

    def changes(self, old: Any, new: Any) -> str:
        """A sentence on how two saved values differ."""
        raise NotImplementedError
