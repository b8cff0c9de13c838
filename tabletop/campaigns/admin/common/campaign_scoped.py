"""Creatures, maps and encounters are each part of one campaign. No form has a field for it, so none can move."""

from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from tabletop.campaigns.admin.common.generics import ModelForm
from tabletop.campaigns.admin.common.name_field import NamedForm
from tabletop.campaigns.admin.common.ownership import OwnedAdmin
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.site import admin_page, campaigns_of

FILTER = "campaign__id__exact"


def campaign_for(request: HttpRequest, part: Any = None) -> Campaign:
    """The part's campaign, or the one that the address names for a new part."""
    campaign = part.campaign if part else _named(request, request.GET.get("campaign"))
    if campaign is None:
        raise Http404
    return campaign


def list_url(model: type[Model], campaign: Campaign) -> str:
    """The address of a campaign's creatures, maps or encounters."""
    return reverse(f"admin:campaigns_{model._meta.model_name}_changelist", query={FILTER: campaign.pk})


def _named(request: HttpRequest, pk: str | None) -> Campaign | None:
    return next((each for each in campaigns_of(request.user) if str(each.pk) == pk), None)


class CampaignFilter(admin.SimpleListFilter):
    title = "campaign"
    parameter_name = FILTER

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(each.pk), str(each)) for each in campaigns_of(request.user)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(campaign=_named(request, self.value())) if self.value() else queryset


class CampaignScopedForm(NamedForm):
    campaign: ClassVar[Campaign]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.campaign = self.campaign


class CampaignScopedAdmin(OwnedAdmin):
    search_fields: ClassVar[Any] = ("name",)
    list_filter: ClassVar[Any] = (CampaignFilter,)

    def form_for(self, campaign: Campaign) -> type[ModelForm]:
        return self.form

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        campaign = campaign_for(request, obj)
        form = type("Form", (self.form_for(campaign),), {"campaign": campaign})
        return super().get_form(request, obj, change, form=form, **kwargs)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        """The campaign comes first, because its game decides the form."""
        if "campaign" in request.GET:
            return super().add_view(request, f"?campaign={campaign_for(request).pk}", extra_context)
        listed = _named(request, QueryDict(request.GET.get("_changelist_filters")).get(FILTER))
        campaigns = [listed] if listed else list(campaigns_of(request.user))
        if len(campaigns) == 1:
            return redirect(f"{request.path}?campaign={campaigns[0].pk}")
        return admin_page(request, "admin/campaigns/choose.html", f"New {self.opts.verbose_name}", campaigns=campaigns)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"campaign": _named(request, request.GET.get(FILTER))})

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        return {"campaign": campaign_for(request, saved)}

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> Any:
        return redirect(list_url(self.model, obj.campaign))

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> Any:
        if "_changelist_filters" in request.GET:
            return super().response_post_save_change(request, obj)
        return self.response_post_save_add(request, obj)
