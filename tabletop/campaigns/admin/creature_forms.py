"""The forms of a creature and its weapons, put together from its game's sheet form."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, TypeVar

from django import forms

from rules import Size, codec
from rules.dice import parse
from rules.ruleset import Ruleset
from rules.sheet import FASTEST, MODES, Sheet, Weapon
from tabletop.campaigns import models
from tabletop.campaigns.admin.common.generics import InlineFormSet, ModelForm
from tabletop.campaigns.admin.common.name_field import NamedForm, NameField
from tabletop.campaigns.admin.common.picture_upload import PictureUploadForm
from tabletop.campaigns.admin.common.unreadable import readable, readable_body
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.names import comparable
from tabletop.campaigns.sheets import sheet_form, sheet_numbers
from tabletop.campaigns.sheets.layout import Number

Form = TypeVar("Form", bound=ModelForm)


def _check_whole(form: ModelForm, build: Callable[[], object]) -> None:
    """A game may have rules about how its numbers go together."""
    if not form.errors:
        try:
            build()
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


class NotesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser sends each line break as two characters, which would count twice against the limit."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class CreatureForm(PictureUploadForm):
    """Whatever the game's sheet form does not show is kept as it is."""

    ruleset: ClassVar[Ruleset]
    numbers: ClassVar[list[str]]
    size = forms.ChoiceField(choices=[(codec.encode(size), f"{size.label} ({size.space:g} ft)") for size in Size])

    class Meta:
        model = models.Creature
        fields = ("name", "side", "playable", "notes")
        field_classes = {"side": NameField, "notes": NotesField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        sheet = self._saved = readable_body(self.instance)
        self.initial.update({name: getattr(sheet, name) for name in self.numbers}, size=codec.encode(sheet.size))
        self.initial.update({mode: sheet.speeds.get(mode) for mode in MODES})
        self.fields["side"].required = False
        self.fields["side"].help_text += " Left blank, it is “party” for a player character and “foes” for the rest."
        if self.instance.side == models.usual_side(playable=self.instance.playable):
            self.initial["side"] = ""  # So that it follows the tick box.

    def clean_side(self) -> str:
        side = self.cleaned_data["side"] or models.usual_side(playable=self["playable"].data)
        return self.campaign.side_called(side, apart_from=self.instance)

    def clean(self) -> dict[str, Any] | None:
        _check_whole(self, self.sheet)
        return super().clean()

    def sheet(self) -> Sheet:
        """Without weapons. Raises KeyError if one of its fields is not valid, and ValueError if the whole is not."""
        cleaned = self.cleaned_data
        stats = {name: cleaned[name] for name in ("size", *self.numbers)}
        speeds = {mode: cleaned[mode] for mode in MODES if cleaned[mode]}
        return codec.decode(self.ruleset.sheet, models.stats_of(self._saved) | stats | {"speeds": speeds})

    def save(self, commit: bool = True) -> Any:
        self.instance.stats = models.stats_of(self.sheet())
        if "playable" in self.changed_data:
            self.instance.seat = None
        return super().save(commit)


class WeaponForm(NamedForm):
    ruleset: ClassVar[Ruleset]
    numbers: ClassVar[list[str]]

    class Meta:
        model = models.Weapon
        fields = ("name",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._saved = readable(self.ruleset.weapon, self.instance.stats, name="weapon", damage="1")
        self.initial.update(self._saved)

    def has_changed(self) -> bool:
        """Saving mends an unreadable weapon, even if no box is touched."""
        return super().has_changed() or self._saved != self.instance.stats

    def clean_damage(self) -> str:
        damage: str = self.cleaned_data["damage"]
        try:
            parse(damage, keeps=False)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        return damage

    def clean(self) -> dict[str, Any] | None:
        _check_whole(self, self.weapon)
        return super().clean()

    def weapon(self) -> Weapon:
        stats = {name: self.cleaned_data[name] for name in ("name", "damage", *self.numbers)}
        unshown = [tag for tag in self._saved.get("tags", ()) if tag not in sheet_form(self.ruleset).tags]
        return codec.decode(self.ruleset.weapon, self._saved | stats | {"tags": self.cleaned_data["tags"] + unshown})

    def save(self, commit: bool = True) -> Any:
        self.instance.stats = codec.encode(self.weapon(), without=("name",))
        return super().save(commit)


class WeaponFormSet(InlineFormSet):
    def clean(self) -> None:
        super().clean()
        # A weapon that the page does not list could share a name with one that it adds.
        if {form.instance.pk for form in self.initial_forms} != {each.pk for each in self.get_queryset()}:
            raise forms.ValidationError("Its weapons have changed since this page was opened. Open it again.")
        kept = [form.cleaned_data for form in self.forms if not form.cleaned_data.get("DELETE")]
        names = [cleaned["name"] for cleaned in kept if "name" in cleaned]
        counts = Counter(map(comparable, names))
        if repeated := next((isolated(name) for name in names if counts[comparable(name)] > 1), None):
            raise forms.ValidationError(f"Two weapons are called “{repeated}”. Give each its own name.")


@cache
def creature_form(ruleset: Ruleset) -> type[CreatureForm]:
    speeds = {mode: forms.IntegerField(min_value=0, max_value=FASTEST, required=False) for mode in MODES}
    return _extended(CreatureForm, ruleset, ruleset.sheet, sheet_numbers(ruleset), **speeds)


@cache
def weapon_form(ruleset: Ruleset) -> type[WeaponForm]:
    layout = sheet_form(ruleset)
    damage = forms.CharField(help_text=layout.damage_hint)
    tags = forms.MultipleChoiceField(
        label="Traits", choices=list(layout.tags.items()), widget=forms.CheckboxSelectMultiple, required=False
    )
    return _extended(WeaponForm, ruleset, ruleset.weapon, list(layout.weapon), damage=damage, tags=tags)


def _extended(base: type[Form], ruleset: Ruleset, record: type, numbers: list[Number], **more: Any) -> type[Form]:
    fields = {number.name: number.field(record) for number in numbers}
    return type(base.__name__, (base,), {"ruleset": ruleset, "numbers": list(fields), **fields, **more})
