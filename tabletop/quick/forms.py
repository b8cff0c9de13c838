"""The forms of a quick fight. Stat blocks are read while a form validates, so a bad one is an ordinary error."""

from itertools import groupby
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.text import get_text_list

from rules.games import games
from rules.ruleset import Ruleset
from tabletop.campaigns.admin.common.name_field import NameField
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models import Campaign, Creature, game_choices
from tabletop.campaigns.site import campaigns_of
from tabletop.importers import Unreadable
from tabletop.quick import fighters
from tabletop.quick.fighters import Fighter


class QuickForm(forms.Form):
    shown = forms.IntegerField(required=False)
    """The quick fight that the page was drawn for."""


class _FightersForm(QuickForm):
    """Each slot is two fields: a creature to pick, and ``<slot>_text`` to paste into."""

    slots: tuple[str, ...]

    def __init__(self, campaigns: QuerySet[Campaign], *args: Any) -> None:
        super().__init__(*args)
        creatures = Creature.objects.filter(campaign__in=campaigns)
        choices = [("", "Nobody"), *_by_campaign(campaigns, creatures)]
        for slot in self.slots:
            pick = forms.ModelChoiceField(creatures, label="Pick one of yours", required=False)
            pick.choices = choices
            pick.error_messages["invalid_choice"] = "You have no such creature now. Pick another."
            self.fields[slot] = pick
            self.fields[f"{slot}_text"] = forms.CharField(
                label="Or paste a stat block",
                required=False,
                strip=False,
                widget=forms.Textarea({"rows": 3, "spellcheck": "false", "wrap": "off"}),
            )

    def fighters_in(self, slot: str, ruleset: Ruleset) -> list[Fighter]:
        picked, text = self.cleaned_data[slot], self.cleaned_data[f"{slot}_text"]
        try:
            if picked and text.strip():
                raise Unreadable("There is both a picked creature and pasted text. Clear one of them.")
            return [fighters.copied(picked)] if picked else fighters.pasted(text, ruleset) if text.strip() else []
        except Unreadable as error:
            self.add_error(slot if picked else f"{slot}_text", str(error))
            return []

    def require(self, slot: str, found: list[Fighter]) -> None:
        if not (found or self.has_error(slot) or self.has_error(f"{slot}_text")):
            self.add_error(slot, "Pick a creature, or paste a stat block.")


class StartForm(_FightersForm):
    slots = ("first", "second")
    game = forms.ChoiceField(choices=game_choices, widget=forms.RadioSelect)
    like: Campaign | None
    """The campaign of the first creature that was picked."""
    ruleset: Ruleset
    teams: tuple[list[Fighter], list[Fighter]]

    def __init__(self, gm: User, *args: Any) -> None:
        campaigns = campaigns_of(gm)
        super().__init__(campaigns, *args)
        self.initial["game"] = (campaigns.first() or Campaign()).game

    def clean(self) -> None:
        if self.errors:
            return
        picked = [each for slot in self.slots if (each := self.cleaned_data[slot])]
        if len({each.campaign.game for each in picked}) > 1:
            each_game = " and ".join(f"{each} is for {each.campaign.ruleset.name}" for each in picked)
            raise forms.ValidationError(f"{each_game}. Pick two of one game.")
        self.like = picked[0].campaign if picked else None
        self.ruleset = self.like.ruleset if self.like else games()[self.cleaned_data["game"]]
        first, second = (self.fighters_in(slot, self.ruleset) for slot in self.slots)
        self.teams = (first, second) if second else (first[:1], first[1:])
        for slot, team in zip(self.slots, self.teams, strict=True):
            self.require(slot, team)


class AddForm(_FightersForm):
    slots = ("first",)
    side = forms.ChoiceField(label="On the side of", required=False)
    newcomers: list[Fighter]

    def __init__(self, fight: Campaign, *args: Any) -> None:
        super().__init__(campaigns_of(fight.owner).filter(game=fight.game), *args)
        self._ruleset = fight.ruleset
        sides: dict[str, list[str]] = {}
        for creature in fight.creatures.order_by("pk"):
            sides.setdefault(creature.side, []).append(str(creature))
        field: Any = self.fields["side"]
        field.choices = {side: f"{get_text_list([*names], 'and')} ({isolated(side)})" for side, names in sides.items()}
        field.choices = [*field.choices, ("", "Nobody")]

    def clean(self) -> None:
        if not self.errors:
            self.newcomers = self.fighters_in("first", self._ruleset)
            self.require("first", self.newcomers)


class KeepForm(QuickForm):
    name = NameField(label="The encounter's name")
    home = forms.ModelChoiceField(Campaign.objects.none(), label="Keep it in", required=False)

    def __init__(self, fight: Campaign, *args: Any) -> None:
        super().__init__(*args)
        home: Any = self.fields["home"]
        home.empty_label = "A new campaign of that name"
        home.queryset = campaigns_of(fight.owner).filter(game=fight.game)
        self.initial["home"] = home.queryset.first()


def _by_campaign(campaigns: QuerySet[Campaign], creatures: QuerySet[Creature]) -> list[tuple[str, Any]]:
    rows = creatures.order_by("campaign_id", "name", "pk").values_list("campaign_id", "pk", "name")
    groups = {
        campaign: [(pk, isolated(name)) for _, pk, name in group]
        for campaign, group in groupby(rows, key=lambda row: row[0])
    }
    return [(f"{each} ({each.ruleset.name})", groups[each.pk]) for each in campaigns if each.pk in groups]
