"""The cheapest way to each square, for a creature and all who move with it."""

import heapq
from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rules.convoy import Convoy, Formation, Gait
from rules.creature import Creature
from rules.grid import Square
from rules.scene import Scene

_MOST_WAYS = 8
"""Ways kept into one square that differ in formation or in whom they provoke. It bounds the search."""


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


class _Way(NamedTuple):
    """Ordered as routes are preferred: cheapest, then provoking least, then with the fewest diagonals."""

    feet: int
    provocations: int
    diagonals: int
    serial: int
    formation: Formation
    provoked: frozenset[str] = frozenset()
    last_step_provokes: bool = False
    before: "_Way | None" = None


def find_routes(scene: Scene, mover: Creature, gait: Gait, goal: Square | None = None) -> Destinations:
    """Every square where the mover can stop, cheapest first, or only ``goal``."""
    convoy = Convoy(scene, mover, gait)
    ends: dict[Square, _Way] = {}
    for way in _ways(convoy, goal):
        at = way.formation[0]
        if at != mover.at and at not in ends and goal in (None, at) and (end := _halted(convoy, way)):
            ends[at] = end
            if goal:
                break
    costs = {at: Cost(end.feet, bool(end.provoked)) for at, end in ends.items()}
    return Destinations(costs, lambda at: _route(gait, ends[at]))


def _ways(convoy: Convoy, goal: Square | None) -> Iterator[_Way]:
    """The best few ways into each square, best first, leaving out those that could not go on to ``goal``."""
    costs, most_feet, serials = _costs(convoy.scene), convoy.gait.feet, count(1)
    frontier = [_Way(0, 0, 0, 0, convoy.start)]
    # For each square, the ways with an even count of diagonals and those with an odd one, each in order.
    kept: dict[Square, tuple[list[_Way], list[_Way]]] = defaultdict(lambda: ([], []))
    kept[convoy.start[0]][0].extend(frontier)
    while frontier:
        way = heapq.heappop(frontier)
        at, odd = way.formation[0], way.diagonals % 2
        if way not in kept[at][odd]:
            continue
        yield way
        if way.feet + 5 > most_feet:
            continue
        threats = convoy.threats_at(at)
        provoked = way.provoked | threats if threats else way.provoked
        for to, diagonal, difficult in convoy.steps_from(at):
            feet, diagonals = way.feet + costs[diagonal and odd][difficult], way.diagonals + diagonal
            if feet + (_least_feet(to, goal) if goal else 0) > most_feet:
                continue
            rivals = kept[to][diagonals % 2]
            # Bringing the others along is the dear part, so it comes after the way has earned a place.
            if len(rivals) == _MOST_WAYS and rivals[-1][:3] <= (feet, len(provoked), diagonals):
                continue
            formation = convoy.after_step(way.formation, to)
            if formation is None:
                continue
            # An even count is never the worse one to go on from, so such ways can outdo odd ones too.
            for rival in (*kept[to][0], *rivals) if diagonals % 2 else rivals:
                if rival.formation == formation and _outdoes(rival, feet, provoked, diagonals):
                    break
            else:
                new = _Way(feet, len(provoked), diagonals, next(serials), formation, provoked, bool(threats), way)
                _keep(new, rivals)
                heapq.heappush(frontier, new)


def _keep(new: _Way, rivals: list[_Way]) -> None:
    rivals[:] = [
        each
        for each in rivals
        if each.formation != new.formation or not _outdoes(new, each.feet, each.provoked, each.diagonals)
    ]
    insort(rivals, new)
    del rivals[_MOST_WAYS:]


def straight_route(scene: Scene, mover: Creature, gait: Gait, squares: Iterable[Square]) -> Route | None:
    """The route over exactly these squares, unless something blocks it, slows it or puts it beyond the gait."""
    convoy, costs = Convoy(scene, mover, gait), _costs(scene)
    way = _Way(0, 0, 0, 0, convoy.start)
    for square in squares:
        at = way.formation[0]
        easy = {to: diagonal for to, diagonal, difficult in convoy.steps_from(at) if not difficult}
        formation = convoy.after_step(way.formation, square) if square in easy else None
        if formation is None:
            return None
        feet, threats = way.feet + costs[easy[square] and way.diagonals % 2][False], convoy.threats_at(at)
        provoked = way.provoked | threats
        way = _Way(feet, len(provoked), way.diagonals + easy[square], 0, formation, provoked, bool(threats), way)
    end = _halted(convoy, way) if way.feet <= gait.feet else None
    return _route(gait, end) if end else None


def _costs(scene: Scene) -> tuple[tuple[int, int], tuple[int, int]]:
    """Feet for a step, by whether it is a second diagonal, and then by whether the ground is difficult."""
    return (5, 10), (5, 10) if "equal_diagonals" in scene.house_rules else (10, 20)


def _least_feet(start: Square, end: Square) -> int:
    return 5 * max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def _outdoes(way: _Way, feet: int, provoked: frozenset[str], diagonals: int) -> bool:
    return way.feet < feet or (way.feet == feet and way.diagonals <= diagonals and way.provoked <= provoked)


def _halted(convoy: Convoy, way: _Way) -> _Way | None:
    """The way with everyone where they end up, unless the convoy cannot stop there."""
    end = convoy.halt(way.before.formation, way.formation) if way.before else None
    return None if end is None else way if end == way.formation else way._replace(formation=end)


def _route(gait: Gait, end: _Way) -> Route:
    ways = [end]
    while before := ways[-1].before:
        ways.append(before)
    ways.reverse()
    own, *others = zip(*(way.formation for way in ways), strict=True)
    return Route(
        steps=own[1:],
        feet=end.feet,
        dragged={creature.id: path[1:] for creature, path in zip(gait.dragged, others, strict=True)},
        towed=tuple(creature.id for creature in gait.towed),
        provoking=tuple(at for at, way in zip(own[:-1], ways[1:], strict=True) if way.last_step_provokes),
        safe=not gait.provokes,
    )
