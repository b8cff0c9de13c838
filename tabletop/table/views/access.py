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
from tabletop.table.state import unreadable, writer
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Credentials, Viewer
from tabletop.table.views.refusals import database_failure, refuse, unreadable_table, wants_page

View = Callable[..., HttpResponseBase]
Admit = Callable[[Snapshot], Viewer]

_STRANGER = "You have no seat at this table. Ask the GM for the invitation, or for the link back to your seat."
_LARGEST_ID = 2**31 - 1


class NotAllowedError(Exception):
    def __init__(self, reason: str, status: int = 403) -> None:
        self.reason, self.status = reason, status


class Repeated(Exception):  # noqa: N818
    """What the form asks for is already done. Nothing is written, and the page says the sentence."""


def reading(*, gm: bool = False, methods: Sequence[str] = ("GET", "HEAD")) -> Callable[[View], View]:
    """For ``view(request, snapshot, viewer, ...)``."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
            try:
                credentials = _credentials(request, campaign_id)
                snapshot = writer.read_snapshot(campaign_id)
                viewer = _admit(credentials.viewer(snapshot.campaign_state), gm=gm)
                return (
                    unreadable_table(request, snapshot, viewer)
                    if snapshot.unreadable
                    else view(request, snapshot, viewer, **parts)
                )
            except Campaign.DoesNotExist:
                return refuse(request, _STRANGER, 403)
            except NotAllowedError as error:
                return refuse(request, error.reason, error.status)
            except RefusedError as error:
                return refuse(request, error.reason, 422)
            except DatabaseError as error:
                return database_failure(request, error, "The server cannot use its database just now.")

        return require_http_methods(methods)(guarded)

    return decorate


def writing(*, gm: bool = False) -> Callable[[Callable[..., None]], View]:
    """For ``view(request, transaction, viewer, ...)``, which runs with the table locked."""

    def decorate(view: Callable[..., None]) -> View:
        def run(request: HttpRequest, campaign_id: int, admit: Admit, **parts: Any) -> None:
            with writer.table_transaction(campaign_id) as transaction:
                view(request, transaction, admit(transaction.snapshot), **parts)

        return _posted(wraps(view)(run), gm=gm)

    return decorate


def deciding(*, gm: bool = False) -> Callable[[Callable[..., writer.Write]], View]:
    """For ``view(request, snapshot, viewer, dice, ...)``, which returns what to write. It may be run more than once."""

    def decorate(view: Callable[..., writer.Write]) -> View:
        def run(request: HttpRequest, campaign_id: int, admit: Admit, **parts: Any) -> None:
            writer.carry_out(
                campaign_id, lambda snapshot, dice: view(request, snapshot, admit(snapshot), dice, **parts)
            )

        return _posted(wraps(view)(run), gm=gm)

    return decorate


def _posted(run: Callable[..., None], *, gm: bool) -> View:
    """The reply is empty, because the result comes by the socket."""

    @wraps(run)
    def guarded(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
        gms_campaign, headers = None, {}

        def admit(snapshot: Snapshot) -> Viewer:
            nonlocal gms_campaign
            viewer = _admit(credentials.viewer(snapshot.campaign_state), gm=gm)
            gms_campaign = snapshot.campaign if viewer.is_gm else None
            if not viewer.can_act:
                raise NotAllowedError("This screen can only watch.")
            if snapshot.unreadable and not viewer.is_gm:
                raise RefusedError(unreadable.STOPPED)
            return viewer

        try:
            credentials = _credentials(request, campaign_id)
            if not limits.allow(
                f"post {campaign_id} {credentials.gm_id} {credentials.seat_token}", limits.POSTS_IN_TEN_SECONDS, 10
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
            return database_failure(request, error)
        except (ValueError, TypeError):
            if gms_campaign and (reason := unreadable.sheet_fault(gms_campaign)):
                return refuse(request, reason, 422)
            raise
        return redirect("table", campaign_id) if wants_page(request) else HttpResponse(status=204, headers=headers)

    return require_POST(guarded)


def _credentials(request: HttpRequest, campaign_id: int) -> Credentials:
    credentials = Credentials.of(request.user, request.session, campaign_id, request.GET.dict())
    if credentials.is_empty or campaign_id > _LARGEST_ID:
        raise NotAllowedError(_STRANGER)
    return credentials


def _admit(viewer: Viewer | None, *, gm: bool) -> Viewer:
    if viewer is None:
        raise NotAllowedError(_STRANGER)
    if gm and not viewer.is_gm:
        raise NotAllowedError("Only the GM can do that.")
    return viewer
