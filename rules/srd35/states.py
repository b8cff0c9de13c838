"""Who is grappling whom. A grip runs one way, but both of its ends are wrestlers."""

from rules.creature import Creature
from rules.d20.third import dying, specialities
from rules.d20.third.turn import is_staggered
from rules.scene import SWALLOWED, Grip, Scene
from rules.srd35.numbers import sheet_of

GRAPPLED, PINNED = "grappled", "pinned"
ONE_LIMB = "one-limb"
"""The extra of a grab that is kept up at -20, by a holder that is not itself grappling."""


def grips_of(scene: Scene, creature: Creature) -> list[Grip]:
    return [
        each for each in scene.grips if each.stage in (GRAPPLED, PINNED) and creature.id in (each.holder, each.held)
    ]


def grip_between(scene: Scene, one: Creature, other: Creature) -> Grip | None:
    return next((each for each in grips_of(scene, one) if other.id in (each.holder, each.held)), None)


def opponents(scene: Scene, creature: Creature) -> list[Creature]:
    """Those whom it has a grip on, or who have one on it, in the order of the grips."""
    ids = (each.held if each.holder == creature.id else each.holder for each in grips_of(scene, creature))
    return [scene[each] for each in dict.fromkeys(ids)]


def binding(scene: Scene, creature: Creature) -> list[Grip]:
    """The grips that make it count as grappling."""
    return [each for each in grips_of(scene, creature) if each.held == creature.id or ONE_LIMB not in each.extras]


def is_grappling(scene: Scene, creature: Creature) -> bool:
    return bool(binding(scene, creature)) or creature.id in scene.swallowers


def pinners(scene: Scene, creature: Creature) -> list[Creature]:
    return [scene[grip.holder] for grip in scene.grips_on(creature) if grip.stage == PINNED]


def pinned_by(scene: Scene, creature: Creature) -> list[Creature]:
    return [scene[grip.held] for grip in scene.grips_by(creature) if grip.stage == PINNED]


def is_pinning(scene: Scene, creature: Creature) -> bool:
    """With its whole body."""
    return any(each.stage == PINNED and each.holder == creature.id for each in binding(scene, creature))


def flat_footed(scene: Scene, creature: Creature, against: Creature) -> str:
    """Why it has no Dexterity bonus to AC against this attacker, in the log's words. Empty if it has its bonus."""
    if creature.incapacitated or pinners(scene, creature):
        return "no Dexterity bonus"
    if is_grappling(scene, creature) and not grip_between(scene, creature, against):
        return "no Dexterity while grappling"
    return specialities.flat_footed_by_a_ride(scene, creature, against)


def is_armed(scene: Scene, creature: Creature) -> bool:
    return scene.ready_weapon(creature) is not None or sheet_of(creature).has_trained_fists


def threatens(scene: Scene, creature: Creature, other: Creature) -> bool:
    return is_armed(scene, creature) and not (is_grappling(scene, creature) or flat_footed(scene, creature, other))


def states(scene: Scene, creature: Creature) -> list[str]:
    tightest = SWALLOWED if creature.id in scene.swallowers else PINNED if pinners(scene, creature) else GRAPPLED
    found = [
        *dying.states(creature),
        *["staggered"] * is_staggered(creature),
        *[tightest] * is_grappling(scene, creature),
    ]
    return found + specialities.states(scene, creature)
