"""What the GM does to seats, links and the choice of encounter. Undo leaves these alone."""

from collections.abc import Callable

from django import forms
from django.http import QueryDict

from rules import RefusedError
from tabletop.campaigns.models import Campaign, Encounter, Seat, new_token
from tabletop.table.forms import exploring, notes
from tabletop.table.forms.base import Form, KeyField, SquareField
from tabletop.table.models import Rejoin
from tabletop.table.state import rejoining
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.travel import journey


class _ManagingForm(Form):
    seat = forms.IntegerField(required=False)
    character = KeyField()
    encounter = forms.IntegerField(min_value=0, max_value=2**31, required=False)
    on = forms.BooleanField(required=False)
    to = SquareField(label="Where they arrive", required=False)


def _seat(transaction: TableTransaction, data: QueryDict) -> Seat:
    seat = transaction.snapshot.campaign_state.seats.get(_ManagingForm.read(data)["seat"])
    if seat is None:
        raise RefusedError("That player has left the table.")
    return seat


def _assign(transaction: TableTransaction, data: QueryDict) -> None:
    values = _ManagingForm.read(data)
    character = transaction.snapshot.campaign.creatures.filter(key=values["character"], playable=True)
    if not character.update(seat=None if values["seat"] is None else _seat(transaction, data)):
        raise RefusedError("This campaign has no such player character.")


def _remove_seat(transaction: TableTransaction, data: QueryDict) -> None:
    Seat.objects.filter(pk=_seat(transaction, data).pk).delete()


def _new_seat_link(transaction: TableTransaction, data: QueryDict) -> None:
    seat = _seat(transaction, data)
    Seat.objects.filter(pk=seat.pk).update(token=new_token())
    rejoining.forget(seat)


def _new_invitation(transaction: TableTransaction, _data: QueryDict) -> None:
    Campaign.objects.filter(pk=transaction.table.pk).update(invitation=new_token())
    rejoining.forget(*transaction.snapshot.campaign_state.seats.values())
    transaction.table.tv_shows_invitation = False  # Whoever it was replaced to keep out may be looking at the TV.


def _tv_invitation(transaction: TableTransaction, data: QueryDict) -> None:
    transaction.table.tv_shows_invitation = _ManagingForm.read(data)["on"]


def _new_tv_link(transaction: TableTransaction, _data: QueryDict) -> None:
    Campaign.objects.filter(pk=transaction.table.pk).update(tv_token=new_token())


class _RejoinForm(Form):
    rejoin = forms.IntegerField(min_value=0, max_value=2**31)
    approve = forms.BooleanField(required=False)


def _decide_rejoin(transaction: TableTransaction, data: QueryDict) -> None:
    values = _RejoinForm.read(data)
    found = Rejoin.objects.filter(pk=values["rejoin"], seat__campaign=transaction.table.pk)
    if not values["approve"]:
        found.delete()
    elif not found.update(approved=True):
        raise RefusedError("That request is no longer open. Ask the player to try again.")


def _send_everyone(transaction: TableTransaction, data: QueryDict) -> None:
    encounter = Encounter.objects.filter(
        campaign=transaction.table.pk, pk=_ManagingForm.read(data)["encounter"]
    ).first()
    if encounter is None:
        raise RefusedError("This campaign has no such encounter.")
    transaction.open(encounter, even_if_idle=True)
    if spot := _ManagingForm.read(data)["to"]:
        journey.send_to(transaction.table, spot)


GM_TASKS: dict[str, Callable[[TableTransaction, QueryDict], None]] = {
    "assign": _assign,
    "remove-seat": _remove_seat,
    "new-seat-link": _new_seat_link,
    "new-invitation": _new_invitation,
    "tv-invitation": _tv_invitation,
    "new-tv-link": _new_tv_link,
    "rejoin": _decide_rejoin,
    "send-everyone": _send_everyone,
    "notes": notes.save_notes,
    **exploring.TASKS,
}
