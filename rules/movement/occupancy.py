"""Who can pass through whom, and who can stop where."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction

from rules.board.grid import Space, Square, around, nearness, outwards, shifted
from rules.board.size import Size
from rules.creature import Creature
from rules.scene import Scene

_SHARE = {Size.FINE: Fraction(1, 100), Size.DIMINUTIVE: Fraction(1, 25), Size.TINY: Fraction(1, 4)}
_SEARCH = 12
"""How many squares out to look for a free one on the same side of the walls."""


def blocker(scene: Scene, mover: Creature, at: Square, ignoring: Collection[str] = ()) -> Creature | None:
    """Someone at this position whom the mover cannot pass through."""
    for other in _there(scene, mover, at, ignoring):
        if (
            takes_room(mover, other)
            and mover.is_enemy_of(other)
            and not scene.ruleset.conventions.may_pass(mover, other)
        ):
            return other
    return None


def slows(scene: Scene, mover: Creature, at: Square, ignoring: Collection[str] = ()) -> bool:
    """Whether someone at this position makes it difficult ground."""
    is_hard = scene.ruleset.conventions.hard_to_pass
    return is_hard is not None and any(is_hard(mover, other) for other in _there(scene, mover, at, ignoring))


def occupant(scene: Scene, mover: Creature, at: Square, ignoring: Collection[str] = ()) -> Creature | None:
    """Someone at this position who leaves the mover no room to stop."""
    there = _there(scene, mover, at, ignoring)
    if not there:
        return None
    if mover.size <= Size.TINY:
        share, sharing = _share(mover), [other for other in there if _share(other)]
        return sharing[0] if share and sharing and share + sum(map(_share, sharing)) > 1 else None
    return next((other for other in there if takes_room(mover, other)), None)


def overfills(scene: Scene, arriving: Collection[Creature], at: Square, ignoring: Collection[str]) -> bool:
    """Whether tiny creatures that reach one square together are too many for it."""
    there = [other for other in scene.occupants.get(at, ()) if other.id not in ignoring]
    return any(map(_share, arriving)) and sum(map(_share, (*arriving, *there))) > 1


def takes_room(mover: Creature, other: Creature) -> bool:
    """Whether ``other`` keeps ``mover`` from stopping in its squares."""
    return mover.size > Size.TINY and other.size > Size.TINY and not other.helpless


def can_stop(scene: Scene, mover: Creature, at: Square, ignoring: Collection[str] = ()) -> bool:
    return not occupant(scene, mover, at, ignoring) and scene.ground.fits(Space(*at, mover.sheet.width))


def nearest_free(scene: Scene, mover: Creature, outside: Space | None = None) -> Square:
    """The nearest position where the mover can stop, on its own side of the walls if there is one nearby."""
    width = mover.sheet.width

    def is_free(at: Square) -> bool:
        return not (outside and outside.overlaps(Space(*at, width))) and can_stop(scene, mover, at)

    beyond_walls = None
    for radius in (2, _SEARCH + (outside.width if outside else 0)):
        for at in filter(is_free, around(mover.at, radius)):
            if scene.ground.has_line(mover.space, Space(*at, width)):
                return at
            beyond_walls = beyond_walls or at
    columns, rows = range(scene.terrain.columns - width + 1), range(scene.terrain.rows - width + 1)
    farther = filter(is_free, outwards(mover.at, columns, rows))
    return beyond_walls or next(farther, scene.terrain.clamp(mover.space))


def placed(scene: Scene, creature: Creature) -> Creature:
    """A newcomer, moved to the nearest free place on the map."""
    on_map = replace(creature, at=scene.terrain.clamp(creature.space))
    at = nearest_free(scene, on_map)
    if scene.fog.on and creature.playable and at != on_map.at:  # Beyond a wall, it would show the party what is there.
        at = within_walls(scene, on_map, on_map.at)
    return replace(on_map, at=at)


def within_walls(scene: Scene, creature: Creature, spot: Square) -> Square:
    """The nearest empty place that can be walked to. With none, a crowd is better than the next room."""
    crowded = None
    for space in _spaces_within_walls(scene, creature.sheet.width, spot):
        if not _there(scene, creature, (space.x, space.y), ()):
            return space.x, space.y
        crowded = crowded or space
    return scene.terrain.clamp(crowded or Space(*spot, creature.sheet.width))


def fits_within_walls(scene: Scene, width: int, spot: Square) -> bool:
    return any(_spaces_within_walls(scene, width, spot))


def _spaces_within_walls(scene: Scene, width: int, spot: Square) -> Iterator[Space]:
    reached, frontier = {spot}, deque([spot])
    while frontier:
        here = frontier.popleft()
        if scene.ground.fits(space := Space(*here, width)):
            yield space
        beside = {shifted(here, step) for step in scene.ground.steps(here, 1)} - reached
        reached |= beside
        frontier += sorted(beside, key=lambda square: nearness(spot, square))


def _there(scene: Scene, mover: Creature, at: Square, ignoring: Collection[str]) -> list[Creature]:
    width, occupants = mover.sheet.width, scene.occupants
    if width == 1 and at not in occupants:
        return []
    return [
        other
        for square in filter(occupants.__contains__, Space(*at, width).squares())
        for other in occupants[square]
        if other.id != mover.id and other.id not in ignoring and not share_a_space(scene, mover, other)
    ]


def share_a_space(scene: Scene, one: Creature, other: Creature) -> bool:
    return scene.ruleset.conventions.shared_spaces and other.id in scene.grapple_of(one)


def _share(creature: Creature) -> Fraction:
    """Its part of a square that it shares. A swarm, which fills whole squares, shares by no limit."""
    return _SHARE.get(creature.size, Fraction(0)) if creature.sheet.space_ft < 5 else Fraction(0)
