"""The shape of a sample campaign, and shorthand for drawing its maps."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

from rules import Terrain
from rules.board.grid import Square
from rules.board.walls import Segment
from rules.sheet import Sheet
from tabletop.campaigns.looks import Kind

LIGHT, NATURAL, TWO_HANDED = frozenset({"light"}), frozenset({"natural"}), frozenset({"two_handed"})


@dataclass(frozen=True)
class Token:
    name: str
    x: int
    y: int
    concealed: bool = False


@dataclass(frozen=True)
class Fight:
    name: str
    place: str
    terrain: Terrain
    tokens: tuple[Token, ...]
    advice: str
    """What the GM reads in the empty log."""
    fog: bool = False
    sight: int | None = None
    notes: str = ""

    def restaged(self, name: str, *tokens: Token, advice: str) -> "Fight":
        """Another fight in the same place."""
        return replace(self, name=name, tokens=tokens, advice=advice, notes="")


@dataclass(frozen=True)
class Sample:
    name: str
    game: str
    party: Mapping[str, Sheet]
    foes: Mapping[str, Sheet]
    fights: tuple[Fight, ...]
    kinds: Mapping[str, Kind]
    """Of the creatures that are not humanoid."""
    notes: Mapping[str, str] = field(default_factory=dict)


def line(*corners: Square) -> tuple[Segment, ...]:
    return tuple((*start, *end) for start, end in pairwise(corners))


def patch(x: int, y: int, columns: int, rows: int) -> frozenset[Square]:
    return frozenset(product(range(x, x + columns), range(y, y + rows)))
