"""The GM's private notes, as they are edited at the table."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from rules import RefusedError
from tabletop import limits
from tabletop.table.display.notes import Notes
from tabletop.table.forms.base import Form, KeyField
from tabletop.table.state.transaction import TableTransaction

_BOTH = "Typed at the table while the notes above were saved elsewhere:"


class _NotesForm(Form):
    creature = KeyField()
    encounter = forms.IntegerField(min_value=0, max_value=2**31, required=False)
    notes = forms.CharField(required=False)
    was = KeyField()
    """The stamp of the notes that the typing began from."""


def save_notes(transaction: TableTransaction, data: QueryDict) -> None:
    values, campaign = _NotesForm.read(data), transaction.snapshot.campaign
    rows: QuerySet[Any] = (
        campaign.creatures.filter(key=values["creature"])
        if values["creature"]
        else campaign.encounters.filter(pk=values["encounter"])
    )
    saved, typed = rows.values_list("notes", flat=True).first(), "\n".join(values["notes"].splitlines())
    if saved is None:
        raise RefusedError("What these notes belong to has been deleted. Copy them before you go on.")
    notes = typed if values["was"] == Notes(saved).stamp else _with_both(saved, typed)
    if len(notes) > limits.NOTES_CHARACTERS:
        raise RefusedError(f"Notes hold {limits.NOTES_CHARACTERS:,} characters, and these would be {len(notes):,}.")
    rows.update(notes=notes)


def _with_both(saved: str, typed: str) -> str:
    """The newer notes stand, and the typed lines that they lack go below them."""
    known = set(saved.splitlines())
    new = "\n".join(line for line in typed.splitlines() if line.strip() and line not in known)
    return f"{saved}\n\n{_BOTH}\n{new}" if saved and new else saved or typed
