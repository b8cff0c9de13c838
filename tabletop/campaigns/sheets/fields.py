"""Form fields for abilities, and boxes that apply only to some choices of another."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from django import forms

from rules.abilities.fields import LONGEST_NAME
from rules.dice import LONGEST_EXPRESSION, parse
from tabletop.campaigns.names import comparable


class NameField(forms.CharField):
    """A name of nothing but invisible marks counts as blank."""

    def __init__(self, *, max_length: int | None = LONGEST_NAME, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        name = super().to_python(value) or ""
        return name if comparable(name) else ""

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | {"dir": "auto"}


class LinesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser sends each line break as two characters, which would count twice against the limit."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


def checked(check: Callable[[str], object], label: str, hint: str = "") -> forms.CharField:
    """Optional text. ``check`` raises ValueError, whose sentence becomes the field's message."""

    def validate(text: str) -> None:
        try:
            check(text)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error

    widget = forms.TextInput({"maxlength": LONGEST_EXPRESSION, "autocapitalize": "none", "spellcheck": "false"})
    return forms.CharField(label=label, help_text=hint, required=False, validators=[validate], widget=widget)


def dice(label: str, hint: str = "") -> forms.CharField:
    return checked(lambda text: parse(text, keeps=False), label, hint)


def number(
    record: type[Any], name: str, label: str, hint: str = "", *, shows_default: bool = True
) -> forms.IntegerField:
    """Optional, with the range that the record declares. Its default is a placeholder, unless blank may be refused."""
    declared = next(each for each in fields(record) if each.name == name)
    low, high = declared.metadata["low"], declared.metadata["high"]
    outside = f"Give a whole number from {low:,} to {high:,}."
    return forms.IntegerField(
        label=label,
        help_text=hint,
        required=False,
        min_value=low,
        max_value=high,
        error_messages=dict.fromkeys(("min_value", "max_value", "invalid"), outside),
        widget=forms.NumberInput({"placeholder": declared.default} if declared.default and shows_default else {}),
    )


def choice(label: str, choices: Mapping[str, str], hint: str = "") -> forms.ChoiceField:
    """Optional, and at its first choice to begin with."""
    return forms.ChoiceField(
        label=label, help_text=hint, required=False, choices=list(choices.items()), initial=next(iter(choices))
    )


def filled(values: Mapping[str, Any]) -> dict[str, Any]:
    """Without the blanks, so that a record takes its defaults for them. Zero is not a blank."""
    return {name: value for name, value in values.items() if value is not False and value not in (None, "")}


class Only(NamedTuple):
    """A box has a use only while the select ``lead`` is at one of ``values``."""

    lead: str
    values: Collection[str]
    message: str = ""
    """For something typed in it at other times. Without one, the box is merely hidden then."""


def mark(boxes: Mapping[str, forms.Field], uses: Mapping[str, Only]) -> None:
    """Lets a page's script hide each box while it has no use."""
    for name, only in uses.items():
        boxes[name].widget.attrs |= {"data-lead": only.lead, "data-for": " ".join(only.values)}


def refuse_unused(form: forms.BaseForm, uses: Mapping[str, Only]) -> None:
    """Call from ``clean``, so that nothing typed is dropped in silence."""
    cleaned = form.cleaned_data
    typed = filled(cleaned)
    for name, only in uses.items():
        if not only.message or only.lead not in cleaned or name not in typed:
            continue
        chosen = cleaned[only.lead] or form.fields[only.lead].initial
        if chosen not in only.values and typed[name] != form.fields[name].initial:
            form.add_error(name, only.message)
