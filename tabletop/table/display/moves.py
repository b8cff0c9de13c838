"""Routes as the map lights and previews them. The browser only draws these; it works nothing out."""

import json
from typing import Any, NamedTuple

from rules import Command, Creature, Scene, destinations
from rules.board.grid import Space, Square, offset, shifted
from rules.board.routes import Destinations, Route
from rules.questions import Question
from tabletop.table.cache import Cache
from tabletop.table.state.snapshot import Snapshot


class Search(NamedTuple):
    routes: Destinations
    lit: str
    """What ``lit_squares`` makes of them."""


class _Held(NamedTuple):
    id: str
    reach: int
    space: Space


_latest: Cache[tuple[object, Search]] = Cache(96)


def search(snapshot: Snapshot, command: Command) -> Search:
    """The rules give the very same routes until something that bears on them changes."""
    scene = snapshot.scene.known_to(snapshot.scene[command.actor])
    routes, mover = destinations(scene, command), scene[command.actor]
    explored = snapshot.scene.explored if mover.playable else None
    key = snapshot.campaign.pk, command.action, mover.id, command.mode
    rests_on = explored, _company(scene, mover, routes)
    last = _latest.find(key)
    if last and last[1].routes is routes and last[0] == rests_on:
        return _latest.keep(key, last)[1]
    lit = routes
    if explored is not None:
        # A way that doubles back through the dark, round the end of a half-seen wall, is seldom really there.
        likely = explored | scene.view_from(mover.space)
        lit = Destinations({at: cost for at, cost in routes.costs.items() if at in likely}, routes.__getitem__)
    return _latest.keep(key, (rests_on, Search(routes, lit_squares(scene, mover, lit))))[1]


def asked_for(question: Question) -> Destinations:
    return Destinations.of({route.steps[-1]: route for route in question.routes})


def lit_squares(scene: Scene, mover: Creature, routes: Destinations) -> str:
    """JSON. ``party`` lists all who move.

    Each of ``squares`` is its x and y, its feet, 1 if the way there provokes, and then whom the mover lets go of.
    Paths are left out, since a fast creature has thousands.
    """
    party, staying = _company(scene, mover, routes)
    squares: list[list[Any]] = [[*to, feet, int(provokes)] for to, (feet, provokes) in routes.costs.items()]
    for square in squares if staying else ():
        square.extend(_let_go(scene, Space(square[0], square[1], mover.sheet.width), staying))
    return json.dumps({"party": party, "squares": squares}, separators=(",", ":"))


def path(scene: Scene, mover: Creature, route: Route) -> dict[str, object]:
    """``company`` is where the others end up, in the order of ``party``."""
    arrivals = [_arrival(route, mover, *pair) for pair in _companions(scene, mover, route)]
    return {"steps": route.steps, "provoking": route.provoking, "company": arrivals}


def lets_go(scene: Scene, mover: Creature, route: Route) -> bool:
    staying = _held_in_place(scene, mover, _companions(scene, mover, route))
    return bool(_let_go(scene, Space(*route.steps[-1], mover.sheet.width), staying))


def _company(scene: Scene, mover: Creature, routes: Destinations) -> tuple[list[str], list[_Held]]:
    """The ids of all who move, and those whom the mover holds but leaves where they are."""
    companions = _companions(scene, mover, next(iter(routes.values()), Route(())))
    return [mover.id, *(each.id for each, _ in companions)], _held_in_place(scene, mover, companions)


def _companions(scene: Scene, mover: Creature, route: Route) -> list[tuple[Creature, Creature]]:
    """Everyone else who moves, each with the creature that carries it, or else with itself."""
    leaders = [mover, *(scene[each] for each in (*route.dragged, *route.towed))]
    return [(each, leader) for leader in leaders for each in (leader, *scene.carried_by(leader))][1:]


def _held_in_place(scene: Scene, mover: Creature, companions: list[tuple[Creature, Creature]]) -> list[_Held]:
    """A stretched grip is left out: it is out of reach already, so reach cannot tell which moves would end it."""
    moving = {each.id for each, _ in companions}
    staying = (grip for grip in scene.grips_by(mover) if grip.held not in moving and not grip.stretched)
    return [_Held(grip.held, scene.grip_reach(grip), scene.presence(scene[grip.held])) for grip in staying]


def _let_go(scene: Scene, there: Space, staying: list[_Held]) -> list[str]:
    return [each.id for each in staying if not scene.spans(each.reach, there, each.space)]


def _arrival(route: Route, mover: Creature, creature: Creature, leader: Creature) -> Square:
    dragged = route.dragged.get(leader.id)
    return shifted(creature.at, offset(leader.at, dragged[-1]) if dragged else offset(mover.at, route.steps[-1]))
