"""What follows from a creature's grips."""

from rules.creature import Creature
from rules.d20.third import dying, specialities
from rules.scene import SWALLOWED, Scene

HELD, GRAPPLED, PINNED = "held", "grappled", "pinned"


def grapplers(scene: Scene, creature: Creature) -> list[str]:
    """The ids of those who grapple it. A pinned creature also counts as grappled."""
    return [grip.holder for grip in scene.grips_on(creature) if grip.stage != HELD]


def pinners(scene: Scene, creature: Creature) -> list[str]:
    return [grip.holder for grip in scene.grips_on(creature) if grip.stage == PINNED]


def flat_footed(scene: Scene, creature: Creature, against: Creature) -> str:
    """Why it has no Dexterity bonus to AC against this attacker, in the log's words. Empty if it has its bonus."""
    if creature.incapacitated:
        return "flat-footed while incapacitated"
    if grapplers(scene, creature):
        return "no Dexterity while grappled"
    return specialities.flat_footed_by_a_ride(scene, creature, against)


def tows(held: Creature, holder: Creature) -> bool:
    """Whether a held creature walks where it likes, and takes its holder along."""
    return held.size - holder.size >= 2


def threatens(scene: Scene, creature: Creature, other: Creature) -> bool:
    return scene.ready_weapon(creature) is not None and not flat_footed(scene, creature, against=other)


def states(scene: Scene, creature: Creature) -> list[str]:
    stages = {grip.stage for grip in scene.grips_on(creature)}
    tightest = [stage for stage in (SWALLOWED, PINNED, GRAPPLED, HELD) if stage in stages][:1]
    return dying.states(creature) + tightest + specialities.states(scene, creature)
