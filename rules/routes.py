"""The cheapest way to each square, for a creature and all who move with it."""

import heapq
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rules.creature import Creature
from rules.grid import Square
from rules.party import Formation, Gait, Party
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


class _Way(NamedTuple):
    """Ordered as routes are preferred: cheapest, then provoking least, then with the fewest diagonals."""

    feet: int
    provocations: int
    diagonals: int
    serial: int
    formation: Formation
    provoked: frozenset[str]
    before: "_Way | None"


def find_routes(scene: Scene, mover: Creature, gait: Gait, goal: Square | None = None) -> dict[Square, Route]:
    """A route to every square where the mover can stop, or only to ``goal``."""
    party = Party(scene, mover, gait)
    routes: dict[Square, Route] = {}
    kept: dict[tuple[Square, int], list[_Way]] = {}
    serials = count(1)
    frontier = [_Way(0, 0, 0, 0, party.start, frozenset(), None)]
    while frontier:
        way = heapq.heappop(frontier)
        at = way.formation[0]
        rivals = kept.setdefault((at, way.diagonals % 2), [])
        if len(rivals) == _MOST_WAYS or any(_outdoes(rival, way) for rival in rivals):
            continue
        rivals.append(way)
        if at != mover.at and at not in routes and goal in (None, at) and (route := _route(party, way)):
            routes[at] = route
            if goal:
                break
        if way.feet + 5 > gait.feet:
            continue
        provoked = way.provoked | party.threats_at(at)
        for formation, diagonal, difficult in party.steps_from(way.formation):
            feet = way.feet + party.cost(diagonal=diagonal, difficult=difficult, diagonals=way.diagonals)
            to, diagonals = formation[0], way.diagonals + diagonal
            still = 5 * max(abs(goal[0] - to[0]), abs(goal[1] - to[1])) if goal else 0
            settled = kept.get((to, diagonals % 2))
            if feet + still <= gait.feet and not (
                settled and settled[0].formation == formation and settled[0].feet < feet
            ):
                heapq.heappush(frontier, _Way(feet, len(provoked), diagonals, next(serials), formation, provoked, way))
    return routes


def straight_route(scene: Scene, mover: Creature, gait: Gait, squares: Iterable[Square]) -> Route | None:
    """The route over exactly these squares, unless something blocks it, slows it or puts it beyond the gait."""
    party = Party(scene, mover, gait)
    way = _Way(0, 0, 0, 0, party.start, frozenset(), None)
    for square in squares:
        step = next((step for step in party.steps_from(way.formation) if step.formation[0] == square), None)
        if step is None or step.difficult:
            return None
        feet = way.feet + party.cost(diagonal=step.diagonal, difficult=False, diagonals=way.diagonals)
        way = way._replace(feet=feet, diagonals=way.diagonals + step.diagonal, formation=step.formation, before=way)
    return _route(party, way) if way.feet <= gait.feet else None


def _outdoes(rival: _Way, way: _Way) -> bool:
    return rival.formation == way.formation and (
        rival.feet < way.feet or (rival.provoked <= way.provoked and rival.diagonals <= way.diagonals)
    )


def _route(party: Party, last: _Way) -> Route | None:
    """None if the party cannot stop there."""
    way = last.before
    end = way and party.halt(way.formation, last.formation)
    if not end:
        return None
    formations = [end]
    while way:
        formations.append(way.formation)
        way = way.before
    own, *others = zip(*reversed(formations), strict=True)
    return Route(
        steps=own[1:],
        feet=last.feet,
        dragged={creature.id: path[1:] for creature, path in zip(party.gait.dragged, others, strict=True)},
        towed=tuple(creature.id for creature in party.gait.towed),
        provoking=tuple(at for at in own[:-1] if party.threats_at(at)),
        safe=not party.gait.provokes,
    )
