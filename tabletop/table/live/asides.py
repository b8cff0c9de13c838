"""The pieces that are about the table and not the scene: arrivals, the GM's absence, and what the GM is showing."""

from typing import NamedTuple

from django.templatetags.static import static
from django.utils.text import get_text_list

from tabletop.campaigns.bidi import isolated
from tabletop.table.live.piece import Pieces, piece_of
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.travel.arriving import movable
from tabletop.table.state.viewers import TV, Viewer


class Page(NamedTuple):
    base: str
    query: str
    gm: bool
    styles: str
    """Each piece links to these, so that a page with none of them loads nothing."""


class Arrivals(NamedTuple):
    page: Page
    names: str
    waiting: bool


class Shown(NamedTuple):
    page: Page
    key: str
    text: str
    has_picture: bool


def aside_pieces(snapshot: Snapshot, viewer: Viewer) -> Pieces:
    asides, pieces = snapshot.campaign_state.asides, {}
    if not (asides.party.travellers or asides.waiting or asides.handout or asides.gm_away):
        return {}
    query = "" if viewer.is_gm else f"?as={viewer.role}"
    page = Page(snapshot.campaign_state.address, query, viewer.is_gm, static("table/asides.css"))
    if arrivals := _arrivals(snapshot, viewer, page):
        pieces["arrivals"] = piece_of("arrivals", arrivals, "order-holder", "1")
    if asides.gm_away and viewer.role == TV:
        pieces["away-tv"] = piece_of("tv_away", None, "invitation-holder")
    elif asides.gm_away:
        pieces["away-notice"] = piece_of("away", page, "order-holder", "2")
    if handout := asides.handout:
        shown = Shown(page, handout.key, handout.text, bool(handout.picture))
        pieces[f"handout-{handout.key}"] = piece_of("handout", shown, "handout-holder")
    return pieces


def _arrivals(snapshot: Snapshot, viewer: Viewer, page: Page) -> Arrivals | None:
    state, party = snapshot.campaign_state, snapshot.campaign_state.asides.party
    waiting = state.asides.waiting_for(snapshot.scene)
    if not state.campaign.party_lasts:
        # Once the others are playing, the rest may be sitting this one out.
        is_urgent = not snapshot.depth or len(waiting) == len(state.asides.played)
        names = list(waiting.values()) if viewer.is_gm and is_urgent and snapshot.fight_id else []
    elif viewer.is_gm:
        guessed = [] if party.spot else [each.name for each in movable(party, snapshot.scene, snapshot.depth)]
        names = list(waiting.values()) or guessed
    else:
        names = [name for key, name in waiting.items() if viewer.seat and state.controllers.get(key) == viewer.seat.pk]
    return Arrivals(page, get_text_list([isolated(each) for each in names], "and"), bool(waiting)) if names else None
