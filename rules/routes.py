"""The cheapest way to each square, for a creature and all who move with it."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping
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
    convoy, costs = Convoy(scene, mover, gait), _costs(scene)
    routes: dict[Square, Route] = {}
    taken: Counter[tuple[Square, int]] = Counter()
    serials = count(1)
    frontier = [_Way(0, 0, 0, 0, convoy.start, frozenset(), None)]
    # The ways into each formation that none outdoes, for an even and for an odd count of diagonals.
    found = {(convoy.start, 0): frontier.copy()}
    while frontier:
        way = heapq.heappop(frontier)
        at, odd = way.formation[0], way.diagonals % 2
        if taken[at, odd] == _MOST_WAYS or way not in found[way.formation, odd]:
            continue
        taken[at, odd] += 1
        if at != mover.at and at not in routes and goal in (None, at) and (route := _route(convoy, way)):
            routes[at] = route
            if goal:
                break
        if way.feet + 5 > gait.feet:
            continue
        provoked = way.provoked | convoy.threats_at(at)
        for formation, diagonal, difficult in convoy.steps_from(way.formation):
            feet, diagonals = way.feet + costs[diagonal and odd][difficult], way.diagonals + diagonal
            if feet + (_least_feet(formation[0], goal) if goal else 0) > gait.feet:
                continue
            rivals = found.setdefault((formation, diagonals % 2), [])
            # An even count is never the worse one to go on from, so such ways can outdo odd ones too.
            for rival in (*found.get((formation, 0), ()), *rivals) if diagonals % 2 else rivals:
                if _outdoes(rival, feet, provoked, diagonals):
                    break
            else:
                new = _Way(feet, len(provoked), diagonals, next(serials), formation, provoked, way)
                rivals[:] = [each for each in rivals if not _outdoes(new, each.feet, each.provoked, each.diagonals)]
                rivals.append(new)
                heapq.heappush(frontier, new)
    return routes


def straight_route(scene: Scene, mover: Creature, gait: Gait, squares: Iterable[Square]) -> Route | None:
    """The route over exactly these squares, unless something blocks it, slows it or puts it beyond the gait."""
    convoy, costs = Convoy(scene, mover, gait), _costs(scene)
    way = _Way(0, 0, 0, 0, convoy.start, frozenset(), None)
    for square in squares:
        steps = convoy.steps_from(way.formation)
        easy = [(after, diagonal) for after, diagonal, difficult in steps if after[0] == square and not difficult]
        if not easy:
            return None
        formation, diagonal = easy[0]
        feet = way.feet + costs[diagonal and way.diagonals % 2][False]
        provoked = way.provoked | convoy.threats_at(way.formation[0])
        way = _Way(feet, len(provoked), way.diagonals + diagonal, 0, formation, provoked, way)
    return _route(convoy, way) if way.feet <= gait.feet else None


def _costs(scene: Scene) -> tuple[tuple[int, int], tuple[int, int]]:
    """Feet for a step, by whether it is a second diagonal, and then by whether the ground is difficult."""
    return (5, 10), (5, 10) if "equal_diagonals" in scene.house_rules else (10, 20)


def _least_feet(start: Square, end: Square) -> int:
    return 5 * max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def _outdoes(way: _Way, feet: int, provoked: frozenset[str], diagonals: int) -> bool:
    return way.feet < feet or (way.feet == feet and way.diagonals <= diagonals and way.provoked <= provoked)


def _route(convoy: Convoy, last: _Way) -> Route | None:
    """None if the convoy cannot stop there."""
    way = last.before
    end = way and convoy.halt(way.formation, last.formation)
    if not end:
        return None
    formations = [end]
    while way:
        formations.append(way.formation)
        way = way.before
    own, *others = zip(*formations[::-1], strict=True)
    return Route(
        steps=own[1:],
        feet=last.feet,
        dragged={creature.id: path[1:] for creature, path in zip(convoy.gait.dragged, others, strict=True)},
        towed=tuple(creature.id for creature in convoy.gait.towed),
        provoking=tuple(filter(convoy.threats_at, own[:-1])) if last.provoked else (),
        safe=not convoy.gait.provokes,
    )
