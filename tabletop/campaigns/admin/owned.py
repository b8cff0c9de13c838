"""What the pages of all a GM's things share: nobody else sees them, and the table hears of each edit."""

import re
from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils.text import capfirst

from tabletop.campaigns.admin.generics import ModelAdmin
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.signals import announce
from tabletop.campaigns.site import campaigns_of

Deletion = tuple[list[Any], dict[str, int], set[str], list[str]]
"""As Django reads it: what will happen, counts, missing permissions, and what stands in the way."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{pluralize(count)}"


class OpenToGMs:
    """Being a GM is the only permission. The queryset decides what each one reaches."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return admin.site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission


class PlainAdmin(OpenToGMs, ModelAdmin):
    """Pages in a GM's words instead of the database's."""

    view_on_site = False
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # PostgreSQL cannot compare with a NUL.
        return "\0" not in value and super().lookup_allowed(lookup, value, request)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        if not all(re.fullmatch(r"[0-9]{1,18}", each) for each in request.POST.getlist("_selected_action")):
            raise BadRequest("The ticked rows are not rows of this list.")
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        saved = context["original"] if kwargs.get("change") else None
        context.update(title=context["subtitle"] or f"New {self.opts.verbose_name}", subtitle=None)
        context.update(self.page_context(request, saved))
        return super().render_change_form(request, context, *args, **kwargs)

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        """More for the form's template. ``saved`` is None on the page that adds one."""
        return {}

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Deletion:
        """Sentences, because Django's own list would name every row of every fight's log."""
        obstacles = [reason for each in objs if (reason := self.why_kept(request, each))]
        return [self.what_goes(each) for each in objs], {}, set(), obstacles

    def what_goes(self, obj: Any) -> str:
        return f"“{obj}” will be deleted."

    def why_kept(self, request: HttpRequest, obj: Any) -> str | None:
        return None


class OwnedAdmin(PlainAdmin):
    campaign_path = "campaign"
    """The lookup that leads from the model to its campaign."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(**{f"{self.campaign_path}__in": campaigns_of(request)})

    def campaigns_behind(self, objects: QuerySet[Any]) -> Iterable[Campaign]:
        return list(Campaign.objects.filter(pk__in=objects.values(self.campaign_path)))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        for campaign in self.campaigns_behind(self.get_queryset(request).filter(pk=form.instance.pk)):
            announce(campaign)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        campaigns = self.campaigns_behind(queryset)
        queryset.delete()
        for campaign in campaigns:
            announce(campaign)
