"""The admin's forms for a creature, cut down to what a player may see and change."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django import forms
from django.core import signing
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from rules.abilities.powers import MOST_POWERS
from rules.sheet import MODES
from tabletop import limits
from tabletop.campaigns.admin.abilities.powers import PowerFormSet, power_row_form
from tabletop.campaigns.admin.common.generics import InlineFormSet, ModelForm
from tabletop.campaigns.admin.common.merging import Merge, Values, saved_values
from tabletop.campaigns.admin.common.named_rows import NamedRows
from tabletop.campaigns.admin.creature_forms import CreatureForm, creature_form, weapon_form
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models import Campaign, Creature, Power, Weapon
from tabletop.campaigns.names import comparable
from tabletop.campaigns.sheets import sheet_form
from tabletop.campaigns.uploads import DecodedUpload

_TOO_OLD = "This page is too old to tell what has changed since. Saving replaces the whole sheet with what is below."


def check_name(name: str, campaign: Campaign) -> None:
    """Only against the other characters, because a clash with a monster's name would give that monster away."""
    taken = campaign.creatures.filter(playable=True).values_list("name", flat=True)
    if comparable(name) in map(comparable, taken):
        raise forms.ValidationError(f"There is already a character called {isolated(name)}. Choose another name.")


class CharacterForm(CreatureForm):
    """It lists what it keeps, so a field that the admin gains is the GM's alone until it is added here."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        boxes = (box for part in self.parts for box in part.boxes)
        kept = ("name", "upload", "remove_picture", "size", *self.numbers, *MODES, *boxes)
        self.fields = {name: self.fields[name] for name in kept}
        self.fields["name"].error_messages["required"] = "Give your character a name."
        self.fields["upload"].widget.attrs["id"] = "upload"  # The page draws this box itself.
        for mode in MODES:
            self.fields[mode].label = f"{mode.title()} speed (ft)"

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if comparable(name) != comparable(self.instance.name):
            check_name(name, self.campaign)
        return name


class _WeaponRows(NamedRows):
    def clean(self) -> None:
        super().clean()
        if len(self.kept_names()) > max(limits.PLAYER_WEAPONS, len(self.get_queryset())):  # The GM may give more.
            raise forms.ValidationError(f"A character can have {limits.PLAYER_WEAPONS} weapons at most.")


class SheetForms:
    """All the forms of one character's page: its own, and its lists of weapons and of powers."""

    def __init__(self, character: Creature, data: QueryDict | None = None, upload: DecodedUpload | None = None) -> None:
        campaign = character.campaign
        kind = type("Form", (CharacterForm, creature_form(campaign.ruleset)), {"campaign": campaign})
        files = None if data is None else MultiValueDict({"upload": [upload]} if upload else {})
        self.character = character
        self.form: CharacterForm = kind(data, files, instance=character)
        self.lists = [rows(data, instance=character) for rows in _lists(character)]

    def is_valid(self) -> bool:
        valid = [self.form.is_valid(), *(each.is_valid() for each in self.lists)]
        return all(valid)

    def save(self, picture: str) -> None:
        """``picture`` names a newly stored file, or is blank."""
        if picture or self.form.cleaned_data["remove_picture"]:
            self.character.picture = picture
        self.form.save()
        for each in self.lists:
            each.save()

    @cached_property
    def values(self) -> Values:
        """Of unbound forms: what is saved."""
        return saved_values(self.form, self.lists)

    def signed(self) -> str:
        """For the page to send back, so that its save can be merged with newer ones."""
        return self._signer.sign_object(self.values, compress=True)

    def merge(self, data: QueryDict, upload: DecodedUpload | None) -> Merge:
        """Of unbound forms: a post, with whatever has been saved since its page was opened."""
        merge = Merge(data, ["upload"] if upload else [])
        try:
            merge.take_in(self._signer.unsign_object(data.get("opened", "")), self.form, self.lists)
        except signing.BadSignature:
            merge.changes, merge.clashes = [_TOO_OLD], True
        return merge

    @property
    def _signer(self) -> signing.Signer:
        return signing.Signer(salt=f"opened:character:{self.character.pk}")


def _lists(character: Creature) -> Iterator[type[InlineFormSet]]:
    ruleset = character.campaign.ruleset
    weapons = limits.PLAYER_WEAPONS + (character.weapons.count() if character.pk else 0)
    yield _rows(Weapon, weapon_form(ruleset), _WeaponRows, weapons, extra=0 if character.pk else 1)
    if "powers" in sheet_form(ruleset).plays:
        yield _rows(Power, power_row_form(ruleset), PowerFormSet, MOST_POWERS)


def _rows(
    model: type[Weapon | Power], form: type[ModelForm], formset: type[InlineFormSet], most: int, extra: int = 0
) -> type[InlineFormSet]:
    """A post may hold twice as many rows as are kept, so that it can replace them all."""
    return forms.inlineformset_factory(
        Creature, model, form, formset, extra=extra, max_num=2 * most, absolute_max=2 * most, validate_max=True
    )
