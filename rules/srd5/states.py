"""Conditions, and those that follow from a creature's grips."""

from rules import creature as shared
from rules.board.size import Size
from rules.creature import Creature
from rules.play import Play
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


def feared_by(scene: Scene, creature: Creature) -> list[Creature]:
    sources = {each.source for each in creature.effects if each.effect.condition == "frightened"}
    return [each for each in scene if each.id in sources - {creature.id} and not each.has("dead")]


def held_still(scene: Scene, creature: Creature) -> str:
    """The condition that makes its speed 0, if any does."""
    return RESTRAINED if is_restrained(scene, creature) else GRAPPLED if scene.grips_on(creature) else ""


def is_burdened(scene: Scene, walker: Creature) -> bool:
    def is_light(victim: Creature) -> bool:
        return walker.size - victim.size >= 2 or (victim.size <= Size.TINY and RULES_2014 not in scene.house_rules)

    grips = scene.grips_on_victims(walker)
    return any(not (stealth.DRAG in grip.extras or is_light(scene[grip.held])) for grip in grips)


def speed(scene: Scene, creature: Creature, mode: str | None = None) -> int:
    if held_still(scene, creature):
        return 0
    is_halved = RULES_2014 in scene.house_rules and is_burdened(scene, creature)
    return creature.speed(mode) // (2 if is_halved else 1)


def is_dodging(scene: Scene, creature: Creature) -> bool:
    return DODGING in creature.marks and speed(scene, creature) > 0 and not creature.incapacitated


def react(play: Play) -> None:
    """A dodge that is lost stays lost, and nobody holds up the unconscious."""
    for creature in play.scene:
        if DODGING in creature.marks and not is_dodging(play.scene, creature):
            play.change(creature, marks=creature.marks - {DODGING})
        if creature.has("unconscious") and not creature.has("prone"):
            play.give(creature, "prone")


def threatens(scene: Scene, creature: Creature, other: Creature) -> bool:
    """Anyone can strike unarmed."""
    return not creature.incapacitated and sees(scene, creature, other)


def states(scene: Scene, creature: Creature) -> list[str]:
    stages = {grip.stage for grip in scene.grips_on(creature)}
    tightest = [stage for stage in (SWALLOWED, RESTRAINED, GRAPPLED) if stage in stages][:1]
    held, dodging = [each for each in tightest if not creature.has(each)], [DODGING] * is_dodging(scene, creature)
    return held + stealth.states(scene, creature) + riding.states(scene, creature) + dodging
