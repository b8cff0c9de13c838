"""Where a move may go, and why it may not."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.board.grid import Space, Square
from rules.board.routes import Destinations, Route
from rules.command import Attempt, Refusal, waivable
from rules.creature import Creature
from rules.movement import occupancy
from rules.movement.group import Gait
from rules.movement.search import find_routes

_WAIVED_FEET = 150
"""How much farther than its speed a move goes when the GM allows it anyway. It bounds the search."""


def walking_speed(creature: Creature, mode: str | None = None) -> int:
    """The prone can only crawl."""
    return min(creature.speed(mode), 5) if creature.has("prone") else creature.speed(mode)


def routes_for(attempt: Attempt, gait: Gait) -> Destinations:
    """Where a command can take its actor: only to its ``to``, if it has one."""
    if attempt.command.force and attempt.command.to:
        gait = replace(gait, feet=gait.feet + _WAIVED_FEET)
    return find_routes(attempt.scene, attempt.actor, gait, attempt.command.to)


def why_no_route(attempt: Attempt, to: Square, routes: Callable[[Attempt], Mapping[Square, Route]]) -> Refusal:
    scene, actor, command = attempt.scene, attempt.actor, attempt.command
    space = Space(*to, actor.sheet.width)
    if to == actor.at:
        return Refusal(f"{actor.name} is already there.")
    if not scene.terrain.contains(space):
        return Refusal("That is off the map.")
    if not scene.ground.fits(space):
        return Refusal(f"{actor.name} does not fit between the walls there.")
    if other := occupancy.occupant(scene, actor, to, scene.tangle_of(actor)):
        return Refusal(f"{other.name} is in the way.")
    if not command.force and to in routes(Attempt(scene, replace(command, force=True))):
        if routes(Attempt(scene, replace(command, to=None))):
            return waivable(f"{actor.name} cannot get there in one move.")
        return waivable(f"{actor.name} is too slow to get anywhere like this.")
    if scene.feet(Space(*actor.at).gap(Space(*to))) > _WAIVED_FEET:
        return Refusal(f"That is too far for {actor.name}.")
    return Refusal(f"{actor.name} has no way to get there.")
