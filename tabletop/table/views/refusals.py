"""How a refusal reads: as a message over the table, or as a page of its own."""

import logging

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap, retarget

from tabletop.campaigns.models import new_key
from tabletop.table.state import unreadable
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

logger = logging.getLogger(__name__)

_BUSY = "Something else, such as a large import, is holding the database. Try again in a moment."
_FULL = "Its disk may be full: tell the GM."
_READ_ONLY = "It is not allowed to write to the database: tell the GM."
_UNREACHABLE = "The database is not answering. Try again in a moment, and tell the GM if it goes on."
_CAUSES = {
    **dict.fromkeys(["SQLITE_BUSY", "SQLITE_LOCKED", "40001", "40P01", "55P03", "57014"], _BUSY),
    **dict.fromkeys(["SQLITE_FULL", "SQLITE_IOERR", "53100", "58030"], _FULL),
    **dict.fromkeys(["SQLITE_READONLY", "SQLITE_CANTOPEN", "25006", "42501"], _READ_ONLY),
    **dict.fromkeys(["", "53300", "57P01", "57P02", "57P03"], _UNREACHABLE),
}
"""By SQLite's name for an error or PostgreSQL's code. A lost connection has no code."""


def refuse(request: HttpRequest, reason: str, status: int, *, waivable: bool = False) -> HttpResponse:
    if wants_page(request):
        page = "table/refused.html" if status in (403, 404, 429) else "table/not_done.html"
        return render(request, page, {"reason": reason}, status=status)
    again = [(name, value) for name, values in request.POST.lists() for value in values] if waivable else []
    response = render(request, "table/message.html", {"reason": reason, "again": again}, status=status)
    return reswap(retarget(response, "#message"), "innerHTML")


def database_failure(
    request: HttpRequest, error: Exception, outcome: str = "The server could not save that, so nothing has changed."
) -> HttpResponse:
    logger.error("The database failed during %s %s", request.method, request.path, exc_info=error)
    return refuse(request, f"{outcome} {_cause(error) or 'Tell the GM: its log has the reason.'}", 503)


def _cause(error: BaseException | None) -> str | None:
    """Django wraps the driver's error, and a session wraps that."""
    if error is None:
        return None
    if name := getattr(error, "sqlite_errorname", None):
        return _CAUSES.get("_".join(name.split("_")[:2]))
    if hasattr(error, "sqlstate"):
        return _CAUSES.get(error.sqlstate or "")
    return _cause(error.__cause__ or error.__context__)


def wants_page(request: HttpRequest) -> bool:
    """True of a link or a plain form, and false of htmx."""
    if "HX-Request" in request.headers:
        return False
    return request.method != "POST" or "text/html" in request.headers.get("Accept", "")


def unreadable_table(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    """Stands in for every page of a table that cannot be read. Its GM's ways out are the table's own."""
    if not wants_page(request):
        return refuse(request, unreadable.STOPPED, 409)
    if not viewer.is_gm:
        response = render(request, "table/unreadable.html", {"reason": unreadable.STOPPED}, status=409)
        response["Refresh"] = "5"
        return response
    campaign = snapshot.campaign
    context = {
        "reason": snapshot.unreadable,
        "campaign": campaign,
        "creatures": list(unreadable.unreadable_creatures(campaign)),
        "encounter": campaign.encounters.filter(fight=snapshot.fight_id).first(),
        "elsewhere": campaign.encounters.exclude(fight=snapshot.fight_id),
        "has_map": not snapshot.campaign_state.board.unreadable,
        "snapshot": snapshot,
        "key": new_key,
        "turn": snapshot.turn(gm=True),
    }
    return render(request, "table/unreadable.html", context, status=409)
