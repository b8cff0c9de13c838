"""A route that was planned on what the party knows, held against what is really there."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rules.board.grid import Space, Square
from rules.board.region import Region
from rules.board.routes import Route
from rules.creature import Creature
from rules.movement.destinations import walking_speed
from rules.movement.search import feet_along
from rules.scene import Scene


def passable(scene: Scene, mover: Creature, route: Route) -> int:
    """How many steps can be made before an unseen wall, or unseen difficult ground, stops the move."""
    known = scene.known_to(mover).ground
    steps = len(route.steps)
    for member, path in ((mover, route.steps), *((scene[each], path) for each, path in route.dragged.items())):
        width = member.sheet.width
        for step, (here, there) in enumerate(pairwise((member.at, *path[:steps]))):
            if not scene.ground.can_follow(here, width, there) and known.can_follow(here, width, there):
                steps = step
                break
    most = route.feet if route.dragged else max(route.feet, walking_speed(mover))
    affordable = sum(feet <= most for feet in feet_along(scene, mover, route.steps[:steps]))
    return min(steps, max(1, affordable))


def first_sighting(scene: Scene, mover: Creature, steps: Sequence[Square]) -> int | None:
    """After how many steps it sees an enemy who is out of sight now, and is not yet in the fight."""
    enemies = [
        scene.presence(each)
        for each in map(scene.__getitem__, scene.unseen - scene.undetected)
        if each.is_enemy_of(mover) and not each.helpless and (scene.combat is None or each.id in scene.bystanders)
    ]
    views = _views(scene, mover, steps if enemies else ())
    return next((step for step, view in enumerate(views, 1) if any(map(view.touches, enemies))), None)


def seen_on_the_way(scene: Scene, mover: Creature, steps: Sequence[Square]) -> Region:
    seen = scene.view
    for view in _views(scene, mover, steps):
        seen |= view
    return seen


def _views(scene: Scene, mover: Creature, steps: Sequence[Square]) -> Iterable[Region]:
    return (scene.view_from(Space(*at, mover.sheet.width)) for at in steps)
