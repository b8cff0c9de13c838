"""The live parts of the page, each rendered once and then remembered. A page load and a push share them."""

import json
import re
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from rules.questions import Question
from rules.walls import Segment
from tabletop.table import moves
from tabletop.table.layout import SQUARE
from tabletop.table.log import Row
from tabletop.table.projection import project
from tabletop.table.setting import Board
from tabletop.table.snapshot import Snapshot
from tabletop.table.viewers import GM, TV, Viewer

_INDENT = re.compile(r"\n\s*")


class Piece(NamedTuple):
    into: str
    """The id of the element that holds it."""
    rank: str
    """Its place among its siblings."""
    html: SafeString


Pieces = dict[str, Piece]
"""By the id of the element."""


class Status(NamedTuple):
    encounter: str
    round: int
    active: str
    active_name: str
    yours: bool
    waiting_for: str
    mine: str


class Undo(NamedTuple):
    table: int
    version: int
    depth: int
    turn: str
    cancels: bool
    in_combat: bool


def shared_pieces(now: Snapshot, *, gm: bool) -> Pieces:
    """What is the same for everyone in an audience."""
    scene, setting = now.scene_for(gm=gm), now.setting
    tokens, links = project(scene, setting, gm=gm)
    pieces = dict(_board_pieces(setting.campaign.pk, setting.board, scene.open_doors))
    for token in tokens:
        pieces[f"token-{token.id}"] = _piece("token", token, f"tokens-{token.disc.layer}", token.id)
        pieces[f"who-{token.id}"] = _piece(
            "who", token, "who", f"{token.side != 'friend':d}{token.name.casefold()} {token.id}"
        )
    for link in links:
        pieces[f"grip-{link.holder}-{link.held}"] = _piece("grip", link, "grips", link.holder + link.held)
    sides = {token.id: token.side for token in tokens}
    order = scene.combat.order if scene.combat else ()
    slots = tuple(
        (each.creature, scene[each.creature].name, sides[each.creature], each.initiative if gm else None)
        for each in order
    )
    pieces["order"] = _piece("order", slots, "order-holder")
    return pieces


def own_pieces(now: Snapshot, viewer: Viewer) -> Pieces:
    """What depends on whose screen it is."""
    scene, setting, question = now.scene_for(gm=viewer.is_gm), now.setting, now.question
    active = scene.creatures.get(scene.combat.active) if scene.combat else None
    answerer = setting.seat_of(now.scene[question.owner]) if question else None
    status = Status(
        setting.encounter_name,
        scene.combat.round if scene.combat else 0,
        active.id if active else "",
        active.name if active else "",
        yours=bool(active and viewer.can_act and setting.seat_of(active) == viewer.seat),
        waiting_for=(answerer.name if answerer else "the GM") if question else "",
        mine=" ".join(each.id for each in scene if viewer.seat and viewer.controls(each, setting)),
    )
    pieces = {"status": _piece("status", status, "status-holder")}
    if question and viewer.controls(now.scene[question.owner], setting):
        pieces[f"question-{now.asked}"] = _question_piece(now, question, viewer, answerer.name if answerer else "")
    if viewer.role == GM:
        undo = Undo(setting.campaign.pk, now.version, now.depth, now.turn(gm=True), bool(question), bool(scene.combat))
        pieces["undo"] = _piece("undo", undo, "undo-holder")
    if viewer.role == TV:
        invitation = setting.campaign.pk, setting.campaign.invitation[:6]
        pieces[f"invitation-{invitation[1]}"] = _piece("invitation", invitation, "invitation-holder")
    return pieces


def row_pieces(rows: Iterable[Row]) -> Pieces:
    return {f"log-{row.version}": _row_piece(row) for row in rows}


def presence_pieces(now: Snapshot, connected: set[int]) -> Pieces:
    seats = tuple((seat.name, seat.pk in connected) for seat in now.setting.seats.values())
    return {"presence": _piece("presence", seats, "presence-holder")}


def by_holder(pieces: Iterable[Piece]) -> Mapping[str, SafeString]:
    """The markup that belongs in each holder, in order. Hyphens become underscores, for templates."""
    held: dict[str, list[str]] = {}
    for piece in sorted(pieces):
        held.setdefault(piece.into.replace("-", "_"), []).append(piece.html)
    return {into: mark_safe("".join(parts)) for into, parts in held.items()}  # noqa: S308


def render(name: str, context: dict[str, object]) -> SafeString:
    html = render_to_string(f"table/pieces/{name}.html", context)
    return mark_safe(_INDENT.sub("\n", html).strip())  # noqa: S308


@lru_cache(maxsize=8192)
def _piece(name: str, view: Hashable, into: str, rank: str = "") -> Piece:
    return Piece(into, rank, render(name, {name: view, "rank": rank}))


@lru_cache(maxsize=512)
def _row_piece(row: Row) -> Piece:
    rank = f"{row.version:09}"
    return Piece("log", rank, render("row", {"row": row, "rank": rank}))


def _question_piece(now: Snapshot, question: Question, viewer: Viewer, player: str) -> Piece:
    owner, scene = now.scene[question.owner], now.scene_for(gm=viewer.is_gm)
    context = {
        "table": now.setting.campaign.pk,
        "asked": now.asked,
        "question": question,
        "choices": {question.standing: question.choices[question.standing]} if question.routes else question.choices,
        "move": json.dumps(moves.describe(scene, owner, question.routes)) if question.routes else "",
        "typing": bool(question.sides) and now.setting.campaign.typed_dice,
        "in_place_of": player if viewer.is_gm else "",
    }
    return Piece("question-holder", "", render("question", context))


@lru_cache(maxsize=64)
def _board_pieces(table: int, board: Board, open_doors: frozenset[Segment]) -> Pieces:
    box = [round(number * SQUARE, 1) for number in board.picture_box]
    pieces = {"floor": Piece("floor-holder", "", render("floor", {"table": table, "board": board, "box": box}))}
    for number, door in enumerate(board.terrain.doors):
        ends = tuple(round(each * SQUARE) for each in door)
        pieces[f"door-{number}"] = _piece("door", (number, ends, door in open_doors), "doors", f"{number:05}")
    return pieces
