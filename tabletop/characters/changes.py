"""What an edit changed, in words for the log."""

from collections.abc import Iterator

from tabletop.campaigns.admin.common.generics import InlineFormSet, ModelForm
from tabletop.campaigns.admin.common.merging import Values, in_words
from tabletop.characters.forms import SheetForms


def changes(before: Values, saved: SheetForms) -> list[str]:
    """``before`` is the ``values`` of the same forms, from before the edit."""
    after = saved.values
    found = list(_fields(saved.form, before["fields"], after["fields"]))
    old, new = before["stamps"]["upload"], after["stamps"]["upload"]
    if old != new:
        found.append("a new picture" if new else "the picture removed")
    for rows in saved.lists:
        found += _rows(rows, before["rows"][rows.prefix], after["rows"][rows.prefix])
    return found


def _fields(form: ModelForm, old: Values, new: Values, of: str = "") -> Iterator[str]:
    for name in new:
        was, now = (in_words(form.fields[name], values[name]) for values in (old, new))
        if was != now:
            yield f"{form[name].label}{of} from {was} to {now}"


def _rows(rows: InlineFormSet, old: Values, new: Values) -> Iterator[str]:
    blank = rows.empty_form
    noun = blank.instance._meta.verbose_name
    for pk in old | new:
        if pk in old and pk in new:
            yield from _fields(blank, old[pk], new[pk], f" of the {noun} “{old[pk]['name']}”")
        else:
            row = old.get(pk) or new[pk]
            yield f"the {noun} “{row['name']}” {'added' if pk in new else 'removed'}{_details(blank, row)}"


def _details(blank: ModelForm, row: Values) -> str:
    """Whatever differs from a blank row."""
    details = [
        f"{blank[name].label} {words}"
        for name, value in row.items()
        if (words := in_words(blank.fields[name], value)) != in_words(blank.fields[name], blank[name].initial)
        and name != "name"
    ]
    return f" ({', '.join(details)})" if details else ""
