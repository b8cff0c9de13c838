"""Whether what has happened is too far off to change a creature's options, which then need not be listed again."""

from dataclasses import replace

from rules.creature import Creature
from rules.scene import Scene

_MARGIN = 1
"""Squares beyond a creature's reach, for a target that is pushed towards it."""


def is_remote(before: Scene, scene: Scene, actor: str, target: str | None) -> bool:
    """True only if ``options`` gives the same for both scenes. When in doubt, it is false."""
    if before is scene:
        return True
    if not scene.ruleset.conventions.local or _setting(before, actor) != _setting(scene, actor):
        return False
    if scene[actor].hidden_from or scene[actor].concealed:  # Watchers matter from afar.
        return False
    vicinity = _Vicinity(scene, [scene[each] for each in (actor, target) if each])
    for old, new in zip(before, scene, strict=True):
        if old is new or old == new:
            continue
        if vicinity.has(before, old) or vicinity.has(scene, new) or not _only_moved_or_hurt(old, new):
            return False
    return before.grips == scene.grips or vicinity.grips(before) == vicinity.grips(scene)


def nobody_stirred(before: Scene, scene: Scene) -> bool:
    """After a remote change, this means that routes are the same too. Grips bear on who threatens, in combat."""
    is_calm = scene.combat is None and before.carriers == scene.carriers
    return before is scene or (is_calm and before.creatures == scene.creatures)


def _setting(scene: Scene, actor: str) -> tuple[object, ...]:
    place = scene.terrain, scene.open_doors, scene.door_settings
    combat = scene.combat
    waits = combat and combat.active != actor and actor not in combat.secret_turns
    turn = combat.order if combat and waits else combat  # What others spend is nothing to one who waits.
    return scene.ruleset, scene.house_rules, place, turn, list(scene.creatures), scene.unseen


def _only_moved_or_hurt(old: Creature, new: Creature) -> bool:
    unchanged = replace(new, at=old.at, damage=old.damage, temporary_hp=old.temporary_hp)
    return old == unchanged and old.all_conditions == new.all_conditions


class _Vicinity:
    """Those who are tangled with these creatures or have put an effect on them, and the ground between them."""

    def __init__(self, scene: Scene, creatures: list[Creature]) -> None:
        tangled = {member for each in creatures for member in scene.tangle_of(each)}
        self._involved = tangled | {effect.source for each in creatures for effect in each.effects}
        spaces = [scene.presence(scene[each]) for each in tangled]
        self._box = [
            (min(each[axis] for each in spaces), max(each[axis] + each.width for each in spaces)) for axis in (0, 1)
        ]

    def has(self, scene: Scene, creature: Creature) -> bool:
        reach = max(scene.reach_of(creature, weapon) for weapon in (None, *creature.sheet.weapons))
        margin = max(1, reach // 5) + _MARGIN
        columns, rows = (range(start - margin, stop + margin) for start, stop in self._box)
        return creature.id in self._involved or scene.presence(creature).meets(columns, rows)

    def grips(self, scene: Scene) -> list[object]:
        return [
            grip for grip in scene.grips if self.has(scene, scene[grip.holder]) or self.has(scene, scene[grip.held])
        ]
