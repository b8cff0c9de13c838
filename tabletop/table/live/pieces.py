"""The live parts of the page, each rendered once and then remembered. A page load and a push share them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from django.utils.safestring import SafeString, mark_safe

from rules import Scene
from rules.questions import Question
from tabletop.campaigns.models import Seat
from tabletop.table.display import moves
from tabletop.table.display.log import Row
from tabletop.table.display.projection import colour_of, friendly_sides, outcome, project, side_of, untouched
from tabletop.table.display.rendering import draw
from tabletop.table.live.asides import aside_pieces
from tabletop.table.live.board import board_pieces
from tabletop.table.live.piece import Piece, Pieces, piece_of
from tabletop.table.state.campaign_state import CampaignState
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import GM, TV, Viewer


class Status(NamedTuple):
    opened: int
    encounter: str
    round: int
    active: str
    active_name: str
    next_name: str
    """For the TV, which shows the order only as its list of creatures."""
    yours: bool
    waiting_for: str
    outcome: str
    mine: str


class Undo(NamedTuple):
    table: int
    version: int
    depth: int
    turn: str
    cancels: bool
    in_combat: bool
    decided: bool
    passes_arrival: bool


class _Drawn(NamedTuple):
    scene: Scene
    pieces: Pieces


_last_drawn: WeakKeyDictionary[CampaignState, dict[bool, _Drawn]] = WeakKeyDictionary()
"""For the GM and for the players."""


def shared_pieces(snapshot: Snapshot, *, gm: bool) -> Pieces:
    """What is the same for everyone in an audience. Tokens that a change did not touch are taken from the last time."""
    scene, campaign_state = snapshot.scene_for(gm=gm), snapshot.campaign_state
    pieces = board_pieces(snapshot, gm=gm)
    kept: set[str] = set()
    drawn = _last_drawn.setdefault(campaign_state, {})
    if last := drawn.get(gm):
        kept = untouched(last.scene, scene)
        pieces |= {name: last.pieces[name] for each in kept for name in _names(each)}
    tokens, grips = project(scene, campaign_state, gm=gm, skip=kept)
    for token in tokens:
        on_map, in_list = _names(token.id)
        height = f"~{token.id}" if token.disc.across else token.id  # Wrestlers' names reach over their neighbours.
        pieces[on_map] = piece_of("map/token", token, f"tokens-{token.disc.layer}", height)
        group = 2 if token.fallen else int(token.side != "friend")
        rank = f"{group}{token.name.casefold()}  {token.id}"  # The gap puts Ogre before Ogre 2.
        pieces[in_list] = piece_of("who", token, "who", rank)
    for grip in grips:
        pieces[f"grip-{grip.holder}-{grip.held}"] = piece_of("map/grip", grip, "grips", grip.holder + grip.held)
    pieces["order"] = _order_piece(scene, campaign_state, gm=gm)
    drawn[gm] = _Drawn(scene, pieces)
    return pieces


def _names(creature_id: str) -> tuple[str, str]:
    return f"token-{creature_id}", f"who-{creature_id}"


def _order_piece(scene: Scene, campaign_state: CampaignState, *, gm: bool) -> Piece:
    friends = friendly_sides(scene)
    order = ((scene[slot.creature], slot.initiative) for slot in (scene.combat.order if scene.combat else ()))
    slots = tuple(
        (
            each.id,
            each.name,
            side_of(each, friends),
            colour_of(each, campaign_state),
            each.helpless,
            total if gm else None,
        )
        for each, total in order
    )
    return piece_of("order", slots, "order-holder")


def own_pieces(snapshot: Snapshot, viewer: Viewer) -> Pieces:
    """What depends on whose screen it is."""
    scene, campaign_state, question = snapshot.scene_for(gm=viewer.is_gm), snapshot.campaign_state, snapshot.question
    active = scene.creatures.get(scene.combat.active) if scene.combat else None
    answerer = campaign_state.seat_of(snapshot.scene[question.owner]) if question else None
    mine = campaign_state.played_by(viewer.seat, scene) if viewer.seat else []
    status = Status(
        snapshot.opened,
        campaign_state.encounter_name,
        scene.combat.round if scene.combat else 0,
        active.id if active else "",
        active.name if active else "",
        next_name=_next_name(scene) if viewer.role == TV else "",
        yours=bool(active and viewer.can_act and campaign_state.seat_of(active) == viewer.seat),
        waiting_for=_addressed(answerer, viewer) if question else "",
        outcome=outcome(scene),
        mine=" ".join(each.id for each in mine),
    )
    pieces = {"status": piece_of("status", status, "status-holder")} | aside_pieces(snapshot, viewer)
    if question and viewer.controls(snapshot.scene[question.owner], campaign_state):
        pieces[f"question-{snapshot.asked}"] = _question_piece(
            snapshot, question, viewer, answerer.name if answerer else ""
        )
    if viewer.role == GM:
        undo = Undo(
            campaign_state.campaign.pk,
            snapshot.version,
            snapshot.depth,
            snapshot.turn(gm=True),
            cancels=bool(question),
            in_combat=bool(scene.combat),
            decided=bool(status.outcome),
            passes_arrival=campaign_state.asides.party.undo_passes_arrival(snapshot.depth),
        )
        pieces["undo"] = piece_of("undo", undo, "undo-holder")
        for each in campaign_state.rejoins:
            rejoin = campaign_state.campaign.pk, each.pk, each.seat.name, each.number
            pieces[f"rejoin-{each.pk}"] = piece_of("rejoin", rejoin, "rejoin-holder", f"{each.pk:09}")
    if viewer.role == TV and campaign_state.tv_shows_invitation and not campaign_state.asides.gm_away:
        invitation = campaign_state.campaign.pk, campaign_state.campaign.invitation[:6]
        pieces[f"invitation-{invitation[1]}"] = piece_of("invitation", invitation, "invitation-holder")
    return pieces


def _next_name(scene: Scene) -> str:
    combat = scene.combat
    if not combat or combat.active not in combat.ids:
        return ""
    following, _ = combat.after(combat.active, combat.round)
    return scene[following].name


def _addressed(answerer: Seat | None, viewer: Viewer) -> str:
    """The GM answers for whoever has no seat."""
    if viewer.can_act and answerer == viewer.seat:
        return "you"
    return answerer.name if answerer else "the GM"


def row_pieces(table: int, rows: Iterable[Row]) -> Pieces:
    return {row_id(row.version): _row_piece(table, row) for row in rows}


def row_id(version: int) -> str:
    return f"log-{version}"


def presence_pieces(snapshot: Snapshot, connected: set[int]) -> Pieces:
    seats = tuple((seat.name, seat.pk in connected) for seat in snapshot.campaign_state.seats.values())
    return {"presence": piece_of("presence", seats, "presence-holder")}


def by_holder(pieces: Iterable[Piece]) -> Mapping[str, SafeString]:
    """The markup that belongs in each holder, in order. Hyphens become underscores, for templates."""
    held: dict[str, list[str]] = {}
    for piece in sorted(pieces):
        held.setdefault(piece.into.replace("-", "_"), []).append(piece.html)
    return {into: mark_safe("".join(parts)) for into, parts in held.items()}  # noqa: S308


@lru_cache(maxsize=128)
def _row_piece(table: int, row: Row) -> Piece:
    rank = f"{row.version:09}"
    return Piece("log", rank, draw("pieces/row", {"table": table, "row": row, "rank": rank}))


def _question_piece(snapshot: Snapshot, question: Question, viewer: Viewer, player: str) -> Piece:
    owner, scene = snapshot.scene[question.owner], snapshot.scene_for(gm=viewer.is_gm)
    context = {
        "table": snapshot.campaign.pk,
        "asked": snapshot.asked,
        "question": question,
        "choices": {question.standing: question.choices[question.standing]} if question.routes else question.choices,
        "move": moves.lit_squares(scene, owner, moves.asked_for(question)) if question.routes else "",
        "typing": bool(question.sides) and snapshot.campaign.typed_dice,
        "in_place_of": player if viewer.is_gm else "",
    }
    return Piece("question-holder", "", draw("pieces/question", context))
