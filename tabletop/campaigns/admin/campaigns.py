"""A campaign's settings."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.shortcuts import redirect

from rules.games import games
from tabletop.campaigns.admin.common.left_out import KeepsLeftOut
from tabletop.campaigns.admin.common.name_field import NamedForm
from tabletop.campaigns.admin.common.ownership import OwnedAdmin
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.signals import fights_lost
from tabletop.campaigns.words import counted


class HouseRuleBoxes(forms.CheckboxSelectMultiple):
    """Each box names its games, so that the page can show those of the chosen one."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-games"] = " ".join(key for key, game in games().items() if value in game.house_rules)
        option["attrs"]["data-usual"] = " ".join(
            key for key, game in games().items() if value in game.usual_house_rules
        )
        return option


class CampaignForm(KeepsLeftOut, NamedForm):
    optional = (("players_odds", "party_lasts", "own_characters", "sheets_locked"),)
    house_rules = forms.MultipleChoiceField(
        widget=HouseRuleBoxes, required=False, help_text="A change applies at once, to fights in progress too."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        campaign, game = self.instance, self.fields["game"]
        game.disabled = bool(campaign.pk and (campaign.creatures.exists() or campaign.encounters.exists()))
        game.help_text = "The game cannot change once the campaign has creatures or encounters."
        offered = [campaign.ruleset] if game.disabled else games().values()
        boxes: Any = self.fields["house_rules"]
        boxes.choices = {key: label for ruleset in offered for key, label in ruleset.house_rules.items()}
        if campaign.pk is None:
            self.initial["house_rules"] = sorted(games().get(self["game"].initial, campaign.ruleset).usual_house_rules)
        self.fields["players_odds"].required = False
        self.keep_left_out()

    def clean_players_odds(self) -> str:
        return str(self.cleaned_data["players_odds"] or self.instance.players_odds)

    def clean_house_rules(self) -> list[str]:
        chosen = self.cleaned_data["house_rules"]
        ruleset = games().get(self.cleaned_data.get("game", ""))
        if ruleset and self.instance.pk is None:  # The page ticked these for another game, and the GM did not.
            chosen = [each for each in chosen if each in ruleset.house_rules or each not in self.initial["house_rules"]]
        if ruleset and not set(chosen) <= ruleset.house_rules.keys():
            raise forms.ValidationError(f"Tick only the house rules of {ruleset.name}.")
        return sorted(set(chosen))


@admin.register(Campaign)
class CampaignAdmin(OwnedAdmin):
    campaign_path = "pk"
    form = CampaignForm
    fieldsets = (
        (None, {"fields": [("name", "game")], "classes": ["roomy"]}),
        ("At the table", {"fields": ["house_rules", "typed_dice", "party_lasts"]}),
        ("Players", {"fields": ["own_characters", "sheets_locked", "players_odds"], "classes": ["roomy"]}),
    )
    list_display = ("name", "game")
    search_fields = ("name",)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.owner = request.user
        super().save_model(request, obj, form, change)

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> Any:
        return redirect("admin:index")

    response_post_save_add = response_post_save_change

    def harm_of_deleting(self, objs: list[Any]) -> list[str]:
        return [sentence for each in objs for sentence in fights_lost(each)]

    def deletion_summary(self, obj: Campaign) -> str:
        return (
            f"“{obj}” will be deleted with its {counted(obj.creatures.count(), 'creature')}, "
            f"{counted(obj.maps.count(), 'map')} and {counted(obj.encounters.count(), 'encounter')}, "
            "its fights and their logs. Its players lose their seats. To keep a copy, export it first."
        )
