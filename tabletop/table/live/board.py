"""The pieces that draw the map."""

from functools import lru_cache

from rules.board.walls import Segment
from tabletop.table.display.layout import SQUARE
from tabletop.table.display.rendering import draw
from tabletop.table.live.piece import Piece, Pieces, piece_of
from tabletop.table.state.campaign_state import Board
from tabletop.table.state.snapshot import Snapshot


def board_pieces(snapshot: Snapshot, *, gm: bool) -> Pieces:
    return dict(
        _board_pieces(snapshot.campaign.pk, snapshot.campaign_state.board, snapshot.scene_for(gm=gm).open_doors)
    )


@lru_cache(maxsize=64)
def _board_pieces(table: int, board: Board, open_doors: frozenset[Segment]) -> Pieces:
    box = [round(number * SQUARE, 1) for number in board.picture_box]
    pieces = {"floor": Piece("floor-holder", "", draw("pieces/floor", {"table": table, "board": board, "box": box}))}
    for number, door in enumerate(board.terrain.doors):
        ends = tuple(round(each * SQUARE) for each in door)
        pieces[f"door-{number}"] = piece_of("door", (number, ends, door in open_doors), "doors", f"{number:05}")
    return pieces
