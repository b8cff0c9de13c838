"""Getting back to a seat from a browser that has no cookie for it, as after the laptop's address changes."""

import secrets

from rules import RefusedError
from tabletop.campaigns.models import Seat
from tabletop.table.models import Rejoin
from tabletop.table.state.transaction import TableTransaction

_MOST_WAITING = 3
"""For one seat. Each is a card on the GM's screen."""


def ask(transaction: TableTransaction, name: str) -> Rejoin:
    seat = transaction.snapshot.campaign_state.seat_named(name)
    if seat is None:
        raise RefusedError(f"Nobody at this table is called {name}. Check the spelling, or pick a character and join.")
    waiting = list(Rejoin.objects.filter(seat=seat, approved=False).order_by("-pk"))
    Rejoin.objects.filter(pk__in=[each.pk for each in waiting[_MOST_WAITING - 1 :]]).delete()
    number = secrets.choice(sorted(set(range(100, 1000)) - {each.number for each in waiting}))
    rejoin = Rejoin.objects.create(seat=seat, number=number)
    transaction.reread()
    return rejoin


def forget(*seats: Seat) -> None:
    """A request, approved or not, must not outlive the invitation that it came by or the link that it stands for."""
    Rejoin.objects.filter(seat__in=seats).delete()
