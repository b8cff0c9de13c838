"""Who could make an opportunity attack on a creature, wherever it goes."""

from collections.abc import Collection

from rules.creature import Creature
from rules.grid import Space, Square
from rules.scene import Scene

OPPORTUNITY_TAKEN = "opportunity taken"


class Threats:
    """The enemies of a mover that goes no farther than ``feet``, leaving out those in ``together``, who go with it."""

    def __init__(self, scene: Scene, mover: Creature, together: Collection[str] = (), feet: int = 0) -> None:
        self._scene, self._width = scene, scene.presence(mover).width
        self._known: dict[Square, frozenset[str]] = {}
        self._enemies: list[tuple[Creature, Space]] = []
        if scene.combat is None:
            return
        start = scene.presence(mover)
        riding = {rider.id for each in together for rider in scene.carried_by(scene[each])}
        for enemy in scene.enemies_of(mover):
            space = scene.presence(enemy)
            near = 5 * max(space.gap(start)) <= feet + enemy.sheet.reach_ft
            if near and enemy.id not in together and enemy.id not in riding and is_ready(scene, enemy, mover):
                self._enemies.append((enemy, space))

    def at(self, at: Square) -> frozenset[str]:
        """The ids of those that threaten the mover in this position."""
        if at not in self._known:
            there = Space(*at, self._width)
            self._known[at] = frozenset(
                enemy.id for enemy, space in self._enemies if self._scene.spans(enemy.sheet.reach_ft, space, there)
            )
        return self._known[at]


def is_ready(scene: Scene, enemy: Creature, mover: Creature) -> bool:
    return (
        not enemy.incapacitated
        and OPPORTUNITY_TAKEN not in enemy.marks
        and not mover.is_hidden_from(enemy)
        and scene.ruleset.threatens(scene, enemy, mover)
    )
