"""Routes as the map lights and previews them. The browser only draws these; it works nothing out."""

from collections.abc import Iterable

from rules import Creature, Scene
from rules.grid import Space, Square, offset, shifted
from rules.routes import Route


def describe(scene: Scene, mover: Creature, routes: Iterable[Route]) -> dict[str, object]:
    """``party`` lists all who move.

    A route is its feet, its steps, where it provokes, where the others end up, and whom the mover lets go of.
    """
    routes = list(routes)
    company = _company(scene, mover, routes[0] if routes else Route(()))
    staying = _held_in_place(scene, mover, company)
    return {
        "party": [mover.id, *(each.id for each, _ in company)],
        "routes": [
            [
                route.feet,
                route.steps,
                route.provoking,
                [_arrival(route, mover, *pair) for pair in company],
                [each.id for each in staying if not _still_reaches(scene, mover, route, each)],
            ]
            for route in routes
        ],
    }


def lets_go(scene: Scene, mover: Creature, route: Route) -> bool:
    staying = _held_in_place(scene, mover, _company(scene, mover, route))
    return not all(_still_reaches(scene, mover, route, each) for each in staying)


def _company(scene: Scene, mover: Creature, route: Route) -> list[tuple[Creature, Creature]]:
    """Everyone else who moves, each with the creature that carries it, or else with itself."""
    leaders = [mover, *(scene[each] for each in (*route.dragged, *route.towed))]
    return [(each, leader) for leader in leaders for each in (leader, *scene.carried_by(leader))][1:]


def _held_in_place(scene: Scene, mover: Creature, company: list[tuple[Creature, Creature]]) -> list[Creature]:
    """A stretched grip is left out: it is out of reach already, so reach cannot tell which moves would end it."""
    moving = {each.id for each, _ in company}
    return [scene[grip.held] for grip in scene.grips_by(mover) if grip.held not in moving and not grip.stretched]


def _still_reaches(scene: Scene, mover: Creature, route: Route, other: Creature) -> bool:
    return scene.spans(mover.sheet.reach_ft, Space(*route.steps[-1], mover.sheet.width), scene.presence(other))


def _arrival(route: Route, mover: Creature, creature: Creature, leader: Creature) -> Square:
    path = route.dragged.get(leader.id)
    return shifted(creature.at, offset(leader.at, path[-1]) if path else offset(mover.at, route.steps[-1]))
