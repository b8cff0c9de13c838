"""Encounters: a map, and who starts where on it."""

import json
from dataclasses import asdict
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from tabletop import limits
from tabletop.campaigns.admin import roster
from tabletop.campaigns.admin.common.campaign_scoped import CampaignScopedAdmin, CampaignScopedForm, campaign_for
from tabletop.campaigns.admin.common.left_out import KeepsLeftOut
from tabletop.campaigns.admin.common.picture_upload import picture_url
from tabletop.campaigns.admin.common.unreadable import readable_body
from tabletop.campaigns.models import Creature, Encounter, Map
from tabletop.campaigns.sheets.fields import LinesField
from tabletop.campaigns.signals import fights_lost


class EncounterForm(KeepsLeftOut, CampaignScopedForm):
    optional = (("sight", "fog"), ("notes",))
    map = forms.ModelChoiceField(Map.objects.none(), empty_label=None)
    tokens = roster.TokensField()

    class Meta:
        field_classes = {"notes": LinesField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choice: Any = self.fields["map"]
        choice.queryset = self.campaign.maps.only("name", "columns", "rows", "campaign")
        self.saved_tokens = [
            roster.Token(each.creature_id, each.x, each.y, each.name, each.concealed, each.key)
            for each in (self.instance.placements.all() if self.instance.pk else ())
        ]
        self.initial["tokens"] = json.dumps([asdict(token) for token in self.saved_tokens])
        tokens: Any = self.fields["tokens"]
        tokens.creatures = self.creatures
        self.keep_left_out()

    @cached_property
    def creatures(self) -> dict[int, Creature]:
        return {each.pk: each for each in self.campaign.creatures.all()}

    def clean_tokens(self) -> list[roster.Token] | None:
        data, ground = self.cleaned_data["tokens"], self.cleaned_data.get("map")
        return roster.read(data, self.creatures, ground, self.saved_tokens) if ground and data is not None else None


@admin.register(Encounter)
class EncounterAdmin(CampaignScopedAdmin):
    form = EncounterForm
    fieldsets = (
        (None, {"fields": [("name", "map", "fog", "sight")], "classes": ["roomy"]}),
        (None, {"fields": ["notes"]}),
    )
    list_display = ("name", "map", "fog", "token_count", "campaign", "table")

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if form.cleaned_data["tokens"] is not None:
            roster.save(obj, form.cleaned_data["tokens"], form.creatures)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "_continue" not in request.POST:  # Its own page shows them anyway.
            for warning in roster.warnings(form.instance):
                messages.warning(request, warning)

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        campaign = campaign_for(request, saved)
        maps = campaign.maps.values_list("pk", flat=True)
        return super().page_context(request, saved) | {
            "warnings": list(roster.warnings(saved)) if saved else [],
            "editor": {
                "creatures": [_for_editor(each) for each in campaign.creatures.order_by("-playable", "name")],
                "maps": {pk: reverse("admin:campaigns_map_drawing", args=[pk]) for pk in maps},
                "savedPlaces": {each.key: [each.x, each.y] for each in saved.placements.all()} if saved else {},
                "mostTokens": limits.TOKENS,
            },
        }

    @admin.display(description="tokens")
    def token_count(self, encounter: Encounter) -> int:
        return encounter.placements.count()

    @admin.display()
    def table(self, encounter: Encounter) -> str:
        return format_html('<a href="{}">Open table</a>', encounter.get_absolute_url())

    def harm_of_deleting(self, objs: list[Any]) -> list[str]:
        return [sentence for each in objs for sentence in fights_lost(each.campaign, each)]

    def deletion_summary(self, obj: Encounter) -> str:
        return (
            f"“{obj}” will be deleted, with its fight and its log. Its creatures and its map stay. "
            "If the table is there now, everyone goes to the campaign's first encounter."
        )


def _for_editor(creature: Creature) -> dict[str, Any]:
    sheet = readable_body(creature)
    return {
        "id": creature.pk,
        "name": creature.name,
        "size": sheet.size.label,
        "width": sheet.width,
        "playable": creature.playable,
        "picture": picture_url(creature),
    }
