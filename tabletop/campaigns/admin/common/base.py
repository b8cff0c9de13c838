"""What all of the admin's pages share: any GM may open them, and they speak a GM's words."""

import re
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.text import capfirst

from tabletop.campaigns.admin.common.review import ReviewedAdmin
from tabletop.campaigns.faults import faults_in

Deletion = tuple[list[Any], dict[str, int], set[str], list[str]]
"""As Django reads it: what will happen, counts, missing permissions, and what stands in the way."""


class OpenToGMs:
    """Being a GM is the only permission. The queryset decides what each one reaches."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return admin.site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission


class BaseAdmin(OpenToGMs, ReviewedAdmin):
    view_on_site = False
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """Only the list's own filters. Django would pass on any lookup, and a database fails on some, or on a NUL."""
        filters = {getattr(each, "parameter_name", each) for each in self.list_filter}
        return "\0" not in value and (lookup in filters or lookup.removesuffix("__exact") in filters)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        if not all(re.fullmatch(r"[0-9]{1,18}", each) for each in request.POST.getlist("_selected_action")):
            raise BadRequest("The ticked rows are not rows of this list.")
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        saved = context["original"] if kwargs.get("change") else None
        context.update(title=context["subtitle"] or f"New {self.opts.verbose_name}", subtitle=None)
        context.update(self.page_context(request, saved))
        if context["errors"]:
            formsets = [each.formset for each in context["inline_admin_formsets"]]
            context["faults"] = faults_in(context["adminform"].form, formsets)
        return super().render_change_form(request, context, *args, **kwargs)

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        """More for the form's template. ``saved`` is None on the page that adds one."""
        return {}

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Deletion:
        """Sentences, because Django's own list would name every row of every fight's log."""
        obstacles = [reason for each in objs if (reason := self.why_kept(request, each))]
        harm = [] if obstacles or "post" in request.POST else self.harm_of_deleting(list(objs))
        return [*map(self.deletion_summary, objs), *harm], {}, set(), obstacles

    def harm_of_deleting(self, objs: list[Any]) -> list[str]:
        return []

    def deletion_summary(self, obj: Any) -> str:
        return f"“{obj}” will be deleted."

    def why_kept(self, request: HttpRequest, obj: Any) -> str | None:
        return None
