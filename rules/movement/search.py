"""The cheapest way to each square, for a creature and all who move with it."""

import heapq
from bisect import insort
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple
from weakref import ref

from rules.board.grid import Square, offset
from rules.board.routes import Cost, Destinations, Route
from rules.creature import Creature
from rules.movement.group import Formation, Gait, Group
from rules.scene import Scene

_MOST_WAYS = 8
"""Ways kept into one square that differ in formation or in whom they provoke. It bounds the search."""
_SHORT_FEET = 60
"""Up to this, it costs little to try other formations for every square."""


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


_Goals = Mapping[Square, int]
"""The most feet that a way to each is worth."""


def find_routes(scene: Scene, mover: Creature, gait: Gait, goal: Square | None = None) -> Destinations:
    """Every square where the mover can stop, cheapest first, or only ``goal``."""
    group = Group(scene, mover, gait)
    if goal:
        return _search(group, {goal: gait.feet})
    last, bearing = _last_search(ref(scene.ground), mover.id, gait.feet), group.bearing()
    for known, routes in last:
        if known == bearing:
            return routes
    last[:] = [(bearing, routes := _search(group, None))]
    return routes


@lru_cache(maxsize=96)
def _last_search(*_key: Hashable) -> list[tuple[object, Destinations]]:
    """A place to keep it, so that what happens elsewhere on the map costs no new one."""
    return []


def _search(group: Group, goals: _Goals | None) -> Destinations:
    """One formation in each square nearly always does. Others are tried only if someone could not follow."""
    gait, ends = group.gait, _ends(group, goals, formations=False)
    if group.snagged and gait.feet <= _SHORT_FEET:
        ends = _ends(group, goals, formations=True)
    elif group.snagged:
        alone = _ends(group.without_followers(), goals, formations=False)
        missed = {at: gait.feet for at in alone if at not in ends}
        dearer = {at: end.feet for at, end in ends.items() if at in alone and alone[at][:3] < end[:3]}
        ends |= _ends(group, missed | dearer, formations=True)
        ends = dict(sorted(ends.items(), key=lambda each: each[1][:3]))
    costs = {at: Cost(end.feet, bool(end.provoked)) for at, end in ends.items()}
    return Destinations(costs, lambda at: _route(gait, ends[at]))


def _ends(group: Group, goals: _Goals | None, *, formations: bool) -> dict[Square, _Way]:
    ends: dict[Square, _Way] = {}
    for way in _ways(group, goals, formations=formations):
        at = way.formation[0]
        if at not in ends and at != group.start[0] and (goals is None or at in goals) and (end := _halted(group, way)):
            ends[at] = end
            if goals and len(ends) == len(goals):
                break
    return ends


def _ways(group: Group, goals: _Goals | None, *, formations: bool) -> Iterator[_Way]:
    """The best few ways into each square, best first, leaving out those that could not go on to a goal.

    With ``formations``, a way is outdone only by one that leaves the others in the same places.
    """
    costs, most_feet, serials = _costs(group.scene, group.gait.toll), group.gait.feet, count(1)
    frontier = [_Way(0, 0, 0, 0, group.start)]
    # For each square, the ways with an even count of diagonals and those with an odd one, each in order.
    kept: dict[Square, tuple[list[_Way], list[_Way]]] = defaultdict(lambda: ([], []))
    kept[group.start[0]][0].extend(frontier)

    @cache
    def most_feet_to(at: Square) -> int:
        return max((feet - _least_feet(at, goal) for goal, feet in (goals or {}).items()), default=0)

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
            if feet > (most_feet if goals is None else most_feet_to(to)):
                continue
            evens, rivals = kept[to][0], kept[to][diagonals % 2]
            # Bringing the others along is the dear part, so it comes after the way has earned a place.
            if rivals and rivals[0].feet < feet and not formations:
                continue
            threats = threatened and group.provoked_by(at, to)
            provoked = way.provoked | threats if threats else way.provoked
            if len(rivals) == _MOST_WAYS and rivals[-1][:3] <= (feet, len(provoked), diagonals):
                continue
            # An even count is never the worse one to go on from, so such ways can outdo odd ones too.
            contenders = rivals if rivals is evens else evens + rivals
            better = [each.formation for each in contenders if _outdoes(each, feet, provoked, diagonals)]
            if better and not formations:
                continue
            formation = group.after_step(way.formation, to)
            if formation and formation not in better:
                new = _Way(feet, len(provoked), diagonals, next(serials), formation, provoked, bool(threats), way)
                _keep(new, rivals, formations=formations)
                heapq.heappush(frontier, new)


def _keep(new: _Way, rivals: list[_Way], *, formations: bool) -> None:
    rivals[:] = [
        each
        for each in rivals
        if (formations and each.formation != new.formation)
        or not _outdoes(new, each.feet, each.provoked, each.diagonals)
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
