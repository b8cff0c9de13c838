"""The GM's forms for damage, healing and rest."""

from django import forms
from django.http import QueryDict

from rules import RefusedError, codec, gm
from rules.changes.health import KINDS, Amend
from rules.dice import LONGEST_EXPRESSION
from rules.engine.change import Change
from rules.events import Amount
from tabletop.table.forms.base import Form, KeyField, KeysField
from tabletop.table.models import Entry
from tabletop.table.state.snapshot import Snapshot

_MOST_POINTS = 999_999


class _HitPointsForm(Form):
    target = KeyField(required=True)
    hp = forms.RegexField(
        r"\A[-−+]?[0-9]{1,6}\Z",
        label="Hit points",
        error_messages={"invalid": "Type a total such as 12, or a change such as -5 or +3."},
    )


def hit_points(_snapshot: Snapshot, data: QueryDict) -> Change:
    values = _HitPointsForm.read(data)
    target, typed = values["target"], values["hp"]
    if typed.isdigit():
        return gm.SetHitPoints(target, int(typed))
    return gm.ChangeHitPoints((target,), typed[1:], "healing" if typed[0] == "+" else "damage")


class _SeveralForm(Form):
    targets = KeysField()
    amount = forms.CharField(max_length=LONGEST_EXPRESSION, error_messages={"required": "Type a number, or dice."})
    kind = forms.ChoiceField(choices=[(each, each) for each in KINDS])


def several(_snapshot: Snapshot, data: QueryDict) -> Change:
    values = _SeveralForm.read(data)
    return gm.ChangeHitPoints(tuple(values["targets"]), values["amount"], values["kind"])


class _RestForm(Form):
    target = KeyField()


def rest(_snapshot: Snapshot, data: QueryDict) -> Change:
    target = _RestForm.read(data)["target"]
    return gm.Rest((target,) if target else ())


class _AmendForm(Form):
    row = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    line = forms.IntegerField(min_value=0)
    points = forms.IntegerField(label="Amount", min_value=0, max_value=_MOST_POINTS, required=False)
    by = forms.ChoiceField(choices=[("halve", "Halve"), ("double", "Double")], required=False)


def amend(snapshot: Snapshot, data: QueryDict) -> Change:
    values = _AmendForm.read(data)
    name = f"{values['row']}:{values['line']}"
    amount = _standing_amount(snapshot, values["row"], name)
    points = {"halve": amount.points // 2, "double": 2 * amount.points}.get(values["by"], values["points"])
    if points is None:
        raise RefusedError("Type the new amount.")
    return Amend(amount, min(points, _MOST_POINTS), name)


def _standing_amount(snapshot: Snapshot, version: int, name: str) -> Amount:
    """The line's own, or the last that the GM changed it to."""
    rows = Entry.objects.filter(fight=snapshot.fight_id, version__gte=version, undone=False).order_by("-version")
    try:
        for row, events in rows.values_list("version", "events").iterator():
            for place, saved in enumerate(event.get("amount") for event in events):
                if saved and saved.get("amends", f"{row}:{place}") == name:
                    return codec.decode(Amount, saved)
    except (ValueError, TypeError, AttributeError) as error:
        raise RefusedError("Part of the log cannot be read, so that amount cannot be changed.") from error
    raise RefusedError("That row has been undone, or has no such amount.")
