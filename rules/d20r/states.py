"""What follows from a creature's grips."""

from rules.creature import Creature
from rules.scene import Scene

HELD, GRAPPLED, PINNED = "held", "grappled", "pinned"
CHARGING = "charging"


def grapplers(scene: Scene, creature: Creature) -> list[str]:
    """The ids of those who grapple it. A pinned creature also counts as grappled."""
    return [grip.holder for grip in scene.grips_on(creature) if grip.stage != HELD]


def pinners(scene: Scene, creature: Creature) -> list[str]:
    return [grip.holder for grip in scene.grips_on(creature) if grip.stage == PINNED]


def is_flat_footed(scene: Scene, creature: Creature, against: Creature) -> bool:
    """A host is flat-footed against its rider, and a rider against everyone but its host."""
    host = scene.host_of(creature)
    return (
        creature.incapacitated
        or bool(grapplers(scene, creature))
        or rides(scene, against, creature)
        or (host is not None and host.id != against.id)
    )


def rides(scene: Scene, rider: Creature, host: Creature) -> bool:
    its_host = scene.host_of(rider)
    return its_host is not None and its_host.id == host.id


def threatens(scene: Scene, creature: Creature, other: Creature) -> bool:
    return creature.melee_weapon is not None and not is_flat_footed(scene, creature, against=other)


def states(scene: Scene, creature: Creature) -> list[str]:
    stages = {grip.stage for grip in scene.grips_on(creature)}
    tightest = [stage for stage in (PINNED, GRAPPLED, HELD) if stage in stages][:1]
    return tightest + (["aboard"] if scene.host_of(creature) else []) + sorted(creature.marks & {CHARGING})
