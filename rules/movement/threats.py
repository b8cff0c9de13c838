"""Who could make an opportunity attack on a creature, wherever it goes."""

from collections.abc import Collection

from rules.board.grid import Space, Square
from rules.conventions import LEAVING_REACH, MOVING
from rules.creature import Creature
from rules.ruleset import ruleset_of
from rules.scene import Scene

OPPORTUNITY_TAKEN = "opportunity taken"


class Threats:
    """The enemies of a mover that goes no farther than ``feet``, leaving out those in ``together``, who go with it."""

    def __init__(self, scene: Scene, mover: Creature, together: Collection[str] = (), feet: int = 0) -> None:
        self._scene, self._width = scene, scene.presence(mover).width
        self.enemies: list[tuple[str, int, Space]] = []
        """Each one's id, reach and space."""
        self._provoking = scene.ruleset.conventions.provoking
        self._known: dict[Square, frozenset[str]] = {}
        if scene.combat is None:
            return
        start = scene.presence(mover)
        riding = {rider.id for each in together for rider in scene.carried_by(scene[each])}
        for enemy in scene:
            space = scene.presence(enemy) if scene.carriers else enemy.space
            beyond_the_move = max(space.gap(start)) - feet // 5
            if beyond_the_move > enemy.sheet.extent or not enemy.is_enemy_of(mover):
                continue
            reach_ft = scene.reach_of(enemy, scene.ready_weapon(enemy))
            reach = reach_ft // 5
            near = beyond_the_move <= reach
            if near and enemy.id not in together and enemy.id not in riding and is_ready(scene, enemy, mover):
                self.enemies.append((enemy.id, reach_ft, space))

    def at(self, at: Square) -> frozenset[str]:
        """The ids of those that threaten the mover in this position."""
        if at not in self._known:
            (x, y), width, found = at, self._width, []
            for enemy, reach, space in self.enemies:
                before, after = width + reach // 5, space.width + reach // 5
                is_near = -before < x - space.x < after and -before < y - space.y < after
                if is_near and self._scene.spans(reach, space, Space(x, y, width)):
                    found.append(enemy)
            self._known[at] = frozenset(found)
        return self._known[at]

    def provoked_by(self, at: Square, to: Square) -> frozenset[str]:
        """The ids of those that may attack the mover as it takes this step."""
        if MOVING in self._provoking:
            return self.at(at)
        return self.at(at) - self.at(to) if LEAVING_REACH in self._provoking else frozenset()


def is_ready(scene: Scene, enemy: Creature, mover: Creature) -> bool:
    return (
        not enemy.incapacitated
        and enemy.id not in scene.bystanders
        and OPPORTUNITY_TAKEN not in enemy.marks
        and not mover.is_hidden_from(enemy)
        and scene.swallowers.keys().isdisjoint((enemy.id, mover.id))
        and ruleset_of(scene).threatens(scene, enemy, mover)
    )
