"""The ways in: an invitation, a link back to a seat, the TV's link, and the front door."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import DatabaseError
from django.db.transaction import atomic
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_http_methods, require_safe

from rules import RefusedError
from tabletop import limits
from tabletop.campaigns.models import Campaign, Seat, new_token
from tabletop.table.forms.joining import OWN_CHARACTER, JoinForm
from tabletop.table.models import Rejoin
from tabletop.table.state import rejoining, seating, writer
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.viewers import PLAYER, TV, Credentials, become_tv, last_seat, take_seat
from tabletop.table.views.refusals import database_failure, refuse

LinkView = Callable[[HttpRequest, str], HttpResponse]

_REFUSED = "refused join"
_REJOIN = "rejoin"


def _catching_database_errors(view: LinkView) -> LinkView:
    @wraps(view)
    def guarded(request: HttpRequest, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except (DatabaseError, SessionInterrupted) as error:  # Django's word for a session that it cannot save.
            return database_failure(request, error)

    return guarded


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if request.user.is_staff:
        return redirect("admin:index")
    if seat := last_seat(request.session):
        return redirect("table", seat.campaign_id)
    return render(request, "table/home.html")


@require_http_methods(["GET", "HEAD", "POST"])
@_catching_database_errors
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.filter(invitation=token).first()
    if campaign is None:
        return _dead_link(request)
    snapshot = writer.read_snapshot(campaign.pk)
    viewer = Credentials.of(request.user, request.session, campaign.pk, {"as": PLAYER}).viewer(snapshot.campaign_state)
    if viewer and viewer.seat:
        return _to_table(request, campaign)
    if request.method == "POST":
        return _try_to_join(request, snapshot)
    if request.session.get(_REJOIN, {}).get("campaign") == campaign.pk:
        return _await_approval(request, snapshot)
    return _join_page(request, snapshot, **request.session.pop(_REFUSED, {}))


@require_safe
@_catching_database_errors
def seat(request: HttpRequest, token: str) -> HttpResponse:
    found = Seat.objects.select_related("campaign").filter(token=token).first()
    return _sit(request, found) if found else _dead_link(request)


@require_safe
@_catching_database_errors
def tv(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.filter(tv_token=token).first()
    if campaign is None:
        return _dead_link(request)
    become_tv(request.session, campaign)
    return _remembered(request, redirect(f"{campaign.get_absolute_url()}?as={TV}"))


def _try_to_join(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    campaign, form = snapshot.campaign, JoinForm(request.POST)
    typed = {name: request.POST.get(name, "")[:80] for name in ("name", "character")}
    if not _may_try(request):
        return _join_page(
            request, snapshot, "Too many people are joining at once. Wait a minute, then try again.", 429, typed
        )
    try:
        if not form.is_valid():
            raise RefusedError(str(next(iter(form.errors.values()))[0]))
        with writer.table_transaction(campaign.pk) as transaction:
            if not request.POST.get("rejoin"):
                return _sit(request, _new_seat(request, transaction, form))
            asked = rejoining.ask(transaction, form.cleaned_data["name"])
            request.session[_REJOIN] = {"campaign": campaign.pk, "id": asked.pk}
            return _remembered(request, redirect(request.path))
    except RefusedError as error:
        if not request.headers.get("Accept", "").startswith("text/html"):
            return _join_page(request, snapshot, error.reason, 422, typed)
        # A page that answered the POST itself would stay in the browser's history, for Back to send again.
        request.session[_REFUSED] = {"reason": error.reason, "status": 422, "typed": typed}
        return _remembered(request, redirect(request.path))


def _join_page(
    request: HttpRequest, snapshot: Snapshot, reason: str = "", status: int = 200, typed: dict[str, str] | None = None
) -> HttpResponse:
    campaign, present = snapshot.campaign, {creature.origin for creature in snapshot.scene.public}
    characters = [(each.key, each.name, each.key in present) for each in seating.free_characters(campaign)]
    own = OWN_CHARACTER if campaign.own_characters else ""
    chosen = typed["character"] if typed else "" if characters else own
    context: dict[str, Any] = {
        "name": campaign.name,
        "reason": reason,
        "typed": typed,
        "characters": sorted(characters, key=lambda each: not each[2]),
        "has_characters": bool(snapshot.campaign_state.asides.played),
        "own_character": own,
        "chosen": chosen,
        "has_seats": bool(snapshot.campaign_state.seats),
    }
    return render(request, "table/join.html", context, status=status)


def _await_approval(request: HttpRequest, snapshot: Snapshot) -> HttpResponse:
    asked = Rejoin.objects.select_related("seat__campaign").filter(pk=request.session[_REJOIN]["id"]).first()
    if asked and not asked.approved and "cancel" not in request.GET:
        response = render(request, "table/rejoin.html", {"rejoin": asked})
        response["Refresh"] = "2"
        return response
    del request.session[_REJOIN]
    if asked is None:
        return _join_page(request, snapshot, "The GM did not let you back in. Ask them, then try again.")
    with writer.table_transaction(snapshot.campaign.pk) as transaction:
        asked.delete()
        transaction.reread()
        return _sit(request, asked.seat) if asked.approved else redirect(request.path)


def _new_seat(request: HttpRequest, transaction: TableTransaction, form: JoinForm) -> Seat:
    """The same form gets the same seat. After a double tap or a lost reply, a player would find their name taken."""
    drawn = request.POST.get("csrfmiddlewaretoken") or new_token()  # Django masks it afresh for every page.
    token = salted_hmac("seat", f"{transaction.table.pk} {drawn} {form.cleaned_data['name']}").hexdigest()[:32]
    found = Seat.objects.filter(token=token).first()
    if found is None:
        found = seating.join(transaction, **form.cleaned_data)
        found.token = token
        found.save()
        transaction.reread()
    return found


def _sit(request: HttpRequest, taken: Seat) -> HttpResponse:
    with atomic():
        take_seat(request.session, taken)
        return _remembered(request, _to_table(request, taken.campaign))


def _remembered(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Save the session now, with the seat. Left to the middleware, it could fail once the seat was taken."""
    SessionMiddleware(lambda _: response).process_response(request, response)
    request.session.modified = False
    return response


def _to_table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A GM who tries a player's link in their own browser should see what that player would."""
    brings = campaign.own_characters and request.POST.get("character") == OWN_CHARACTER
    page = reverse("new-character" if brings else "table", args=[campaign.pk])
    return redirect(page + (f"?as={PLAYER}" if request.user.pk == campaign.owner_id else ""))


def _may_try(request: HttpRequest) -> bool:
    return limits.allow(f"join {request.META.get('REMOTE_ADDR')}", limits.JOINS_A_MINUTE, 60)


def _dead_link(request: HttpRequest) -> HttpResponse:
    if not _may_try(request):
        return refuse(request, "Too many links have been tried from here. Wait a minute.", 429)
    return refuse(request, "This link does not work. The GM may have replaced it, so ask for the new one.", 404)
