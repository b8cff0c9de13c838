"""Saving a player's character, and telling the table. The fight follows as it does an edit in the admin."""

from collections.abc import Callable
from contextlib import suppress

from rules import Creature as Token
from rules import Scene
from rules.board.grid import Square
from rules.events import Event
from rules.movement import occupancy
from tabletop import limits
from tabletop.campaigns.models import Creature, Placement, Seat, usual_side
from tabletop.campaigns.signals import editing
from tabletop.campaigns.uploads import DecodedUpload
from tabletop.characters import permissions, pictures
from tabletop.table.state import writer
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.views.access import NotAllowedError


class _AlreadyBroughtError(Exception):
    """The same form has come twice."""


def bring(character: Creature, seat: Seat, upload: DecodedUpload | None, save: Callable[[], None]) -> None:
    """Give a new character to a seat, and put it on the table. ``save`` writes its sheet, and may refuse."""
    campaign = character.campaign
    with (
        suppress(_AlreadyBroughtError),
        pictures.stored(upload) as picture,
        editing(campaign),
        writer.table_transaction(campaign.pk) as transaction,
    ):
        if campaign.creatures.filter(key=character.key).exists():
            raise _AlreadyBroughtError
        permissions.check_bringing(seat)
        friend = _companion(transaction.snapshot.scene)
        character.side = friend.side if friend else campaign.side_called(usual_side(playable=True))
        character.playable, character.seat, character.picture = True, seat, picture
        save()
        check_readable(character)
        if transaction.table.fight:
            _arrive(transaction, character, seat, friend)


def check_readable(character: Creature) -> None:
    """A game may have rules about a sheet together with its weapons and powers, which no one form can check."""
    try:
        character.sheet()
    except ValueError as error:
        raise NotAllowedError(str(error), 422) from error


def tell(seat: Seat, sentence: str) -> None:
    """A campaign with no encounter has no log."""
    with writer.table_transaction(seat.campaign_id) as transaction:
        if transaction.table.fight:
            transaction.note([Event(sentence)])


def _companion(scene: Scene) -> Token | None:
    """Whom a newcomer arrives beside: by preference a character who is up, and stands on the ground."""
    party = [each for each in scene if each.playable]
    return min(party, key=lambda each: (each.helpless, scene.carrier_of(each) is not None), default=None)


def _arrive(transaction: TableTransaction, character: Creature, seat: Seat, friend: Token | None) -> None:
    """It joins the encounter's roster, so that it waits for an open question, and outlasts an undo or a reset."""
    snapshot, encounter = transaction.snapshot, transaction.fight.encounter
    terrain, width = snapshot.scene.terrain, character.sheet().width
    told = f"{seat.name} brings a new character, {character.name}."
    is_full = max(len(snapshot.scene.creatures), encounter.placements.count()) >= limits.TOKENS
    beside = friend.at if friend else (terrain.columns // 2, terrain.rows // 2)
    start = (friend and _start_in_fog(transaction, width, beside)) if encounter.fog else beside
    if is_full or not terrain.has_room_for(width) or not start:
        transaction.note([Event(f"{told} The GM will put them on the map.")])
        return
    transaction.note([Event(told)])
    x, y = start if snapshot.waiting else beside
    place = Placement.objects.create(encounter=encounter, creature=character, x=x, y=y)
    if start != (x, y):
        # Once it is on the map, its starting place becomes the party's, so that a reset reveals no far room.
        transaction.reread()
        transaction.finish()
        Placement.objects.filter(pk=place.pk).update(x=start[0], y=start[1])


def _start_in_fog(transaction: TableTransaction, width: int, beside: Square) -> Square | None:
    """Where the party came in, if a newcomer fits both there and where it is now. Any guess could reveal a room."""
    snapshot = transaction.snapshot
    placed = transaction.fight.encounter.placements.filter(creature__playable=True).first()
    start = (placed.x, placed.y) if placed else snapshot.campaign_state.asides.party.spot
    fits = start and all(occupancy.fits_within_walls(snapshot.scene, width, at) for at in (start, beside))
    return (start if snapshot.depth else beside) if fits else None
