"""What the party remembers of a map, and what the GM keeps from it."""

from dataclasses import dataclass, field

from rules.board.region import Region
from rules.board.walls import Segment

FARTHEST_SIGHT = 1_000
"""Feet."""


@dataclass(frozen=True)
class Fog:
    on: bool = False
    sight: int | None = None
    """Feet. Without a limit, the party sees as far as the walls allow."""
    explored: Region = field(default_factory=Region)
    covered: Region = field(default_factory=Region)
    """Dark until the GM reveals it, even in plain sight."""
    seen_open: frozenset[Segment] = frozenset()
    """The doors that were open when the party last saw them."""
    map: str = ""
    """The key of the map that all this is of. What was explored on one says nothing of another."""


@dataclass(frozen=True)
class DoorSetting:
    """What the GM has made of a door at the table, in place of what the map says."""

    door: Segment
    locked: bool = False
    secret: bool = False
