"""The pages that start a quick fight, add to it and keep it."""

from collections.abc import Callable
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from rules import RefusedError
from rules.games import games
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.site import admin_page, quick_fight_of
from tabletop.quick import fights, keeping
from tabletop.quick.forms import AddForm, KeepForm, QuickForm, StartForm

_page = require_http_methods(["GET", "HEAD", "POST"])


@_page
def start(request: HttpRequest) -> HttpResponse:
    gm = cast(User, request.user)
    form = StartForm(gm, _posted(request))
    return _handle(request, form, "start", "Quick fight", lambda: fights.start(gm, form.ruleset, form.teams, form.like))


@_page
def add(request: HttpRequest) -> HttpResponse:
    fight = quick_fight_of(request.user)
    if fight is None or fight.game not in games():
        return _none_under_way(request)
    form = AddForm(fight, _posted(request))

    def save() -> Campaign:
        fights.add(fights.still_there(fight), form.newcomers, form.cleaned_data["side"])
        return fight

    return _handle(request, form, "add", "Add to the quick fight", save)


@_page
def keep(request: HttpRequest) -> HttpResponse:
    fight = quick_fight_of(request.user)
    if fight is None or fight.game not in games():
        return _none_under_way(request)
    form = KeepForm(fight, _posted(request))

    def save() -> str:
        kept = keeping.keep(fights.still_there(fight), form.cleaned_data["name"], form.cleaned_data["home"])
        messages.success(request, f"Kept “{kept}” as an encounter of “{kept.campaign}”.")
        return "admin:index"

    return _handle(request, form, "keep", "Keep the quick fight", save)


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _handle(
    request: HttpRequest, form: QuickForm, template: str, title: str, save: Callable[[], Campaign | str]
) -> HttpResponse:
    """``save`` returns where to go next."""
    if form.is_valid():
        try:
            with fights.as_shown(cast(User, request.user), form.cleaned_data["shown"]):
                return redirect(save())
        except RefusedError as error:
            form.add_error(None, error.reason)
    return admin_page(request, f"quick/{template}.html", title, form=form, fight=quick_fight_of(request.user))


def _none_under_way(request: HttpRequest) -> HttpResponse:
    messages.info(request, "No quick fight is under way. One that you kept is among your encounters.")
    return redirect("admin:index")
