"""How a character's forms are laid out on a phone: what is seldom needed starts folded."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django import forms

from rules.sheet import MODES
from tabletop.campaigns.admin.common.generics import InlineFormSet
from tabletop.campaigns.sheets import sheet_form
from tabletop.campaigns.sheets.layout import BODY, Tick
from tabletop.campaigns.sheets.powers import PowerForm
from tabletop.characters.forms import CharacterForm


@dataclass(frozen=True)
class Section:
    title: str
    fields: list[forms.BoundField]
    hint: str = ""
    folded: bool = False

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields)


@dataclass(frozen=True)
class Row:
    """A weapon or a power."""

    form: Any
    sections: list[Section]


@dataclass(frozen=True)
class Rows:
    formset: InlineFormSet
    noun: str
    rows: list[Row]
    blank: Row
    """For the page's script to copy."""


def sections_of(form: CharacterForm) -> list[Section]:
    """A game's first group is open, and so is the one with its hit points."""
    sections = [_section(form, "", ["size", MODES[0]])]
    for place, group in enumerate(sheet_form(form.ruleset).groups):
        names = [number.name for number in group.numbers]
        sections.append(_section(form, group.title, names, group.hint, folded=place > 0 and "hp" not in names))
    sections += [
        _section(form, "Body and other speeds", [*(number.name for number in BODY), *MODES[1:]], folded=True),
        _section(form, "Special attacks", _boxes(form), folded=True),
    ]
    return [each for each in sections if each.fields]


def rows_of(formset: InlineFormSet) -> Rows:
    noun = str(formset.get_queryset().model._meta.verbose_name)
    return Rows(formset, noun, [_row(form) for form in formset.forms], _row(formset.empty_form))


def _row(form: Any) -> Row:
    if isinstance(form, PowerForm):
        (_, first), *rest, (last, effect) = form.groups
        sections = [_section(form, title, names) for title, names in [("", first), *rest]]
        return Row(form, [*sections, _section(form, last, effect, folded=True)])
    traits = ["tags"] if form.fields["tags"].choices else []
    seldom = [each.name for each in sheet_form(form.ruleset).weapon if each.optional or isinstance(each, Tick)]
    sections = [
        _section(form, "", ["name", "damage", *(name for name in form.numbers if name not in seldom), *traits]),
        _section(form, "More", [*_boxes(form), *seldom], folded=True),
    ]
    return Row(form, [each for each in sections if each.fields])


def _boxes(form: Any) -> list[str]:
    return [box for part in form.parts for box in part.boxes]


def _section(
    form: forms.BaseForm, title: str, names: Iterable[str], hint: str = "", *, folded: bool = False
) -> Section:
    return Section(title, [form[name] for name in names], hint, folded)
