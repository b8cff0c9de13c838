"""The forms of a creature and its weapons, put together from its game's sheet form."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, TypeVar

from django import forms

from rules import Size, codec
from rules.dice import parse
from rules.ruleset import Ruleset
from rules.sheet import FASTEST, MODES, Sheet, Weapon
from tabletop.campaigns import models
from tabletop.campaigns.admin.abilities import full_attacks
from tabletop.campaigns.admin.abilities.forms import AbilitiesForm
from tabletop.campaigns.admin.abilities.parts import Part, creature_parts, weapon_parts
from tabletop.campaigns.admin.common.generics import ModelForm
from tabletop.campaigns.admin.common.name_field import NamedForm, NameField
from tabletop.campaigns.admin.common.picture_upload import PictureUploadForm
from tabletop.campaigns.admin.common.unreadable import readable, readable_body
from tabletop.campaigns.sheets import sheet_form, sheet_numbers
from tabletop.campaigns.sheets.fields import LinesField
from tabletop.campaigns.sheets.layout import Number

Form = TypeVar("Form", bound=AbilitiesForm)


def _check_whole(form: ModelForm, build: Callable[[], object]) -> None:
    """A game may have rules about how its numbers go together."""
    if not form.errors:
        try:
            build()
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


def _readable_weapon(ruleset: Ruleset, row: models.Weapon) -> dict[str, Any]:
    return readable(ruleset.weapon, row.stats, name="weapon", damage="1")


def _with_numbers(saved: Mapping[str, Any], form: "CreatureForm | WeaponForm") -> dict[str, Any]:
    """An optional number that is blank is left out, and so takes its default."""
    stats = {**saved, **{name: form.cleaned_data[name] for name in form.numbers}}
    return {name: value for name, value in stats.items() if (name,) not in form.optional or value not in (None, "")}


class CreatureForm(AbilitiesForm, PictureUploadForm):
    """Whatever the game's sheet form does not show is kept as it is."""

    ruleset: ClassVar[Ruleset]
    numbers: ClassVar[list[str]]
    optional = (("kind",), ("colour",))
    size = forms.ChoiceField(choices=[(codec.encode(size), f"{size.label} ({size.space:g} ft)") for size in Size])

    class Meta:
        model = models.Creature
        fields = ("name", "side", "playable", "kind", "colour", "notes")
        field_classes = {"side": NameField, "notes": LinesField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        sheet = self._saved = readable_body(self.instance)
        self.initial.update({name: getattr(sheet, name) for name in self.numbers}, size=codec.encode(sheet.size))
        self.initial.update({mode: sheet.speeds.get(mode) for mode in MODES})
        for name, blank in (("kind", "Guess from its name"), ("colour", "Pick one for me")):
            field: Any = self.fields[name]
            field.choices = [("", blank), *list(field.choices)[1:]]
        self.fields["side"].required = False
        self.fields["side"].help_text += " Left blank, it is “party” for a player character and “foes” for the rest."
        if self.instance.side == models.usual_side(playable=self.instance.playable):
            self.initial["side"] = ""  # So that it follows the tick box.
        self.show_abilities(sheet)
        if "full_attacks" in self.fields:
            weapons = self.instance.weapons.all() if self.instance.pk else ()
            self._weapons = {str(each.pk): each.name for each in weapons}
            natural = {
                each.name for each in weapons if "natural" in _readable_weapon(self.ruleset, each).get("tags", ())
            }
            self.initial["full_attacks"] = full_attacks.write(sheet.full_attacks, self._weapons.values(), natural)
        self.keep_left_out()

    def clean_side(self) -> str:
        side = self.cleaned_data["side"] or models.usual_side(playable=self["playable"].data)
        return self.campaign.side_called(side, apart_from=self.instance)

    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        if "full_attacks" in self.fields and "full_attacks" not in self.abilities:
            names, renamed = self._weapon_names()
            self.abilities["full_attacks"] = full_attacks.following(self._saved.full_attacks, names | renamed)
        _check_whole(self, self.sheet)
        return cleaned

    def read(self, part: Part) -> object:
        if part.name != "full_attacks":
            return super().read(part)
        names, renamed = self._weapon_names()
        return full_attacks.read(self.cleaned_data[part.name], renamed | names)

    def _weapon_names(self) -> tuple[dict[str, str], dict[str, str]]:
        """What the posted weapons will be called, by that name and by their saved one. Their own forms come later."""
        names, renamed = {}, {}
        for key in self.data:
            row = re.fullmatch(r"(weapons-[0-9]+-)name", key)
            if row and not self.data.get(f"{row[1]}DELETE") and (name := self.data[key].strip()):
                names[name] = name
                if saved := self._weapons.get(self.data.get(f"{row[1]}id", "")):
                    renamed[saved] = name
        return names, renamed

    def sheet(self) -> Sheet:
        """Without weapons or powers. Raises KeyError if a number is not valid, and ValueError if the whole is not."""
        cleaned = self.cleaned_data
        stats = _with_numbers(models.stats_of(self._saved), self)
        speeds = {mode: cleaned[mode] for mode in MODES if cleaned[mode]}
        sheet = codec.decode(self.ruleset.sheet, stats | {"size": cleaned["size"], "speeds": speeds})
        return replace(sheet, **self.abilities)

    def save(self, commit: bool = True) -> Any:
        self.instance.stats = models.stats_of(self.sheet())
        if "playable" in self.changed_data:
            self.instance.seat = None
        return super().save(commit)


class WeaponForm(AbilitiesForm, NamedForm):
    ruleset: ClassVar[Ruleset]
    numbers: ClassVar[list[str]]

    class Meta:
        model = models.Weapon
        fields = ("name",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._saved = _readable_weapon(self.ruleset, self.instance)
        self.initial.update(self._saved)
        self.show_abilities(codec.decode(self.ruleset.weapon, {"name": "weapon", "damage": "1"} | self._saved))
        self.keep_left_out()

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
        cleaned = super().clean()
        _check_whole(self, self.weapon)
        return cleaned

    def weapon(self) -> Weapon:
        stats = _with_numbers(self._saved, self) | {name: self.cleaned_data[name] for name in ("name", "damage")}
        unshown = [tag for tag in self._saved.get("tags", ()) if tag not in sheet_form(self.ruleset).tags]
        weapon = codec.decode(self.ruleset.weapon, stats | {"tags": self.cleaned_data["tags"] + unshown})
        return replace(weapon, **self.abilities)

    def save(self, commit: bool = True) -> Any:
        self.instance.stats = codec.encode(self.weapon(), without=("name",))
        return super().save(commit)


@cache
def creature_form(ruleset: Ruleset) -> type[CreatureForm]:
    speeds = {mode: forms.IntegerField(min_value=0, max_value=FASTEST, required=False) for mode in MODES}
    return _extended(CreatureForm, ruleset, ruleset.sheet, sheet_numbers(ruleset), creature_parts(ruleset), **speeds)


@cache
def weapon_form(ruleset: Ruleset) -> type[WeaponForm]:
    layout = sheet_form(ruleset)
    damage = forms.CharField(help_text=layout.damage_hint)
    tags = forms.MultipleChoiceField(
        label="Traits", choices=list(layout.tags.items()), widget=forms.CheckboxSelectMultiple, required=False
    )
    parts = weapon_parts(ruleset)
    return _extended(WeaponForm, ruleset, ruleset.weapon, list(layout.weapon), parts, damage=damage, tags=tags)


def _extended(
    base: type[Form], ruleset: Ruleset, record: type, numbers: list[Number], parts: list[Part], **more: Any
) -> type[Form]:
    fields = {number.name: number.field(record) for number in numbers}
    boxes = {name: box for part in parts for name, box in part.boxes.items()}
    optional = [*base.optional, *((number.name,) for number in numbers if number.optional)]
    optional += [tuple(part.boxes) for part in parts]
    about = {"ruleset": ruleset, "numbers": list(fields), "parts": parts, "optional": optional}
    return type(base.__name__, (base,), about | fields | boxes | more)
