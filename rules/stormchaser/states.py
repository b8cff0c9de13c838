"""What follows from a creature's grips."""

from rules.creature import Creature
from rules.scene import SWALLOWED, Scene
from rules.specialities.riding import states as riding
from rules.specialities.stealth import states as stealth

GRAPPLED, RESTRAINED = "grappled", "restrained"


def is_restrained(scene: Scene, creature: Creature) -> bool:
    return any(grip.stage == RESTRAINED for grip in scene.grips_on(creature))


def threatens(scene: Scene, creature: Creature, _other: Creature) -> bool:
    return not creature.incapacitated and not is_restrained(scene, creature)


def states(scene: Scene, creature: Creature) -> list[str]:
    if scene.swallower_of(creature):
        return [SWALLOWED]
    held = [RESTRAINED if is_restrained(scene, creature) else GRAPPLED] if scene.grips_on(creature) else []
    return held + stealth.states(scene, creature) + riding.states(scene, creature)
