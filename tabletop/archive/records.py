"""What an export holds. These fields are the format: to change one, see docs/storage.md.

A record names another by its place in that one's file, counting from 0, because primary keys differ between servers.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from rules.board.grid import Square
from rules.board.walls import Segment
from tabletop.campaigns.models import new_key

FORMAT = 2

HEAD = "clinch.json"
CREATURES = "creatures.jsonl"
MAPS = "maps.jsonl"
ENCOUNTERS = "encounters.jsonl"

# A value as `rules.codec` or `rules.storage.saves` wrote it. The codec passes a bare dict through unread.
if TYPE_CHECKING:
    Saved = dict[str, Any]
else:
    Saved = dict


def log_of(encounter: int) -> str:
    return f"logs/{encounter}.jsonl"


def picture_at(number: int) -> str:
    return f"pictures/{number}.webp"


@dataclass(frozen=True)
class TableRecord:
    encounter: int | None
    version: int
    opened: int
    party: Saved | None = None


@dataclass(frozen=True)
class CampaignRecord:
    format: int
    name: str
    game: str
    house_rules: tuple[str, ...]
    typed_dice: bool
    seats: tuple[str, ...]
    table: TableRecord
    # These defaults are not a new campaign's: one that was exported without a setting plays as it did.
    party_lasts: bool = False
    players_odds: str = "never"
    own_characters: bool = False
    sheets_locked: bool = False


@dataclass(frozen=True)
class CreatureRecord:
    key: str
    name: str
    side: str
    playable: bool
    seat: int | None
    picture: int | None
    sheet: Saved
    habits: Saved
    notes: str = ""
    kind: str = ""
    colour: str = ""


@dataclass(frozen=True)
class MapRecord:
    name: str
    columns: int
    rows: int
    picture: int | None
    picture_box: tuple[float, float, float, float] | None
    walls: tuple[Segment, ...]
    doors: tuple[Segment, ...]
    windows: tuple[Segment, ...]
    difficult: tuple[Square, ...]
    locked_doors: tuple[Segment, ...] = ()
    secret_doors: tuple[Segment, ...] = ()
    key: str = field(default_factory=new_key)


@dataclass(frozen=True)
class PlacementRecord:
    key: str
    creature: int
    name: str
    x: int
    y: int
    concealed: bool


@dataclass(frozen=True)
class FightRecord:
    scene: Saved
    depth: int
    waiting: Saved | None
    asked: int


@dataclass(frozen=True)
class EncounterRecord:
    name: str
    map: int
    placements: tuple[PlacementRecord, ...]
    fight: FightRecord | None
    fog: bool = False
    sight: int | None = None
    notes: str = ""


@dataclass(frozen=True)
class EntryRecord:
    version: int
    changed: int
    key: str
    at: str
    speaker: str
    undone: bool
    events: tuple[Saved, ...]
    depth: int | None
    before: Saved | None
