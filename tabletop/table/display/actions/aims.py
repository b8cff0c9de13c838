"""Where an area is aimed until its user taps a square: at those whom it is meant for, and clear of the others."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rules import Creature, Scene
from rules.abilities import Power
from rules.actions import aiming
from rules.board.grid import Square
from rules.board.region import Region
from rules.command import Attempt

_MOST_AIMS = 32
_MOST_SQUARES = 2500
"""In all the areas that are tried, so that a vast one gets fewer tries."""
_MOST_OTHERS = 4
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def is_meant_for(power: Power, user: Creature, creature: Creature) -> bool:
    return creature.is_enemy_of(user) == power.hostile


def first_aim(plain: Attempt, wanted: list[Creature], *, insists: bool, explored: Region | None) -> Square | None:
    """``wanted`` has the likeliest first. If the user ``insists`` on that one, every aim must catch it.

    The attempt's scene is the one that its user knows, so the aim tells nothing of anyone else.
    """
    if not wanted:
        return None
    scene, user, power, target = plain.scene, plain.actor, aiming.power_of(plain), wanted[0]

    def at(square: Square) -> Attempt:
        return Attempt(scene, replace(plain.command, to=square))

    def faults(square: Square) -> tuple[int, ...] | None:
        """The worst kind first. None if it will not do at all."""
        caught = [] if any(aiming.refusal(at(square))) else aiming.caught(at(square))
        hit, strays = [each for each in wanted if each in caught], {each.id for each in caught} - meant
        if not hit or (insists and hit[0] is not target):
            return None
        return len(strays), user.id in strays, hit[0] is not target, -len(hit)

    meant, straight = {each.id for each in scene if is_meant_for(power, user, each)}, _middle(scene, target)
    if (found := faults(straight)) and not found[0]:
        return straight
    others = [] if insists else [_middle(scene, each) for each in wanted[1 : 1 + _MOST_OTHERS]]
    squares = dict.fromkeys([straight, *others, *_around(scene, user, power, target)])
    known = (each for each in squares if explored is None or each in explored)
    most = min(_MOST_AIMS, _MOST_SQUARES // _size(power))
    judged = {square: found for square in islice(known, most) if (found := faults(square))}
    return min(judged, key=judged.__getitem__, default=straight)


def _around(scene: Scene, user: Creature, power: Power, target: Creature) -> Iterator[Square]:
    """Aims that leave the target at the area's edge, and then some that are less far out."""
    x, y, width = scene.presence(target)
    if power.shape != "burst":
        away = max(1, scene.distance(user, target) // 5)
        (x, y), steps = _middle(scene, target), dict.fromkeys((1, (away + 1) // 2, away))
        yield from ((x + dx * step, y + dy * step) for step in steps for dx, dy in _DIRECTIONS)
        return
    radius = power.length // 5
    diagonal = max(step for step in range(1, radius + 1) if scene.feet((step, step)) <= power.length)
    for straight, slant in ((radius, diagonal), ((radius + 1) // 2, (diagonal + 1) // 2), (1, 1)):
        for dx, dy in _DIRECTIONS:  # A burst is centred on a corner, so its first step is the target's own edge.
            out = (slant if dx and dy else straight) - 1
            offsets = {-1: -out, 0: width // 2, 1: width + out}
            yield x + offsets[dx], y + offsets[dy]


def _size(power: Power) -> int:
    """Roughly, in squares."""
    length = power.length // 5
    return {"burst": 3 * length * length, "cone": length * length}.get(power.shape, length)


def _middle(scene: Scene, creature: Creature) -> Square:
    x, y, width = scene.presence(creature)
    return x + width // 2, y + width // 2
