"""Where the party arrives, and following a GM who has turned to another campaign."""

import logging
from functools import wraps
from typing import Any

from django.db import DatabaseError
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from tabletop.campaigns.models import Campaign, Seat
from tabletop.prefetch import is_prefetch
from tabletop.table.forms.base import Form, SquareField
from tabletop.table.models import Table
from tabletop.table.state import writer
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.viewers import PLAYER, Viewer, seat_in
from tabletop.table.views.access import View, reading, writing

logger = logging.getLogger(__name__)


class _SpotForm(Form):
    to = SquareField(label="Where they arrive")


@writing(gm=True)
def arrive(request: HttpRequest, transaction: TableTransaction, _viewer: Viewer) -> None:
    transaction.pick_spot(_SpotForm.read(request.POST)["to"])


@reading()
def follow(request: HttpRequest, snapshot: Snapshot, _viewer: Viewer) -> HttpResponse:
    """Only a browser that holds a seat at the other table learns which it is."""
    gm_at = Table.objects.values_list("gm_at", flat=True).get(pk=snapshot.campaign.pk)
    seat = seat_in(request.session, gm_at) if gm_at else None
    query = f"?as={PLAYER}" if request.user.pk == snapshot.campaign.owner_id else ""
    return render(request, "table/asides/follow.html", {"there": seat and seat.campaign, "query": query})


def attended(view: View) -> View:
    """A GM has turned to a campaign once they open its table, or send its players somewhere."""

    @wraps(view)
    def noting(request: HttpRequest, campaign_id: int, **parts: Any) -> HttpResponseBase:
        response = view(request, campaign_id, **parts)
        meant = "as" not in request.GET and not is_prefetch(request) and parts.get("name") in (None, "send-everyone")
        if meant and response.status_code < 400 and request.user.is_staff:
            try:
                _turn_to(campaign_id, request.user.pk)
            except DatabaseError:  # The GM's own page matters more.
                logger.exception("Could not tell other tables that the GM is at table %s", campaign_id)
        return response

    return noting


def _turn_to(campaign_id: int, gm_id: Any) -> None:
    is_theirs = Exists(Campaign.objects.filter(pk=campaign_id, owner=gm_id, quick=False))
    tables = Table.objects.filter(is_theirs, campaign__owner=gm_id)
    left = ~Q(pk=campaign_id) & ~Q(gm_at=campaign_id) & Exists(Seat.objects.filter(campaign=OuterRef("pk")))
    found = dict(tables.filter(Q(pk=campaign_id, gm_at__isnull=False) | left).values_list("pk", "gm_at"))
    # Most of a GM's campaigns lie idle. Those that have been told already ask again by themselves.
    told = {each for each, gm_at in found.items() if gm_at and each != campaign_id}
    Table.objects.filter(pk__in=told).update(gm_at=campaign_id)
    for each in found.keys() - told:
        with writer.table_transaction(each) as transaction:
            transaction.table.gm_at = None if each == campaign_id else campaign_id
            transaction.reread()
