"""Putting the party into a scene."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from rules import Creature, Scene
from rules.board.grid import Square
from rules.changes.party import Arrive, Carried, characters
from rules.changes.preparation import Preparation
from tabletop import limits
from tabletop.campaigns.models import SHEET_ROWS, Campaign
from tabletop.table.state import roster
from tabletop.table.state.party.record import Party


def first_arrival(campaign: Campaign, party: Party, scene: Scene) -> Arrive:
    """For a scene that is being set up again: the party as it came."""
    return Arrive(party.arrived, _tokens(campaign, party.travellers, scene), party.spot)


def due_arrival(campaign: Campaign, party: Party, scene: Scene) -> Arrive:
    """For a party that has just been sent here, or has just been given its spot."""
    moving = frozenset(each.id for each in movable(party, scene, party.depth))
    return Arrive(party.latest, _tokens(campaign, (*party.waiting, *party.unplaced), scene), party.spot, moving)


def plain_arrival(campaign: Campaign, origins: Iterable[str], scene: Scene, spot: Square) -> Arrive:
    """Where no party lasts: unhurt, and for this encounter only."""
    return Arrive({}, _tokens(campaign, origins, scene), spot)


def movable(party: Party, scene: Scene, depth: int) -> list[Creature]:
    """Those who came with no place of their own, until anything else happens."""
    return [each for each in scene if each.id in party.unplaced] if depth == party.depth else []


def as_last_seen(party: Party, scene: Scene, tokens: Iterable[Creature]) -> tuple[Creature, ...]:
    """For tokens that may be about to join the scene. A character who is there already is not one of them."""
    here, known = characters(scene), {*scene.roster, *scene.creatures}
    absent = {origin: state for origin, state in party.latest.items() if origin not in here}
    return tuple(
        absent.pop(each.origin).put_on(scene, each)
        if each.playable and each.origin in absent and each.id not in known
        else each
        for each in tokens
    )


def with_party(prepared: Preparation, party: Party, scene: Scene) -> Preparation:
    """A character who is placed in a fight under way comes as last seen, and not twice if it has arrived by itself."""
    arrived = {origin for origin, each in characters(scene).items() if each.id == origin}
    tokens = (each for each in prepared.roster if each.id in scene.roster or each.origin not in arrived)
    return replace(prepared, roster=as_last_seen(party, scene, tokens))


def up_to_date(party: Party, scene: Scene, *, since: Scene) -> Scene:
    """A character whom a reversed edit puts back may have been through other fights meanwhile."""
    back = [each for each in characters(scene).values() if each.id not in since.creatures]
    stale = [each for each in back if party.latest.get(each.origin) not in (None, Carried.of(scene, each))]
    return scene.with_creatures(*(party.latest[each.origin].put_on(scene, each) for each in stale))


def _tokens(campaign: Campaign, origins: Iterable[str], scene: Scene) -> tuple[Creature, ...]:
    rows = campaign.creatures.filter(key__in=set(origins) - characters(scene).keys(), playable=True)
    tokens = []
    for row in rows.defer("notes").prefetch_related(*SHEET_ROWS):
        with suppress(ValueError):  # It waits until its sheet is mended.
            [token] = roster.newcomers(scene, row, 1, (0, 0), concealed=False)
            # An untouched fight is set up again at every edit, and the token must stay the same one.
            tokens.append(replace(token, id=row.key))
    return tuple(tokens[: max(0, limits.TOKENS - len(scene.creatures))])
