"""Merging a posted form with what has been saved since its page was opened.

A page carries the saved values that it was drawn from. They are its form's alone, so what play writes never counts.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.text import capfirst

from tabletop.campaigns.admin.common.editor_field import EditorField, merged_list
from tabletop.campaigns.admin.common.generics import InlineFormSet, ModelForm
from tabletop.campaigns.admin.common.left_out import KeepsLeftOut
from tabletop.campaigns.bidi import isolated

Values = dict[str, Any]
_ROW_KEEPING = ("id", "DELETE")


class WriteOnly:
    """For a form with fields that replace something which they do not show, such as a picture."""

    def stamps(self) -> dict[str, str]:
        """By field: something that changes whenever what it replaces does."""
        raise NotImplementedError

    def replaces(self, data: QueryDict, files: Collection[str]) -> bool:
        raise NotImplementedError


def saved_values(form: ModelForm, formsets: Sequence[InlineFormSet]) -> Values:
    rows = {each.prefix: {str(row.instance.pk): _values(row) for row in each.initial_forms} for each in formsets}
    stamps = form.stamps() if isinstance(form, WriteOnly) else {}
    values: Values = json.loads(json.dumps({"fields": _values(form), "stamps": stamps, "rows": rows}))
    return values


def _values(form: ModelForm) -> Values:
    return {
        name: form[name].initial
        for name, field in form.fields.items()
        if name not in _ROW_KEEPING and not isinstance(field, forms.models.InlineForeignKeyField)
    }


class Merge:
    """Keeps all that was typed, and takes the saved value of whatever was left alone."""

    def __init__(self, posted: QueryDict, files: Collection[str]) -> None:
        self.data = posted.copy()
        self.changes: list[str] = []
        """What was saved meanwhile, in sentences."""
        self.clashes = False
        """Whether both changed one thing in different ways."""
        self._files = files

    def take_in(self, opened: Values, form: ModelForm, formsets: Sequence[InlineFormSet]) -> None:
        """The form and formsets are unbound, and show what is saved now."""
        now = saved_values(form, formsets)
        self._fields(form, opened["fields"], now["fields"], self.data)
        for name, stamp in now["stamps"].items():
            if isinstance(form, WriteOnly) and stamp != opened["stamps"].get(name):
                replaces = form.replaces(self.data, self._files)
                self._note(f"{form[name].label} was changed.{' Saving changes it again.' * replaces}", replaces)
        for formset in formsets:
            if (old := opened["rows"].get(formset.prefix, {})) != (new := now["rows"][formset.prefix]):
                self._rows(formset, old, new)

    def _note(self, sentence: str, clashes: bool = False) -> None:
        self.changes.append(capfirst(sentence))
        self.clashes |= clashes

    def _fields(self, form: ModelForm, old: Values, new: Values, data: QueryDict, of: str = "") -> None:
        left_out = _left_out(form, data)
        for name in [name for name in new if name in old and old[name] != new[name]]:
            field, label = form.fields[name], f"{form[name].label}{of}"
            typed = _typed(field, data, name)
            if isinstance(field, EditorField):
                self._editor(field, name, json.loads(old[name]), json.loads(new[name]))
                continue
            change = f"{label} went from {in_words(field, old[name])} to {in_words(field, new[name])}."
            if name in left_out:
                pass  # The form keeps what is saved.
            elif isinstance(field, forms.MultipleChoiceField):
                _write(data, name, field, merged_list(old[name] or [], typed, new[name] or []))
            elif field.disabled or not field.has_changed(old[name], typed):
                _write(data, name, field, new[name])
            elif field.has_changed(new[name], typed):
                change += f" Saving makes it {in_words(field, typed)}."
                self.clashes = True
            else:
                continue  # The same change, as when Save is pressed twice.
            self._note(change)

    def _editor(self, field: EditorField, name: str, old: Any, new: Any) -> None:
        clashes = False
        # The form refuses work of the wrong shape by itself, and without any it keeps what is saved.
        with suppress(forms.ValidationError, LookupError, TypeError, AttributeError):
            drawn = field.to_python(self.data.get(name))
            merged = field.merged(old, drawn, new)
            self.data[name] = json.dumps(merged)
            clashes = drawn != old and merged != new
        self._note(field.changes(old, new) + " The map below shows that with your own changes." * clashes, clashes)

    def _rows(self, formset: InlineFormSet, old: Values, new: Values) -> None:
        """Lists the saved rows first, as Django expects, and then those that this page adds."""
        blank = formset.empty_form
        kind = blank.instance._meta.verbose_name
        posted = self._take_rows(str(formset.prefix))
        known = {str(row["id"]): row for row in posted if row.get("id") in old}
        added = [row for row in posted if row.get("id") not in old]
        rows = []
        for form in formset.initial_forms:
            pk, called = str(form.instance.pk), f"the {kind} “{form.instance}”"
            if row := known.get(pk):
                self._fields(form, old[pk], new[pk], row, f" of {called}")
                self.clashes |= "DELETE" in row and old[pk] != new[pk]
            else:
                row = QueryDict(f"id={pk}", mutable=True)
                for name, value in new[pk].items():
                    _write(row, name, form.fields[name], value)
                added = [each for each in added if _differs(blank, new[pk], each)]
                self._note(f"{called} was added.")
            rows.append(row)
        for pk in [pk for pk in known if pk not in new and "DELETE" not in known[pk]]:
            kept = _differs(blank, old[pk], known[pk])
            self._note(f"The {kind} “{isolated(old[pk]['name'])}” was deleted.{' Saving adds it again.' * kept}", kept)
            added += [known[pk]] * kept
        self.data[f"{formset.prefix}-INITIAL_FORMS"] = str(len(rows))
        self.data[f"{formset.prefix}-TOTAL_FORMS"] = str(len(rows) + len(added))
        for row in added:
            row["id"] = ""
        for number, row in enumerate(rows + added):
            for name, values in row.lists():
                self.data.setlist(f"{formset.prefix}-{number}-{name}", values)

    def _take_rows(self, prefix: str) -> list[QueryDict]:
        rows: dict[int, QueryDict] = defaultdict(lambda: QueryDict(mutable=True))
        for key in list(self.data):
            if found := re.fullmatch(rf"{prefix}-([0-9]{{1,4}})-(\w+)", key):
                rows[int(found[1])].setlist(found[2], self.data.getlist(key))
                del self.data[key]
        return [rows[number] for number in sorted(rows)]


def _typed(field: forms.Field, data: QueryDict, name: str) -> Any:
    return field.widget.value_from_datadict(data, MultiValueDict(), name)


def _left_out(form: ModelForm, data: QueryDict) -> list[str]:
    return form.left_out(data) if isinstance(form, KeepsLeftOut) else []


def _differs(form: ModelForm, values: Values, row: QueryDict) -> bool:
    left_out = _left_out(form, row)
    fields = [(name, field) for name, field in form.fields.items() if name in values and name not in left_out]
    return any(field.has_changed(values[name], _typed(field, row, name)) for name, field in fields)


def _write(data: QueryDict, name: str, field: forms.Field, value: Any) -> None:
    """As a browser would send it."""
    if isinstance(field, forms.MultipleChoiceField):
        data.setlist(name, [each for each in value or () if field.valid_value(each)])
    elif isinstance(field, forms.BooleanField) and not value:
        data.pop(name, None)
    else:
        data[name] = "on" if value is True else "" if value is None else str(value)


def in_words(field: forms.Field, value: Any) -> str:
    if isinstance(field, forms.BooleanField):
        return "ticked" if value else "unticked"
    labels = {str(key): str(label) for key, label in getattr(field, "choices", ())}
    values = [str(each) for each in (value if isinstance(value, list) else [value]) if each not in (None, "")]
    if isinstance(field, forms.IntegerField):
        return isolated("".join(values)) or "blank"
    return ", ".join(f"“{isolated(labels.get(each, each))}”" for each in values) or "blank"
