"""Routes as the map lights and previews them. The browser only draws these; it works nothing out."""

import json
from typing import NamedTuple

from rules import Command, Creature, Grip, Scene, destinations
from rules.board.grid import Space, Square, offset, shifted
from rules.board.routes import Destinations, Route
from rules.questions import Question
from tabletop.table.cache import Cache
from tabletop.table.state.snapshot import Snapshot


class Search(NamedTuple):
    routes: Destinations
    lit: str
    """What ``lit_squares`` makes of them."""


# The GM and the player whose turn it is ask for the same routes at the same moment, and again for each path.
_searches: Cache[Search] = Cache(32)


def search(snapshot: Snapshot, command: Command) -> Search:
    def find() -> Search:
        scene = snapshot.scene.known_to(snapshot.scene[command.actor])
        routes = destinations(scene, command)
        mover, explored = scene[command.actor], snapshot.scene.explored
        if explored is None or not mover.playable:
            return Search(routes, lit_squares(scene, mover, routes))
        # A way that doubles back through the dark, round the end of a half-seen wall, is seldom really there.
        likely = explored | scene.view_from(mover.space)
        lit = Destinations({at: cost for at, cost in routes.costs.items() if at in likely}, routes.__getitem__)
        return Search(routes, lit_squares(scene, mover, lit))

    return _searches.once((snapshot.cache_key, command), find)


def asked_for(question: Question) -> Destinations:
    return Destinations.of({route.steps[-1]: route for route in question.routes})


def lit_squares(scene: Scene, mover: Creature, routes: Destinations) -> str:
    """JSON. ``party`` lists all who move.

    Each of ``squares`` is its x and y, its feet, 1 if the way there provokes, and then whom the mover lets go of.
    Paths are left out, since a fast creature has thousands.
    """
    companions = _companions(scene, mover, next(iter(routes.values()), Route(())))
    staying = _held_in_place(scene, mover, companions)
    squares = [
        [*to, feet, int(provokes), *_let_go(scene, mover, to, staying)] for to, (feet, provokes) in routes.costs.items()
    ]
    party = [mover.id, *(each.id for each, _ in companions)]
    return json.dumps({"party": party, "squares": squares}, separators=(",", ":"))


def path(scene: Scene, mover: Creature, route: Route) -> dict[str, object]:
    """``company`` is where the others end up, in the order of ``party``."""
    arrivals = [_arrival(route, mover, *pair) for pair in _companions(scene, mover, route)]
    return {"steps": route.steps, "provoking": route.provoking, "company": arrivals}


def lets_go(scene: Scene, mover: Creature, route: Route) -> bool:
    return bool(_let_go(scene, mover, route.steps[-1], _held_in_place(scene, mover, _companions(scene, mover, route))))


def _companions(scene: Scene, mover: Creature, route: Route) -> list[tuple[Creature, Creature]]:
    """Everyone else who moves, each with the creature that carries it, or else with itself."""
    leaders = [mover, *(scene[each] for each in (*route.dragged, *route.towed))]
    return [(each, leader) for leader in leaders for each in (leader, *scene.carried_by(leader))][1:]


def _held_in_place(scene: Scene, mover: Creature, companions: list[tuple[Creature, Creature]]) -> list[Grip]:
    """A stretched grip is left out: it is out of reach already, so reach cannot tell which moves would end it."""
    moving = {each.id for each, _ in companions}
    return [grip for grip in scene.grips_by(mover) if grip.held not in moving and not grip.stretched]


def _let_go(scene: Scene, mover: Creature, to: Square, staying: list[Grip]) -> list[str]:
    there = Space(*to, mover.sheet.width)
    return [
        each.held
        for each in staying
        if not scene.spans(scene.grip_reach(each), there, scene.presence(scene[each.held]))
    ]


def _arrival(route: Route, mover: Creature, creature: Creature, leader: Creature) -> Square:
    dragged = route.dragged.get(leader.id)
    return shifted(creature.at, offset(leader.at, dragged[-1]) if dragged else offset(mover.at, route.steps[-1]))
