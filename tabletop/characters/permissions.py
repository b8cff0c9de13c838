"""Who may bring or change a character, and how much they may send. A refusal is a ``NotAllowedError``."""

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from tabletop import limits
from tabletop.campaigns.models import Campaign, Creature, Seat
from tabletop.table.state.viewers import Viewer, seat_in
from tabletop.table.views.access import NotAllowedError


def seat_of(viewer: Viewer) -> Seat:
    if viewer.seat is None:
        raise NotAllowedError("This is for a player with a seat. The GM makes and edits characters in the admin.")
    return viewer.seat


def own_character(seat: Seat, key: str) -> Creature:
    """Someone else's key gets the same answer as an unknown one."""
    character = Creature.objects.select_related("campaign").filter(seat=seat, playable=True, key=key).first()
    if character is None:
        raise NotAllowedError("You can change only your own characters.")
    return character


def check_editing(campaign: Campaign) -> None:
    if not campaign.own_characters:
        raise NotAllowedError("In this campaign, only the GM changes sheets.")
    if campaign.sheets_locked:
        raise NotAllowedError("The GM has locked the sheets.")


def check_bringing(seat: Seat) -> None:
    """Reads the database afresh, so that under the table's lock the answer holds."""
    campaign = Campaign.objects.filter(seats=seat).first()
    if campaign is None:
        raise NotAllowedError("The GM has removed your seat.")
    if not campaign.own_characters:
        raise NotAllowedError("In this campaign, the GM makes the characters.")
    characters = campaign.creatures.filter(playable=True)
    if characters.filter(seat=seat).count() >= limits.CHARACTERS_A_SEAT:
        raise NotAllowedError(f"A player can have {limits.CHARACTERS_A_SEAT} characters. Give one back first.")
    if characters.count() >= limits.PLAYER_CHARACTERS:
        raise NotAllowedError(f"This campaign has {limits.PLAYER_CHARACTERS} characters. Ask the GM to delete one.")


def check_rate(seat: Seat) -> None:
    if not limits.allow(f"sheet {seat.pk}", limits.SHEET_POSTS_A_MINUTE, 60):
        raise NotAllowedError("That is too many saves at once. Wait a minute, then try again.", 429)


def check_length(request: HttpRequest) -> None:
    """The server admits a large body to these pages, but only for the sake of a picture."""
    if sum(len(name) + sum(map(len, values)) for name, values in request.POST.lists()) > limits.BODY_BYTES:
        raise NotAllowedError(
            f"Apart from its picture, a character must be under {limits.BODY_BYTES // 2**20} MB.", 413
        )


def may_upload(campaign_id: int, session: SessionBase) -> bool:
    """For the server, which asks before it stores a large body."""
    seat = seat_in(session, campaign_id)
    return seat is not None and seat.campaign.own_characters
