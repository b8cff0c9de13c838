"""The cheapest way to each square, for a creature and all who move with it."""

import heapq
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from rules.board.grid import Square, offset
from rules.board.routes import Cost, Destinations, Route
from rules.creature import Creature
from rules.movement.group import Formation, Gait, Group
from rules.scene import Scene

_MOST_WAYS = 8
"""Ways kept into one square that differ in formation or in whom they provoke. It bounds the search."""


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
    group = Group(scene, mover, gait)
    ends: dict[Square, _Way] = {}
    for way in _ways(group, goal):
        at = way.formation[0]
        if at != mover.at and at not in ends and goal in (None, at) and (end := _halted(group, way)):
            ends[at] = end
            if goal:
                break
    costs = {at: Cost(end.feet, bool(end.provoked)) for at, end in ends.items()}
    return Destinations(costs, lambda at: _route(gait, ends[at]))


def _ways(group: Group, goal: Square | None) -> Iterator[_Way]:
    """The best few ways into each square, best first, leaving out those that could not go on to ``goal``."""
    costs, most_feet, serials = _costs(group.scene, group.gait.toll), group.gait.feet, count(1)
    frontier = [_Way(0, 0, 0, 0, group.start)]
    # For each square, the ways with an even count of diagonals and those with an odd one, each in order.
    kept: dict[Square, tuple[list[_Way], list[_Way]]] = defaultdict(lambda: ([], []))
    kept[group.start[0]][0].extend(frontier)
    while frontier:
        way = heapq.heappop(frontier)
        at, odd = way.formation[0], way.diagonals % 2
        if way not in kept[at][odd]:
            continue
        yield way
        if way.feet + 5 > most_feet:
            continue
        threatened = group.threats_at(at)
        for to, diagonal, difficult in group.steps_from(at):
            feet, diagonals = way.feet + costs[diagonal and odd][difficult], way.diagonals + diagonal
            if feet + (_least_feet(to, goal) if goal else 0) > most_feet:
                continue
            threats = threatened and group.provoked_by(at, to)
            provoked = way.provoked | threats if threats else way.provoked
            rivals = kept[to][diagonals % 2]
            # Bringing the others along is the dear part, so it comes after the way has earned a place.
            if len(rivals) == _MOST_WAYS and rivals[-1][:3] <= (feet, len(provoked), diagonals):
                continue
            formation = group.after_step(way.formation, to)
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
    group, costs = Group(scene, mover, gait), _costs(scene, gait.toll)
    way = _Way(0, 0, 0, 0, group.start)
    for square in squares:
        at = way.formation[0]
        easy = {to: diagonal for to, diagonal, difficult in group.steps_from(at) if not difficult}
        formation = group.after_step(way.formation, square) if square in easy else None
        if formation is None:
            return None
        feet, threats = way.feet + costs[easy[square] and way.diagonals % 2][False], group.provoked_by(at, square)
        provoked = way.provoked | threats
        way = _Way(feet, len(provoked), way.diagonals + easy[square], 0, formation, provoked, bool(threats), way)
    end = _halted(group, way) if way.feet <= gait.feet else None
    return _route(gait, end) if end else None


def feet_along(scene: Scene, mover: Creature, squares: Iterable[Square], toll: int = 0) -> Iterator[int]:
    """The cost so far, after each step."""
    costs, at, feet, diagonals = _costs(scene, toll), mover.at, 0, 0
    for square in squares:
        step = offset(at, square)
        diagonal = 0 not in step
        feet += costs[diagonal and diagonals % 2][scene.ground.steps(at, mover.sheet.width).get(step, False)]
        at, diagonals = square, diagonals + diagonal
        yield feet


def feet_so_far(scene: Scene, mover: Creature, route: Route, steps: int) -> int:
    """What the start of a route really costs, on ground that whoever planned it may not have seen."""
    feet = max(feet_along(scene, mover, route.steps[:steps], route.toll), default=0)
    return max(feet, route.feet) if steps == len(route.steps) else feet


def _costs(scene: Scene, toll: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """Feet for a step, by whether it is a second diagonal, and then by whether the ground is difficult."""
    first = scene.feet((1, 1))
    second = scene.feet((2, 2)) - first
    return (first + toll, 2 * first + toll), (second + toll, 2 * second + toll)


def _least_feet(start: Square, end: Square) -> int:
    return 5 * max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def _outdoes(way: _Way, feet: int, provoked: frozenset[str], diagonals: int) -> bool:
    return way.feet < feet or (way.feet == feet and way.diagonals <= diagonals and way.provoked <= provoked)


def _halted(group: Group, way: _Way) -> _Way | None:
    """The way with everyone where they end up, unless the group cannot stop there."""
    end = group.halt(way.before.formation, way.formation) if way.before else None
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
        toll=gait.toll,
    )
