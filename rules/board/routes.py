"""A way across the map, and the set of them that a move offers."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.board.grid import Square


@dataclass(frozen=True)
class Route:
    steps: tuple[Square, ...]
    feet: int = 0
    dragged: Mapping[str, tuple[Square, ...]] = field(default_factory=dict)
    """Where each dragged creature is after each step."""
    towed: tuple[str, ...] = ()
    provoking: tuple[Square, ...] = ()
    """The positions that it provokes by leaving."""
    safe: bool = False
    """It provokes nothing, whoever is there."""
    toll: int = 0
    """The part of ``feet`` that each step adds for crawling or a burden."""


class Cost(NamedTuple):
    feet: int
    provokes: bool


class Destinations(Mapping[Square, Route]):
    """The squares that a move can end on. A route is put together only when it is looked up."""

    def __init__(self, costs: Mapping[Square, Cost], route_to: Callable[[Square], Route]) -> None:
        self.costs, self._route_to = costs, route_to

    @classmethod
    def of(cls, routes: Mapping[Square, Route]) -> "Destinations":
        if isinstance(routes, Destinations):
            return routes
        return cls({at: Cost(route.feet, bool(route.provoking)) for at, route in routes.items()}, routes.__getitem__)

    def __getitem__(self, at: Square) -> Route:
        return self._route_to(at)

    def __contains__(self, at: object) -> bool:
        return at in self.costs

    def __iter__(self) -> Iterator[Square]:
        return iter(self.costs)

    def __len__(self) -> int:
        return len(self.costs)
