"""What a grapple and nonlethal damage are doing to a creature, in words."""

from collections.abc import Iterator

from rules.actions import swallowing
from rules.actions.dying import unless_dead
from rules.creature import Creature
from rules.d20.third import dying, specialities
from rules.d20.third.turn import is_staggered
from rules.ruleset import Effect
from rules.scene import Scene
from rules.srd35.states import ONE_LIMB, is_grappling, is_pinning, pinners


@unless_dead
def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    yield from dying.effects(creature)
    if creature.nonlethal:
        staggered = ", and is staggered: one action a turn" * is_staggered(creature)
        yield Effect("nonlethal", f"Has taken {creature.nonlethal} nonlethal damage{staggered}.")
    yield from (swallowing.effects if scene.swallower_of(creature) else _wrestling)(scene, creature)
    yield from specialities.effects(scene, creature)


def _wrestling(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if pinners(scene, creature):
        if not creature.incapacitated:
            yield Effect("pin", "Can only try to escape or cast a spell.")
        yield Effect(
            "armor-class", "Its Dexterity counts as 0, and its AC is 4 lower in melee against all but its pinner."
        )
    elif is_grappling(scene, creature):
        yield Effect("grappling", "Threatens nobody, cannot walk, and has no Dexterity bonus to AC against outsiders.")
    if is_pinning(scene, creature):
        yield Effect("pin", "Cannot draw or use a weapon while it pins. In combat, it must keep the pin each turn.")
    if any(ONE_LIMB in grip.extras for grip in scene.grips_by(creature)):
        yield Effect("grab", "Holds with one limb: -20 on those grapple checks, but it fights and moves as usual.")
