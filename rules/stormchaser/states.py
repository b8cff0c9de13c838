"""What follows from a creature's grips."""

from rules.creature import Creature
from rules.scene import SWALLOWED, Scene

GRAPPLED, RESTRAINED = "grappled", "restrained"
STEALTH, GAG, CHOKE, DRAG = "stealth", "gag", "choke", "drag"


def is_restrained(scene: Scene, creature: Creature) -> bool:
    return any(grip.stage == RESTRAINED for grip in scene.grips_on(creature))


def is_gagged(scene: Scene, creature: Creature) -> bool:
    return any(grip.extras & {GAG, CHOKE} for grip in scene.grips_on(creature))


def is_suffocating(scene: Scene, creature: Creature) -> bool:
    return any(CHOKE in grip.extras for grip in scene.grips_on(creature))


def is_silent(scene: Scene, creature: Creature) -> bool:
    """Unable to speak."""
    return creature.helpless or is_gagged(scene, creature)


def threatens(scene: Scene, creature: Creature, _other: Creature) -> bool:
    return not creature.incapacitated and not is_restrained(scene, creature)


def states(scene: Scene, creature: Creature) -> list[str]:
    if scene.swallower_of(creature):
        return [SWALLOWED]
    if not scene.grips_on(creature):
        return []
    return [
        RESTRAINED if is_restrained(scene, creature) else GRAPPLED,
        *(["gagged"] if is_gagged(scene, creature) else []),
        *(["suffocating"] if is_suffocating(scene, creature) else []),
    ]
