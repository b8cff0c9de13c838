"""The admin's pages for importing creatures and maps into one of the GM's own campaigns."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from tabletop import limits
from tabletop.campaigns.admin.common.campaign_scoped import list_url
from tabletop.campaigns.importing import creatures, maps, preview
from tabletop.campaigns.importing.forms import CreatureConfirmForm, CreatureSourceForm, MapForm
from tabletop.campaigns.models import Campaign, Creature
from tabletop.campaigns.site import admin_page, campaigns_of
from tabletop.importers import Unreadable
from tabletop.importers.creatures import template
from tabletop.importers.maps import name_in

_OPEN_UP_TO = 5
"""A preview of so few creatures shows their assumptions without a click."""
_NOTES_UP_TO = 100
"""A longer preview only names each creature's notes, or a bestiary would make a page of many megabytes."""
_TEMPLATES = {
    "csv": (template.as_csv, "text/csv"),
    "xlsx": (template.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@require_http_methods(["GET", "HEAD", "POST"])
def import_creatures(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = _own_campaign(request, campaign_id)
    if "sheets" in request.POST:
        return _confirm(request, campaign)
    if request.method != "POST" or "edit" in request.POST:
        form = CreatureSourceForm(initial={name: request.POST.get(name, "") for name in ("text", "encoding")})
    else:
        form = CreatureSourceForm(request.POST, request.FILES)
        if form.is_valid():
            return _preview(request, campaign, form)
    return _page(request, campaign, "creatures", "Import creatures", form=form)


@require_http_methods(["GET", "HEAD", "POST"])
def import_map(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = _own_campaign(request, campaign_id)
    form = MapForm(request.POST, request.FILES) if request.method == "POST" else MapForm()
    if not form.is_valid():
        return _page(request, campaign, "map", "Import a map", form=form)
    reading = form.reading
    saved = maps.save(campaign, form.cleaned_data["name"] or name_in(form.cleaned_data["file"].name), reading)
    messages.success(request, " ".join([f"Imported “{saved}”: {maps.summary(reading)}.", *reading.stated.notes]))
    for problem in reading.stated.problems:
        messages.warning(request, problem)
    return redirect("admin:campaigns_map_change", saved.pk)


@require_safe
def creature_template(request: HttpRequest, extension: str) -> HttpResponse:
    write, kind = _TEMPLATES[extension]
    disposition = content_disposition_header(as_attachment=True, filename=f"creatures.{extension}")
    return HttpResponse(
        write(template.rows_for(request.GET.get("game", ""))), kind, headers={"Content-Disposition": disposition}
    )


def _own_campaign(request: HttpRequest, campaign_id: int) -> Campaign:
    return get_object_or_404(campaigns_of(request.user), pk=campaign_id)


def _preview(request: HttpRequest, campaign: Campaign, source: CreatureSourceForm) -> HttpResponse:
    plan = creatures.plan(campaign, source.reading)
    return _page(
        request,
        campaign,
        "preview",
        "Check before importing",
        form=CreatureConfirmForm(campaign, plan=plan),
        reading=source.reading,
        plan=plan,
        rows=preview.rows_of(plan, campaign.ruleset),
        columns=preview.columns_of(campaign.ruleset).values(),
        left_out=preview.grouped(plan.left_out),
        unread=preview.grouped(preview.unread_in(plan)),
        cautions=preview.cautions(plan, campaign.ruleset),
        already=sum(arrival.exists for arrival in plan.arrivals),
        consequences=creatures.harm_of_updating(campaign, plan),
        unfolded=len(plan.arrivals) <= _OPEN_UP_TO,
        with_notes=len(plan.arrivals) <= _NOTES_UP_TO,
        sides=sorted({"party", "foes", *campaign.creatures.values_list("side", flat=True)}),
        text=source.cleaned_data["text"],
        encoding=source.cleaned_data["encoding"],
    )


def _confirm(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = CreatureConfirmForm(campaign, request.POST)
    if form.is_valid():
        try:
            choices = {name: form.cleaned_data[name] for name in ("existing", "side", "playable")}
            outcome = creatures.save(campaign, form.creatures(), **choices)
        except Unreadable as error:
            messages.error(request, f"Nothing was imported. {error}")
            return redirect("import-creatures", campaign.pk)
        messages.success(request, str(outcome))
        return redirect(list_url(Creature, campaign))
    if "sheets" in form.errors:
        messages.error(request, str(form.errors["sheets"][0]))
        return redirect("import-creatures", campaign.pk)
    return _page(request, campaign, "preview", "Check before importing", form=form, already=True)


def _page(request: HttpRequest, campaign: Campaign, name: str, title: str, **context: Any) -> HttpResponse:
    shared = {"campaign": campaign, "limits": limits, "most_mb": limits.UPLOAD_BYTES // 2**20}
    return admin_page(request, f"admin/importing/{name}.html", title, **shared, **context)
