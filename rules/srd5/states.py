"""Conditions, and those that follow from a creature's grips."""

from rules import creature as shared
from rules.creature import Creature
from rules.scene import SWALLOWED, Scene
from rules.specialities.riding import states as riding
from rules.specialities.stealth import states as stealth

RULES_2014 = "rules_2014"
GRAPPLED, RESTRAINED = "grappled", "restrained"
DODGING = "dodging"
CONDITIONS = (*shared.CONDITIONS, "blinded", "frightened", "invisible", "poisoned", RESTRAINED)


def is_restrained(scene: Scene, creature: Creature) -> bool:
    return creature.has(RESTRAINED) or any(grip.stage != GRAPPLED for grip in scene.grips_on(creature))


def is_blind(scene: Scene, creature: Creature) -> bool:
    return creature.has("blinded") or creature.id in scene.swallowers


def sees(scene: Scene, watcher: Creature, other: Creature) -> bool:
    return not (is_blind(scene, watcher) or other.has("invisible") or other.is_hidden_from(watcher))


def held_still(scene: Scene, creature: Creature) -> str:
    """The condition that makes its speed 0, if any does."""
    return RESTRAINED if is_restrained(scene, creature) else GRAPPLED if scene.grips_on(creature) else ""


def is_dodging(scene: Scene, creature: Creature) -> bool:
    return (
        DODGING in creature.marks
        and creature.speed() > 0
        and not (creature.incapacitated or held_still(scene, creature))
    )


def threatens(scene: Scene, creature: Creature, other: Creature) -> bool:
    """Anyone can strike unarmed."""
    return not creature.incapacitated and sees(scene, creature, other)


def states(scene: Scene, creature: Creature) -> list[str]:
    stages = {grip.stage for grip in scene.grips_on(creature)}
    tightest = [stage for stage in (SWALLOWED, RESTRAINED, GRAPPLED) if stage in stages][:1]
    held = [each for each in tightest if not creature.has(each)]
    return (
        held
        + stealth.states(scene, creature)
        + riding.states(scene, creature)
        + [DODGING] * is_dodging(scene, creature)
    )
