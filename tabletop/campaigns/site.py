"""The admin site. Its front page is the GM's own campaigns."""

from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path

from rules.games import games
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.qr import qr_svg
from tabletop.campaigns.samples import missing_samples
from tabletop.campaigns.samples.views import add_sample


def campaigns_of(gm: AbstractBaseUser | AnonymousUser) -> QuerySet[Campaign]:
    """All that a GM may see hangs from these, and the server's owner is no exception. The last opened comes first."""
    return _owned_by(gm).filter(game__in=list(games()))


def quick_fight_of(gm: AbstractBaseUser | AnonymousUser) -> Campaign | None:
    """The campaign that holds it, which is not among the GM's others."""
    return _owned_by(gm, quick=True).first()


def _owned_by(gm: AbstractBaseUser | AnonymousUser, *, quick: bool = False) -> QuerySet[Campaign]:
    return Campaign.objects.filter(owner=cast(User, gm), quick=quick)


def admin_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    """A page with the admin's header, which belongs to no model."""
    return render(request, template, admin.site.each_context(request) | {"title": title} | context)


class ClinchSite(admin.AdminSite):
    site_header = site_title = "Clinch"
    index_title = "Your campaigns"
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # "View on site" looks up any object, whoever owns it.
        usual = [url for url in super().get_urls() if getattr(url, "name", None) != "view_on_site"]
        return [path("add-sample/", self.admin_view(add_sample), name="add-sample"), *usual]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        cards = []
        for campaign in campaigns_of(request.user).prefetch_related("encounters"):
            link = request.build_absolute_uri(campaign.invitation_path)
            cards.append({"campaign": campaign, "invitation": link, "qr": qr_svg(link)})
        gameless = _owned_by(request.user).exclude(game__in=list(games()))
        samples = [(each, games()[each.game].name) for each in missing_samples(cast(User, request.user))]
        context = {"cards": cards, "gameless": gameless, "fight": quick_fight_of(request.user), "samples": samples}
        return super().index(request, context | (extra_context or {}))

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return redirect("admin:index")
