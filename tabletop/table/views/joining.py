"""The ways in: an invitation, a link back to a seat, the TV's link, and the front door."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from rules import RefusedError
from tabletop import limits
from tabletop.campaigns.models import Campaign, Seat
from tabletop.table import seating, service
from tabletop.table.forms import JoinForm
from tabletop.table.viewers import PLAYER, TV, Claim, become_tv, take_seat
from tabletop.table.views.access import refuse


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if request.user.is_staff:
        return redirect("admin:index")
    last = request.session.get("last table")
    if last and Seat.objects.filter(campaign=last, token=request.session.get(f"seat:{last}")).exists():
        return redirect("table", last)
    return render(request, "table/home.html")


@require_http_methods(["GET", "HEAD", "POST"])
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
                take_seat(request.session, seating.join(sitting, **form.cleaned_data))
            return _to_table(request, campaign)
        except RefusedError as error:
            form.add_error(None, error.reason)
    present = {creature.origin for creature in now.scene.public}
    characters = [(each.key, each.name, each.key in present) for each in seating.free_characters(campaign)]
    context = {"name": campaign.name, "form": form, "characters": sorted(characters, key=lambda each: not each[2])}
    return render(request, "table/join.html", context, status=422 if form.errors and status == 200 else status)


@require_safe
def seat(request: HttpRequest, token: str) -> HttpResponse:
    found = Seat.objects.select_related("campaign").filter(token=token).first()
    if found is None:
        return _dead_link(request)
    take_seat(request.session, found)
    return _to_table(request, found.campaign)


@require_safe
def tv(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.filter(tv_token=token).first()
    if campaign is None:
        return _dead_link(request)
    become_tv(request.session, campaign)
    return redirect(f"{campaign.get_absolute_url()}?as={TV}")


def _to_table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A GM who tries a player's link in their own browser should see what that player would."""
    return redirect(campaign.get_absolute_url() + (f"?as={PLAYER}" if request.user.pk == campaign.owner_id else ""))


def _may_try(request: HttpRequest) -> bool:
    return limits.allow(f"join {request.META.get('REMOTE_ADDR')}", limits.JOINS_A_MINUTE, 60)


def _dead_link(request: HttpRequest) -> HttpResponse:
    if not _may_try(request):
        return refuse(request, "Too many links have been tried from here. Wait a minute.", 429)
    return refuse(request, "This link does not work. The GM may have replaced it, so ask for the new one.", 404)
