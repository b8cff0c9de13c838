"""The table's page, and the panes that it fetches."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import count

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rules import Command, RefusedError
from tabletop.campaigns.models import Encounter, new_key
from tabletop.campaigns.samples import ADVICE
from tabletop.prefetch import is_prefetch
from tabletop.table.display import log, moves
from tabletop.table.display.actions.selection import FOLDS, Selection, actor_for
from tabletop.table.display.actions.tab import act_tab
from tabletop.table.display.sheets import sheet_view
from tabletop.table.display.tools import creature_tools, table_tools
from tabletop.table.forms.playing import RouteForm, selection_from
from tabletop.table.live import feed
from tabletop.table.live.pieces import by_holder, own_pieces, row_pieces, shared_pieces
from tabletop.table.state import seating, writer
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import TV, Viewer
from tabletop.table.views.access import NotAllowedError, reading

Context = dict[str, object]


@reading()
def table(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    selection = replace(selection_from(request.GET), folded=FOLDS)
    pieces = shared_pieces(snapshot, gm=viewer.is_gm) | own_pieces(snapshot, viewer)
    context = {
        **_basics(request, snapshot, viewer),
        **_log(snapshot, viewer, None),
        "actions": "" if viewer.role == TV else _actions(request, snapshot, viewer, selection),
        "live": by_holder(pieces.values()),
        "version": snapshot.version,
        "run": feed.RUN,
        "campaign_name": snapshot.campaign.name,
        "csrf": get_token(request),
    }
    return render(request, "table/tv.html" if viewer.role == TV else "table/table.html", context)


@reading()
def actions(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    html = _actions(request, snapshot, viewer, selection_from(request.GET))
    return HttpResponse(html, headers={"Clinch-Version": snapshot.version})


@reading()
def route(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    """The way to one lit square: of a move, or with ``asked``, of the open question."""
    data, scene = RouteForm.read(request.GET), snapshot.scene_for(gm=viewer.is_gm)
    answering = snapshot.question if data["asked"] == snapshot.asked else None
    mover = scene.creatures.get(answering.owner if answering else data["actor"])
    if mover is None or not viewer.controls(mover, snapshot.campaign_state):
        raise NotAllowedError("You can act only for your own creatures.")
    command = Command(data["action"], mover.id, mode=data["mode"])
    routes = moves.asked_for(answering) if answering else moves.search(snapshot, command).routes
    if data["to"] not in routes:
        raise RefusedError(f"{mover.name} cannot get there now.")
    return JsonResponse(moves.path(snapshot.scene.known_to(mover), mover, routes[data["to"]]))


@reading()
def sheet(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    selection, scene = selection_from(request.GET), snapshot.scene_for(gm=viewer.is_gm)
    actor, focus = actor_for(snapshot, viewer, selection), scene.creatures.get(selection.focus)
    shown = {each.id: each for each in ([focus or actor] if viewer.is_gm else [actor, focus]) if each}
    context = _basics(request, snapshot, viewer) | {
        "sheets": [sheet_view(snapshot, viewer, creature) for creature in shown.values()],
        "real_dice": snapshot.campaign.typed_dice,
        "free_characters": seating.free_here(snapshot, viewer),
        "own_characters": seating.own_characters(viewer),
    }
    if viewer.is_gm and shown:
        context |= creature_tools(snapshot, *shown.values())
    return render(request, "table/panes/sheet.html", context)


@reading(gm=True)
def tools(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    return render(
        request, "table/panes/tools.html", _basics(request, snapshot, viewer) | table_tools(request, snapshot)
    )


@reading()
def earlier(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    before = request.GET.get("before", "")
    context = _basics(request, snapshot, viewer) | _log(
        snapshot, viewer, int(before) if re.fullmatch(r"[0-9]{1,9}", before) else None
    )
    return render(request, "table/panes/log.html", context)


@reading()
def download(_request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    title = f"{snapshot.campaign.name}: {snapshot.campaign_state.encounter_name}"
    text = "".join(log.markdown(title, snapshot.fight_id, snapshot.campaign_state.ruleset, gm=viewer.is_gm))
    disposition = content_disposition_header(as_attachment=True, filename=f"{slugify(title) or 'log'}.md")
    return HttpResponse(text, "text/markdown; charset=utf-8", headers={"Content-Disposition": disposition})


@reading(gm=True, methods=("GET", "POST"))
def encounter(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, encounter_id: int) -> HttpResponse:
    """The admin's way to the table. It asks before taking players away from another encounter."""
    campaign = snapshot.campaign
    wanted = get_object_or_404(Encounter, campaign=campaign, pk=encounter_id)
    if not Encounter.objects.filter(pk=wanted.pk, fight=snapshot.fight_id or 0).exists():
        if request.method != "POST" and (snapshot.campaign_state.seats or is_prefetch(request)):
            context = _basics(request, snapshot, viewer) | {
                "wanted": wanted,
                "current": snapshot.campaign_state.encounter_name,
            }
            return render(request, "table/send_everyone.html", context)
        with writer.table_transaction(campaign.pk) as transaction:
            transaction.open(wanted)
    return redirect(campaign)


def _basics(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> Context:
    return {
        "table": snapshot.campaign.pk,
        "base": snapshot.campaign.get_absolute_url(),
        "game": snapshot.campaign_state.ruleset.key,
        "viewer": viewer,
        "query": viewer.query(request.GET.get("as", "")),
        "turn": snapshot.turn(gm=viewer.is_gm),
        "key": _keys(),
        "has_fight": snapshot.fight_id is not None,
    }


def _keys() -> Callable[[], str]:
    """Makes the one-use keys for a page's forms."""
    stem, numbers = new_key(), count()
    return lambda: f"{stem}-{next(numbers)}"


def _actions(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, selection: Selection) -> str:
    return act_tab(snapshot, viewer, selection, request.GET.get("as", "")).draw(_keys())


def _log(snapshot: Snapshot, viewer: Viewer, before: int | None) -> Context:
    end = snapshot.version + 1 if before is None else before
    rows, more = log.page(snapshot.fight_id, snapshot.campaign_state.ruleset, gm=viewer.is_gm, before=end)
    return {
        "rows": by_holder(row_pieces(snapshot.campaign.pk, rows).values()).get("log", ""),
        "advice": ADVICE.get(snapshot.campaign_state.encounter_name, "") if viewer.is_gm and not rows else "",
        "paging": before is not None,
        "earlier": rows[0].version if more and rows else None,
    }
