"""Whether an attacker has an ally on the far side of its target."""

from itertools import product

from rules.board.grid import Space, Square
from rules.creature import Creature
from rules.ruleset import ruleset_of
from rules.scene import Scene
from rules.sheet import Weapon

FLANKING = "flanking"
HOUSE_RULES = {FLANKING: "Allies on opposite sides of an enemy flank it"}
"""For a game to offer among its own."""


def flanks(scene: Scene, attacker: Creature, target: Creature, weapon: Weapon | None) -> bool:
    if FLANKING not in scene.house_rules or (weapon and weapon.range) or scene.carrier_of(target):
        return False
    x, y, width = target.space
    near = (
        each
        for each in scene
        if abs(each.at[0] - x) <= (far := each.sheet.extent + width) and abs(each.at[1] - y) <= far
    )
    return _presses(scene, attacker, target, weapon) and any(
        ally.id != attacker.id
        and ally.is_enemy_of(target)
        and not ally.is_enemy_of(attacker)
        and _opposite(attacker.space, ally.space, target.space)
        and _helps(scene, ally, target)
        for ally in near
    )


def _presses(scene: Scene, creature: Creature, target: Creature, weapon: Weapon | None) -> bool:
    return (
        not scene.carrier_of(creature)
        and scene.reach_of(creature, weapon) > 0
        and scene.reaches(creature, target, weapon)
    )


def _helps(scene: Scene, ally: Creature, target: Creature) -> bool:
    """An unseen ally is no help, or the bonus would give it away."""
    weapon = scene.ready_weapon(ally)
    return (
        weapon is not None
        and not (ally.incapacitated or ally.id in scene.unseen or target.is_hidden_from(ally))
        and _presses(scene, ally, target, weapon)
        and ruleset_of(scene).threatens(scene, ally, target)
    )


def _opposite(one: Space, other: Space, between: Space) -> bool:
    """Whether a line between the middles of two of their squares crosses opposite sides, corners included."""
    mirrored = Space(between.y, between.x, between.width)
    return any(
        _crosses(start, end, between) or _crosses(start[::-1], end[::-1], mirrored)
        for start, end in product(one.squares(), other.squares())
    )


def _crosses(start: Square, end: Square, space: Space) -> bool:
    """Its west and east sides. Lengths are in half squares, so that the middle of a square is a whole number."""
    (x1, y1), (x2, y2) = sorted((2 * x + 1, 2 * y + 1) for x, y in (start, end))
    west, east, north, south = (2 * each for each in (space.x, space.x + space.width, space.y, space.y + space.width))
    run = x2 - x1
    return (
        x1 < west
        and east < x2
        and all(north * run <= y1 * run + (y2 - y1) * (x - x1) <= south * run for x in (west, east))
    )
