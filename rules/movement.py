"""Following a route: what it provokes, where it really ends, and who comes along."""

from dataclasses import replace

from rules import crowd
from rules.command import Attempt, Refusal, waivable
from rules.convoy import Gait
from rules.creature import Creature
from rules.grid import Space, Square
from rules.opportunity import provoke
from rules.play import Play
from rules.questions import Question
from rules.routes import Route, find_routes
from rules.scene import Scene
from rules.threats import Threats

STAY = "stay"
_WAIVED_FEET = 150
"""How much farther than its speed a move goes when the GM allows it anyway. It bounds the search."""


def walking_speed(creature: Creature, mode: str | None = None) -> int:
    """The prone can only crawl."""
    return min(creature.speed(mode), 5) if creature.has("prone") else creature.speed(mode)


def routes_for(attempt: Attempt, gait: Gait) -> dict[Square, Route]:
    """Where a command can take its actor: only to its ``to``, if it has one."""
    if attempt.command.force and attempt.command.to:
        gait = replace(gait, feet=gait.feet + _WAIVED_FEET)
    return find_routes(attempt.scene, attempt.actor, gait, attempt.command.to)


def why_no_route(attempt: Attempt, to: Square) -> Refusal:
    scene, actor = attempt.scene, attempt.actor
    space = Space(*to, actor.sheet.width)
    if to == actor.at:
        return Refusal(f"{actor.name} is already there.")
    if not scene.terrain.contains(space):
        return Refusal("That is off the map.")
    if not scene.ground.fits(space):
        return Refusal(f"{actor.name} does not fit between the walls there.")
    if other := crowd.occupant(scene, actor, to, scene.tangle_of(actor)):
        return Refusal(f"{other.name} is in the way.")
    if attempt.command.force:
        return Refusal(f"{actor.name} has no way to get there.")
    return waivable(f"{actor.name} cannot get there in one move.")


def ask_where(play: Play, mover: Creature, gait: Gait) -> Route | None:
    """Let a creature that has won a move say where it goes, if anywhere."""
    known = play.scene.known_to(mover)
    routes = {f"{x},{y}": route for (x, y), route in find_routes(known, known[mover.id], gait).items()}
    choices = {STAY: "Stay here"} | {square: square for square in routes}
    prompt = f"{mover.name} may move up to {gait.feet} ft. Where to?"
    return routes.get(play.choose(Question("to", mover.id, prompt, choices, STAY, routes=tuple(routes.values()))))


def provoke_along(play: Play, route: Route) -> bool:
    """The attacks on the actor come before it moves. Returns whether it can still move."""
    if route.safe:
        return True
    mover = play.actor
    threats = Threats(play.scene, mover, _convoy(mover, route), 5 * len(route.steps))
    left = (mover.at, *route.steps)[: _how_far(play.scene, mover, route)[0]]
    return provoke(play, mover, {enemy for at in left for enemy in threats.at(at)}, "moving")


def travel(play: Play, route: Route, verb: str, rule: str, pace: str = "") -> tuple[Square, ...]:
    """Move the actor and those it drags. Returns the steps made, which fall short if the route was planned blind."""
    mover = play.actor
    made, obstacle = _how_far(play.scene, mover, route)
    dragged = [play.scene[each] for each in route.dragged]
    if made:
        play.put(mover, route.steps[made - 1])
        for creature in dragged:
            play.put(creature, route.dragged[creature.id][made - 1])
    company = [word for creature in (*dragged, *play.scene.riders_of(mover)) for word in ("and", creature)][1:]
    how_far = "and stops short" if obstacle else f"{route.feet} ft"
    play.record(mover, verb, how_far, "with" if company else "", *company, pace and f", {pace}", rule=rule)
    if obstacle:
        play.record(obstacle, "is in the way of", mover, rule="walking")
    return route.steps[:made]


def _convoy(mover: Creature, route: Route) -> set[str]:
    return {mover.id, *route.dragged, *route.towed}


def _how_far(scene: Scene, mover: Creature, route: Route) -> tuple[int, Creature | None]:
    """How many steps can really be made, and who cuts the route short: a concealed creature, or a rider just thrown."""
    together = _convoy(mover, route)
    paths = [(mover, route.steps), *((scene[each], path) for each, path in route.dragged.items())]
    made, obstacle = 0, None
    for step in range(len(route.steps)):
        for member, path in paths:
            if blocker := crowd.blocker(scene, member, path[step], together):
                return made, blocker
        occupants = (crowd.occupant(scene, member, path[step], together) for member, path in paths)
        obstacle = next(filter(None, occupants), None)
        if obstacle is None:
            made = step + 1
    return made, obstacle
