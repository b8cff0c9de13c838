"""Creatures: their list, their sheets and their duplicates."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.text import capfirst, get_text_list

import rules
from rules import Size, codec
from rules.score import Score
from rules.sheet import MODES, Sheet
from tabletop.campaigns.admin.abilities.parts import Part
from tabletop.campaigns.admin.abilities.powers import PowerInline
from tabletop.campaigns.admin.common.base import OpenToGMs
from tabletop.campaigns.admin.common.campaign_scoped import CampaignFilter, campaign_for
from tabletop.campaigns.admin.common.generics import ModelForm, StackedInline
from tabletop.campaigns.admin.common.named_rows import NamedRows
from tabletop.campaigns.admin.common.picture_upload import PictureUploadAdmin
from tabletop.campaigns.admin.creature_forms import creature_form, weapon_form
from tabletop.campaigns.models import SHEET_ROWS, Campaign, Creature, Encounter, Weapon
from tabletop.campaigns.pictures import LONGEST_TOKEN_SIDE
from tabletop.campaigns.sheets import sheet_form
from tabletop.campaigns.sheets.layout import BODY
from tabletop.campaigns.signals import dry_run, editing
from tabletop.campaigns.words import counted, free_name

_WEAPON_DAMAGE = re.compile("weapons-.*-damage")


class SizeFilter(admin.SimpleListFilter):
    title = parameter_name = "size"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(codec.encode(size), size.label) for size in Size]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == codec.encode(Sheet.size):  # A default is not stored.
            return queryset.exclude(stats__has_key="size")
        return queryset.filter(stats__size=self.value()) if self.value() else queryset


class WeaponInline(OpenToGMs, StackedInline):
    model = Weapon
    formset = NamedRows
    extra = 0

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        form = weapon_form(campaign_for(request, obj).ruleset)
        return [
            (None, {"fields": [("name", "damage", *form.numbers), "tags"]}),
            *_folded(form.parts, {"reach": "reach", "extra_dice": "extra dice", "grab": "grab"}, one_line=True),
        ]

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        return super().get_formset(request, obj, form=weapon_form(campaign_for(request, obj).ruleset), **kwargs)


@admin.register(Creature)
class CreatureAdmin(PictureUploadAdmin):
    longest_side = LONGEST_TOKEN_SIDE
    actions = ("duplicate",)
    list_display = ("name", "size", "side", "played_by", "campaign")
    list_filter = (CampaignFilter, "playable", "side", SizeFilter)
    list_select_related = ("campaign", "seat")
    search_fields = ("name", "side", "weapons__name", "powers__name", "notes")

    def form_for(self, campaign: Campaign) -> type[ModelForm]:
        return creature_form(campaign.ruleset)

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        left_out = request.method == "POST" and "powers-TOTAL_FORMS" not in request.POST
        played = "powers" in sheet_form(campaign_for(request, obj).ruleset).plays
        return [WeaponInline, PowerInline] if played and not left_out else [WeaponInline]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        ruleset = campaign_for(request, obj).ruleset
        parts = creature_form(ruleset).parts
        groups = [
            (group.title, {"fields": [tuple(each.name for each in group.numbers)], "description": group.hint})
            for group in sheet_form(ruleset).groups
        ]
        looks = [("kind", "colour"), ("upload", "remove_picture")]
        return [
            (None, {"fields": [("name", "side"), "playable", *looks], "classes": ["roomy"]}),
            ("Body", {"fields": [("size", *(each.name for each in BODY))]}),
            *groups,
            ("Speeds", {"fields": [MODES], "description": "In feet. Leave blank those that it lacks."}),
            *_folded(parts, {"full_attacks": "full attacks", "extra_damage": "extra damage"}),
            *_folded(parts, {"constrict": "constrict", "swallow": "swallow"}),
            (None, {"fields": ["notes"], "classes": ["last"]}),
        ]

    def get_inline_formsets(self, *args: Any, **kwargs: Any) -> Any:
        """Django's link reads "Add another" even under an empty list, and has no setting."""
        lists: Any = super().get_inline_formsets(*args, **kwargs)
        for each in lists:
            kind = each.opts.verbose_name
            each.inline_formset_data = each.inline_formset_data().replace(f"another {capfirst(kind)}", f"a {kind}")
        return lists

    def get_queryset(self, request: HttpRequest) -> QuerySet[Creature]:
        return super().get_queryset(request).prefetch_related(*SHEET_ROWS)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.numbers_view)
        return [path("numbers/", view, name="campaigns_creature_numbers"), *super().get_urls()]

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        campaign = campaign_for(request, saved)
        unreadable = saved and saved.is_unreadable
        numbers = None if unreadable else _numbers(campaign, saved.sheet() if saved else campaign.ruleset.sheet())
        return super().page_context(request, saved) | {"numbers": numbers, "unreadable": unreadable}

    def numbers_view(self, request: HttpRequest) -> HttpResponse:
        """The derived numbers of a form as it is being filled in. Saves nothing."""
        campaign = campaign_for(request)
        form = self.get_form(request)(request.POST)
        form.full_clean()
        prefixes = [name.removesuffix("-damage") for name in request.POST if _WEAPON_DAMAGE.fullmatch(name)]
        weapon_forms = [
            weapon_form(campaign.ruleset)(request.POST, prefix=prefix)
            for prefix in prefixes
            if f"{prefix}-DELETE" not in request.POST
        ]
        weapons = {each.cleaned_data["name"]: each.weapon() for each in weapon_forms if each.is_valid()}
        try:
            numbers = _numbers(campaign, replace(form.sheet(), weapons=tuple(weapons.values())))
        except (KeyError, ValueError):
            numbers = None
        return render(request, "admin/campaigns/creature/numbers.html", {"numbers": numbers})

    @admin.display()
    def size(self, creature: Creature) -> str:
        return "Cannot be read" if creature.is_unreadable else creature.body().size.label

    @admin.display(ordering="-playable")
    def played_by(self, creature: Creature) -> str:
        return str(creature.seat or "Nobody yet") if creature.playable else "GM"

    @admin.action(description="Duplicate selected creatures")
    def duplicate(self, request: HttpRequest, queryset: QuerySet[Creature]) -> HttpResponse | None:
        with editing(*self.campaigns_behind(queryset)):
            copies = [_copy(creature) for creature in queryset if not creature.is_unreadable]
            for copy in copies:
                self.log_addition(request, copy, "Made as a duplicate.")
        self.message_user(request, f"Made {counted(len(copies), 'duplicate')}.")
        return redirect("admin:campaigns_creature_change", copies[0].pk) if len(copies) == 1 else None

    def harm_of_deleting(self, objs: list[Any]) -> list[str]:
        doomed = Creature.objects.filter(pk__in=[each.pk for each in objs])
        return [
            each
            for campaign in self.campaigns_behind(doomed)
            for each in dry_run(campaign, doomed.filter(campaign=campaign).delete)
        ]

    def deletion_summary(self, obj: Creature) -> str:
        used = [f"“{each}”" for each in Encounter.objects.filter(placements__creature=obj).distinct()]
        places = get_text_list([*used, "any fight in progress"], "and")
        player = f" {obj.seat} will need another character." if obj.seat else ""
        return f"“{obj}” will be deleted. Its tokens leave {places}, and their grips end.{player}"


def _folded(parts: Sequence[Part], words: Mapping[str, str], *, one_line: bool = False) -> list[Any]:
    """A fieldset for those of the named parts that the game has, if any. It is folded while it is empty."""
    shown = [part for part in parts if part.name in words]
    title = capfirst(get_text_list([words[part.name] for part in shown], "and"))
    lines = [tuple(part.boxes) for part in shown]
    return [(title, {"fields": [tuple(chain(*lines))] if one_line else lines, "classes": ["folded"]})] if shown else []


def _numbers(campaign: Campaign, sheet: Sheet) -> list[tuple[str, Score]]:
    return campaign.ruleset.numbers(rules.Creature("", "", sheet, (0, 0)), campaign.house_rules)


def _copy(original: Creature) -> Creature:
    endings = chain([" (copy)"], (f" (copy {number})" for number in count(2)))
    copy = Creature(
        campaign=original.campaign,
        name=free_name(original.name, endings, original.campaign.creatures.values_list("name", flat=True)),
        side=original.side,
        playable=original.playable,
        picture=original.picture.name,
        kind=original.kind,
        notes=original.notes,
    )
    copy.save_sheet(original.sheet())
    return copy
