"""Who may reach a table's addresses, and how a refusal reads."""

import logging
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import reswap, retarget

from rules import RefusedError
from tabletop import limits
from tabletop.campaigns.models import Campaign, new_key
from tabletop.table import damage, service
from tabletop.table.snapshot import Snapshot
from tabletop.table.viewers import Claim, Viewer

logger = logging.getLogger(__name__)
View = Callable[..., HttpResponseBase]

_STRANGER = "You have no seat at this table. Ask the GM for the invitation, or for the link back to your seat."
_UNSAVED = "The server could not save that, so nothing has changed. Its disk may be full: tell the GM."
_UNREAD = "The server cannot use its database just now. Its disk may be full: tell the GM."
_LARGEST_ID = 2**31 - 1


class NotAllowedError(Exception):
    def __init__(self, reason: str, status: int = 403) -> None:
        self.reason, self.status = reason, status


class Repeated(Exception):  # noqa: N818
    """The form has been taken before. Raising this rolls the sitting back, and the browser gets the first result."""


def looking(*, gm: bool = False, methods: Sequence[str] = ("GET", "HEAD")) -> Callable[[View], View]:
    """For ``view(request, now, viewer, ...)``."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
            try:
                claim = _claim(request, campaign_id)
                now = service.look(campaign_id)
                viewer = _admit(claim.viewer(now.setting), gm=gm)
                return _damaged(request, now, viewer) if now.damage else view(request, now, viewer, **parts)
            except Campaign.DoesNotExist:
                return refuse(request, _STRANGER, 403)
            except NotAllowedError as error:
                return refuse(request, error.reason, error.status)
            except DatabaseError as error:
                return apologise(request, error, _UNREAD)

        return require_http_methods(methods)(guarded)

    return decorate


def writing(*, gm: bool = False) -> Callable[[Callable[..., None]], View]:
    """For ``view(request, sitting, viewer, ...)``. The reply is empty, because the result comes by the socket."""

    def decorate(view: Callable[..., None]) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
            viewer = None
            try:
                claim = _claim(request, campaign_id)
                if not limits.allow(
                    f"post {campaign_id} {claim.gm_id} {claim.seat_token}", limits.POSTS_IN_TEN_SECONDS, 10
                ):
                    raise NotAllowedError("That is too much at once. Wait a few seconds.", 429)
                with service.sitting(campaign_id) as sitting:
                    now = sitting.now
                    viewer = _admit(claim.viewer(now.setting), gm=gm)
                    if not viewer.can_act:
                        raise NotAllowedError("This screen can only watch.")
                    if now.damage and not viewer.is_gm:
                        raise RefusedError(damage.STOPPED)
                    view(request, sitting, viewer, **parts)
            except Repeated:
                pass
            except Campaign.DoesNotExist:
                return refuse(request, _STRANGER, 403)
            except NotAllowedError as error:
                return refuse(request, error.reason, error.status)
            except RefusedError as error:
                return refuse(request, error.reason, 422, waivable=error.waivable and bool(viewer and viewer.is_gm))
            except DatabaseError as error:
                return apologise(request, error)
            except (ValueError, TypeError):
                if viewer and viewer.is_gm and (reason := damage.blame(now.setting.campaign)):
                    return refuse(request, reason, 422)
                raise
            return redirect("table", campaign_id) if _wants_page(request) else HttpResponse(status=204)

        return require_POST(guarded)

    return decorate


def refuse(request: HttpRequest, reason: str, status: int, *, waivable: bool = False) -> HttpResponse:
    if _wants_page(request):
        page = "table/refused.html" if status in (403, 404, 429) else "table/not_done.html"
        return render(request, page, {"reason": reason}, status=status)
    again = [(name, value) for name, values in request.POST.lists() for value in values] if waivable else []
    response = render(request, "table/message.html", {"reason": reason, "again": again}, status=status)
    return reswap(retarget(response, "#message"), "innerHTML")


def apologise(request: HttpRequest, error: Exception, reason: str = _UNSAVED) -> HttpResponse:
    logger.error("The database failed during %s %s", request.method, request.path, exc_info=error)
    return refuse(request, reason, 503)


def _wants_page(request: HttpRequest) -> bool:
    """True of a link or a plain form, and false of htmx."""
    if "HX-Request" in request.headers:
        return False
    return request.method != "POST" or "text/html" in request.headers.get("Accept", "")


def _damaged(request: HttpRequest, now: Snapshot, viewer: Viewer) -> HttpResponse:
    """Stands in for every page of a table that cannot be read. Its GM's ways out are the table's own."""
    if not _wants_page(request):
        return refuse(request, damage.STOPPED, 409)
    if not viewer.is_gm:
        response = render(request, "table/damaged.html", {"reason": damage.STOPPED}, status=409)
        response["Refresh"] = "5"
        return response
    campaign = now.setting.campaign
    context = {
        "reason": now.damage,
        "campaign": campaign,
        "creatures": list(damage.unreadable_creatures(campaign)),
        "encounter": campaign.encounters.filter(fight=now.fight_id).first(),
        "elsewhere": campaign.encounters.exclude(fight=now.fight_id),
        "has_map": not now.setting.board.damage,
        "now": now,
        "key": new_key,
        "turn": now.turn(gm=True),
    }
    return render(request, "table/damaged.html", context, status=409)


def _claim(request: HttpRequest, campaign_id: int) -> Claim:
    claim = Claim.of(request.user, request.session, campaign_id, request.GET.dict())
    if claim.is_empty or campaign_id > _LARGEST_ID:
        raise NotAllowedError(_STRANGER)
    return claim


def _admit(viewer: Viewer | None, *, gm: bool) -> Viewer:
    if viewer is None:
        raise NotAllowedError(_STRANGER)
    if gm and not viewer.is_gm:
        raise NotAllowedError("Only the GM can do that.")
    return viewer
