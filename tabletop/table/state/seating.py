"""Changes to who sits at a table and whom they play. Undo leaves these alone."""

from django.db.models import QuerySet

from rules import RefusedError
from tabletop import limits
from tabletop.campaigns.models import Campaign, Creature, Seat
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.viewers import Viewer


def free_characters(campaign: Campaign) -> QuerySet[Creature]:
    return campaign.creatures.filter(playable=True, seat=None)


def join(transaction: TableTransaction, name: str, character: str) -> Seat:
    campaign_state = transaction.snapshot.campaign_state
    if len(campaign_state.seats) >= limits.SEATS:
        raise RefusedError(f"This table is full: it has {limits.SEATS} seats. Ask the GM to remove one.")
    if taken := campaign_state.seat_named(name):
        raise RefusedError(f"{taken.name} is already at this table. If that is you, press “Back to my seat”.")
    seat = campaign_state.campaign.seats.create(name=name)
    if character:
        claim(transaction, seat, character)
    transaction.reread()
    return seat


def claim(transaction: TableTransaction, seat: Seat, character: str) -> None:
    campaign = transaction.snapshot.campaign
    if not free_characters(campaign).filter(key=character).update(seat=seat) and not seat.creatures.filter(
        key=character
    ):
        raise RefusedError("Someone else has just taken that character. Pick another.")
    transaction.reread()


def give_back(transaction: TableTransaction, seat: Seat, character: str) -> None:
    seat.creatures.filter(key=character).update(seat=None)
    transaction.reread()


def free_here(snapshot: Snapshot, viewer: Viewer) -> list[tuple[str, str]]:
    """The key and name of each character in this scene that the viewer could take."""
    present = {
        each.origin for each in snapshot.scene.public if each.playable and not snapshot.campaign_state.seat_of(each)
    }
    if not (viewer.seat and present):
        return []
    return list(free_characters(snapshot.campaign).filter(key__in=present).values_list("key", "name"))


def own_characters(viewer: Viewer) -> list[tuple[str, str]]:
    """Whether or not they are in this scene."""
    return list(viewer.seat.creatures.filter(playable=True).values_list("key", "name")) if viewer.seat else []
