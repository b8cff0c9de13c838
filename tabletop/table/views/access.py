"""Who may reach a table's addresses."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from rules import RefusedError
from tabletop import limits
from tabletop.campaigns.models import Campaign
from tabletop.table import damage, service
from tabletop.table.snapshot import Snapshot
from tabletop.table.viewers import Claim, Viewer
from tabletop.table.views.refusals import apologise, damaged, refuse, wants_page

View = Callable[..., HttpResponseBase]
Admit = Callable[[Snapshot], Viewer]

_STRANGER = "You have no seat at this table. Ask the GM for the invitation, or for the link back to your seat."
_LARGEST_ID = 2**31 - 1


class NotAllowedError(Exception):
    def __init__(self, reason: str, status: int = 403) -> None:
        self.reason, self.status = reason, status


class Repeated(Exception):  # noqa: N818
    """What the form asks for is already done. Nothing is written, and the page says the sentence."""


def looking(*, gm: bool = False, methods: Sequence[str] = ("GET", "HEAD")) -> Callable[[View], View]:
    """For ``view(request, now, viewer, ...)``."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
            try:
                claim = _claim(request, campaign_id)
                now = service.look(campaign_id)
                viewer = _admit(claim.viewer(now.setting), gm=gm)
                return damaged(request, now, viewer) if now.damage else view(request, now, viewer, **parts)
            except Campaign.DoesNotExist:
                return refuse(request, _STRANGER, 403)
            except NotAllowedError as error:
                return refuse(request, error.reason, error.status)
            except RefusedError as error:
                return refuse(request, error.reason, 422)
            except DatabaseError as error:
                return apologise(request, error, "The server cannot use its database just now.")

        return require_http_methods(methods)(guarded)

    return decorate


def writing(*, gm: bool = False) -> Callable[[Callable[..., None]], View]:
    """For ``view(request, sitting, viewer, ...)``, which runs with the table locked."""

    def decorate(view: Callable[..., None]) -> View:
        def run(request: HttpRequest, campaign_id: int, admit: Admit, **parts: Any) -> None:
            with service.sitting(campaign_id) as sitting:
                view(request, sitting, admit(sitting.now), **parts)

        return _posted(wraps(view)(run), gm=gm)

    return decorate


def deciding(*, gm: bool = False) -> Callable[[Callable[..., service.Write]], View]:
    """For ``view(request, now, viewer, dice, ...)``, which returns what to write. It may be run more than once."""

    def decorate(view: Callable[..., service.Write]) -> View:
        def run(request: HttpRequest, campaign_id: int, admit: Admit, **parts: Any) -> None:
            service.carry_out(campaign_id, lambda now, dice: view(request, now, admit(now), dice, **parts))

        return _posted(wraps(view)(run), gm=gm)

    return decorate


def _posted(run: Callable[..., None], *, gm: bool) -> View:
    """The reply is empty, because the result comes by the socket."""

    @wraps(run)
    def guarded(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
        gms_campaign, headers = None, {}

        def admit(now: Snapshot) -> Viewer:
            nonlocal gms_campaign
            viewer = _admit(claim.viewer(now.setting), gm=gm)
            gms_campaign = now.setting.campaign if viewer.is_gm else None
            if not viewer.can_act:
                raise NotAllowedError("This screen can only watch.")
            if now.damage and not viewer.is_gm:
                raise RefusedError(damage.STOPPED)
            return viewer

        try:
            claim = _claim(request, campaign_id)
            if not limits.allow(
                f"post {campaign_id} {claim.gm_id} {claim.seat_token}", limits.POSTS_IN_TEN_SECONDS, 10
            ):
                raise NotAllowedError("That is too much at once. Wait a few seconds.", 429)
            run(request, campaign_id, admit, **parts)
        except Repeated as repeated:
            headers["Clinch-Repeated"] = str(repeated)
        except Campaign.DoesNotExist:
            return refuse(request, _STRANGER, 403)
        except NotAllowedError as error:
            return refuse(request, error.reason, error.status)
        except RefusedError as error:
            return refuse(request, error.reason, 422, waivable=error.waivable and gms_campaign is not None)
        except DatabaseError as error:
            return apologise(request, error)
        except (ValueError, TypeError):
            if gms_campaign and (reason := damage.blame(gms_campaign)):
                return refuse(request, reason, 422)
            raise
        return redirect("table", campaign_id) if wants_page(request) else HttpResponse(status=204, headers=headers)

    return require_POST(guarded)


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
