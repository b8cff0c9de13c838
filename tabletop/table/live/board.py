"""The pieces that draw the map. A player's are made only from the terrain of the public scene and what is explored."""

from functools import lru_cache
from typing import NamedTuple

from rules import Scene, Terrain
from rules.actions.doors import name_of
from rules.board.region import Region
from rules.board.walls import Segment
from tabletop.table.display import floor
from tabletop.table.display.exploring import joiners
from tabletop.table.display.layout import SQUARE
from tabletop.table.live.piece import Pieces, piece_of
from tabletop.table.state.campaign_state import Board
from tabletop.table.state.snapshot import Snapshot


class Floor(NamedTuple):
    table: int
    columns: int
    rows: int
    revision: str
    picture_box: tuple[float, ...]
    """Empty if there is no picture."""
    walls: str
    """The query of the drawing of the walls. Under fog it is blank, and the picture and walls are other pieces."""
    known: tuple[int, ...] = ()
    """The box round what is explored."""


class Charted(NamedTuple):
    lines: floor.Drawing
    pictured: bool


class Door(NamedTuple):
    name: str
    ends: tuple[int, ...]
    states: str
    """Only the GM's say that it is locked or secret."""


def board_pieces(snapshot: Snapshot, *, gm: bool) -> Pieces:
    scene, table, board = snapshot.scene, snapshot.campaign.pk, snapshot.campaign_state.board
    if gm:
        pieces = _whole(table, board, None) | _gms_doors(scene)
        if waiting := joiners(scene):
            pieces["joiners"] = piece_of("joiners", (table, waiting), "order-holder", "z")
    else:
        public = scene.public
        if scene.explored is None:
            pieces = dict(_whole(table, board, scene.secret_doors))
        else:
            pieces = _tiles(table, board, scene.explored) | _charted(table, board, public.terrain, scene.explored)
        pieces |= _doors(public.terrain.doors, public.open_doors)
    if scene.explored is not None:
        whole = Region.box(0, 0, board.terrain.columns, board.terrain.rows)
        grid, covered = (Region(), scene.fog.covered) if gm else (whole, Region())  # A player's tiles hide the floor's.
        pieces |= _shade(grid, whole - scene.explored, scene.explored - scene.view, covered)
    return pieces


def _floor(table: int, board: Board, walls: str, known: tuple[int, ...] = ()) -> Pieces:
    box = _drawn(*board.picture_box) if board.picture else ()
    view = Floor(table, board.terrain.columns, board.terrain.rows, board.revision, box, walls, known)
    return {"floor": piece_of("map/floor", view, "floor-holder", "0")}


@lru_cache(maxsize=128)
def _whole(table: int, board: Board, secret_doors: frozenset[Segment] | None) -> Pieces:
    """With no secret doors given, it is the GM's."""
    query = f"v={board.revision}"
    if secret_doors is not None:
        query += f"&known={floor.drawing(board.terrain.as_known(secret_doors, None)).digest}"
    return _floor(table, board, query)


def _charted(table: int, board: Board, known: Terrain, explored: Region) -> Pieces:
    """The walls come with the push, since they grow with most steps."""
    view = Charted(floor.drawing(known), pictured=bool(board.picture))
    return _floor(table, board, "", explored.bounds) | {"charted": piece_of("map/charted", view, "floor-holder", "3")}


@lru_cache(maxsize=16)
def _tiles(table: int, board: Board, explored: Region) -> Pieces:
    pieces = {}
    for tile in floor.tiles(board, explored) if board.picture else ():
        left, top, right, bottom = tile.edges(board) or (0, 0, 0, 0)
        name, box = f"{tile.column}-{tile.row}", _drawn(left, top, right - left, bottom - top)
        view = table, board.revision, name, tile.shows.packed, box
        pieces[f"tile-{name}"] = piece_of("map/tile", view, "floor-holder", f"1 {name}")
    return pieces


@lru_cache(maxsize=16)
def _shade(*regions: Region) -> Pieces:
    return {"shade": piece_of("map/shade", tuple(map(floor.shape, regions)), "floor-holder", "2")}


@lru_cache(maxsize=128)
def _doors(doors: tuple[Segment, ...], open_doors: frozenset[Segment]) -> Pieces:
    views = (Door(name_of(door), _ends(door), " open" * (door in open_doors)) for door in doors)
    return {f"door-{each.name}": piece_of("map/door", each, "doors", each.name) for each in views}


def _gms_doors(scene: Scene) -> Pieces:
    named = {each.door for each in scene.door_settings} | scene.terrain.locked_doors
    locked = frozenset(door for door in named if scene.setting_of(door).locked)
    return _numbered_doors(scene.terrain.doors, scene.open_doors, locked, scene.secret_doors)


@lru_cache(maxsize=128)
def _numbered_doors(doors: tuple[Segment, ...], *those: frozenset[Segment]) -> Pieces:
    pieces = {}
    for number, door in enumerate(doors):
        states = "".join(
            f" {state}" for state, some in zip(("open", "locked", "secret"), those, strict=True) if door in some
        )
        view = Door(str(number), _ends(door), states)
        pieces[f"door-{number}"] = piece_of("map/door", view, "doors", f"{number:05}")
    return pieces


def _ends(door: Segment) -> tuple[int, ...]:
    return tuple(round(each * SQUARE) for each in door)


def _drawn(*lengths: float) -> tuple[float, ...]:
    return tuple(round(each * SQUARE, 1) for each in lengths)
