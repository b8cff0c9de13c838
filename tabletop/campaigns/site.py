"""The admin site. Its front page is the GM's own campaigns."""

from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver

from tabletop.campaigns.models import Campaign
from tabletop.campaigns.qr import qr_svg


def campaigns_of(request: HttpRequest) -> QuerySet[Campaign]:
    """All that a GM may see hangs from these. The server's owner is no exception."""
    return Campaign.objects.filter(owner=cast(User, request.user))


class ClinchSite(admin.AdminSite):
    site_header = site_title = "Clinch"
    index_title = "Your campaigns"
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # "View on site" looks up any object, whoever owns it.
        return [url for url in super().get_urls() if getattr(url, "name", None) != "view_on_site"]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        cards = []
        for campaign in campaigns_of(request).prefetch_related("encounters"):
            link = request.build_absolute_uri(campaign.invitation_path)
            cards.append({"campaign": campaign, "invitation": link, "qr": qr_svg(link)})
        return super().index(request, {"cards": cards, **(extra_context or {})})

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return redirect("admin:index")
