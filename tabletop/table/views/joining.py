"""The ways in: an invitation, a link back to a seat, the TV's link, and the front door."""

from collections.abc import Callable
from functools import wraps

from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_http_methods, require_safe

from rules import RefusedError
from tabletop import limits
from tabletop.campaigns.models import Campaign, Seat, new_token
from tabletop.table import seating, service
from tabletop.table.forms import JoinForm
from tabletop.table.viewers import PLAYER, TV, Claim, become_tv, take_seat
from tabletop.table.views.refusals import apologise, refuse

Link = Callable[[HttpRequest, str], HttpResponse]


def _way_in(view: Link) -> Link:
    @wraps(view)
    def guarded(request: HttpRequest, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except (DatabaseError, SessionInterrupted) as error:  # Django's word for a session that it cannot save.
            return apologise(request, error)

    return guarded


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if request.user.is_staff:
        return redirect("admin:index")
    last = request.session.get("last table")
    if last and Seat.objects.filter(campaign=last, token=request.session.get(f"seat:{last}")).exists():
        return redirect("table", last)
    return render(request, "table/home.html")


@require_http_methods(["GET", "HEAD", "POST"])
@_way_in
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.filter(invitation=token).first()
    if campaign is None:
        return _dead_link(request)
    now = service.look(campaign.pk)
    viewer = Claim.of(request.user, request.session, campaign.pk, {"as": PLAYER}).viewer(now.setting)
    if viewer and viewer.seat:
        return _to_table(request, campaign)
    form, status = JoinForm(request.POST if request.method == "POST" else None), 200
    if form.is_bound and not _may_try(request):
        form.add_error(None, "Too many people are joining at once. Wait a minute, then try again.")
        status = 429
    elif form.is_valid():
        try:
            with service.sitting(campaign.pk) as sitting:
                take_seat(request.session, _new_seat(request, sitting, form))
                return _remembered(request, _to_table(request, campaign))
        except RefusedError as error:
            form.add_error(None, error.reason)
    present = {creature.origin for creature in now.scene.public}
    characters = [(each.key, each.name, each.key in present) for each in seating.free_characters(campaign)]
    context = {"name": campaign.name, "form": form, "characters": sorted(characters, key=lambda each: not each[2])}
    return render(request, "table/join.html", context, status=422 if form.errors and status == 200 else status)


@require_safe
@_way_in
def seat(request: HttpRequest, token: str) -> HttpResponse:
    found = Seat.objects.select_related("campaign").filter(token=token).first()
    if found is None:
        return _dead_link(request)
    with transaction.atomic():
        take_seat(request.session, found)
        return _remembered(request, _to_table(request, found.campaign))


@require_safe
@_way_in
def tv(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.filter(tv_token=token).first()
    if campaign is None:
        return _dead_link(request)
    become_tv(request.session, campaign)
    return _remembered(request, redirect(f"{campaign.get_absolute_url()}?as={TV}"))


def _new_seat(request: HttpRequest, sitting: service.Sitting, form: JoinForm) -> Seat:
    """The same form gets the same seat. After a double tap or a lost reply, a player would find their name taken."""
    drawn = request.POST.get("csrfmiddlewaretoken") or new_token()  # Django masks it afresh for every page.
    token = salted_hmac("seat", f"{sitting.table.pk} {drawn} {form.cleaned_data['name']}").hexdigest()[:32]
    found = Seat.objects.filter(token=token).first()
    if found is None:
        found = seating.join(sitting, **form.cleaned_data)
        found.token = token
        found.save()
        sitting.reread()
    return found


def _remembered(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Save the session now, with the seat. Left to the middleware, it could fail once the seat was taken."""
    SessionMiddleware(lambda _: response).process_response(request, response)
    request.session.modified = False
    return response


def _to_table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A GM who tries a player's link in their own browser should see what that player would."""
    return redirect(campaign.get_absolute_url() + (f"?as={PLAYER}" if request.user.pk == campaign.owner_id else ""))


def _may_try(request: HttpRequest) -> bool:
    return limits.allow(f"join {request.META.get('REMOTE_ADDR')}", limits.JOINS_A_MINUTE, 60)


def _dead_link(request: HttpRequest) -> HttpResponse:
    if not _may_try(request):
        return refuse(request, "Too many links have been tried from here. Wait a minute.", 429)
    return refuse(request, "This link does not work. The GM may have replaced it, so ask for the new one.", 404)
