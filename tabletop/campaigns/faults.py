"""Names all that is wrong on a long form, for the top of its page."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django import forms
from django.utils.text import capfirst

from tabletop.campaigns.bidi import isolated


class Fault(NamedTuple):
    target: str
    """The id of the box to go to, or blank."""
    label: str
    message: str


def faults_in(form: forms.BaseForm, formsets: Iterable[Any] = ()) -> list[Fault]:
    faults = list(_of(form))
    for formset in formsets:
        options = formset.model._meta
        rows = [each for each in formset.forms if not (formset.can_delete and each["DELETE"].value())]
        first = _first_box(rows[0]) if rows else ""
        faults += (Fault(first, capfirst(options.verbose_name_plural), each) for each in formset.non_form_errors())
        for number, row in enumerate(rows, start=1):
            name = str(row["name"].value() or "").strip()[:60] if "name" in row.fields else ""
            faults += _of(row, isolated(name) if name else f"{capfirst(options.verbose_name)} {number}")
    return faults


def _of(form: forms.BaseForm, row: str = "") -> Iterator[Fault]:
    for message in form.non_field_errors():
        yield Fault(_first_box(form) if row else "", row, str(message))
    for box in form:
        if box.errors:
            label = ", ".join(filter(None, (row, str(box.label))))
            yield Fault("" if box.is_hidden else _id(box), label, " ".join(map(str, box.errors)))


def _first_box(form: forms.BaseForm) -> str:
    return _id(form["name"] if "name" in form.fields else form.visible_fields()[0])


def _id(box: forms.BoundField) -> str:
    """A group of ticks has no one box, so it is the first of them."""
    return box.id_for_label or f"{box.auto_id}_0"
