"""Getting back to a seat from a browser that has no cookie for it, as after the laptop's address changes."""

import secrets

from django import forms
from django.http import QueryDict

from rules import RefusedError
from tabletop.campaigns.models import Seat
from tabletop.table.forms import Form
from tabletop.table.models import Rejoin
from tabletop.table.service import Sitting

_MOST_WAITING = 3
"""For one seat. Each is a card on the GM's screen."""


def ask(sitting: Sitting, name: str) -> Rejoin:
    seat = sitting.now.setting.seat_named(name)
    if seat is None:
        raise RefusedError(f"Nobody at this table is called {name}. Check the spelling, or pick a character and join.")
    waiting = list(Rejoin.objects.filter(seat=seat, approved=False).order_by("-pk"))
    Rejoin.objects.filter(pk__in=[each.pk for each in waiting[_MOST_WAITING - 1 :]]).delete()
    number = secrets.choice(sorted(set(range(100, 1000)) - {each.number for each in waiting}))
    rejoin = Rejoin.objects.create(seat=seat, number=number)
    sitting.reread()
    return rejoin


class _DecisionForm(Form):
    rejoin = forms.IntegerField(min_value=0, max_value=2**31)
    approve = forms.BooleanField(required=False)


def decide(sitting: Sitting, data: QueryDict) -> None:
    values = _DecisionForm.read(data)
    found = Rejoin.objects.filter(pk=values["rejoin"], seat__campaign=sitting.table.pk)
    if not values["approve"]:
        found.delete()
    elif not found.update(approved=True):
        raise RefusedError("That request is no longer open. Ask the player to try again.")


def forget(*seats: Seat) -> None:
    """A request, approved or not, must not outlive the invitation that it came by or the link that it stands for."""
    Rejoin.objects.filter(seat__in=seats).delete()
