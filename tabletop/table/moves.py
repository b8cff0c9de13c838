"""Routes as the map lights and previews them. The browser only draws these; it works nothing out."""

from collections.abc import Iterable

from rules import Creature, Scene
from rules.grid import Square, offset, shifted
from rules.routes import Route


def describe(scene: Scene, mover: Creature, routes: Iterable[Route]) -> dict[str, object]:
    """``party`` lists all who move. A route is its feet, its steps, where it provokes, and where the others end up."""
    routes = list(routes)
    dragged = [scene[each] for each in routes[0].dragged] if routes else []
    towed = [scene[each] for each in routes[0].towed] if routes else []
    leaders = [mover, *dragged, *towed]
    company = [(each, leader) for leader in leaders for each in (leader, *scene.carried_by(leader))][1:]
    return {
        "party": [mover.id, *(each.id for each, _ in company)],
        "routes": [
            [route.feet, route.steps, route.provoking, [_arrival(route, mover, *pair) for pair in company]]
            for route in routes
        ],
    }


def _arrival(route: Route, mover: Creature, creature: Creature, leader: Creature) -> Square:
    path = route.dragged.get(leader.id)
    return shifted(creature.at, offset(leader.at, path[-1]) if path else offset(mover.at, route.steps[-1]))
