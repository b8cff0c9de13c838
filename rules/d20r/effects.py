"""What a creature's grips are doing to it, in words."""

from collections.abc import Iterator

from rules.actions import swallowing
from rules.actions.dying import unless_dead
from rules.creature import Creature
from rules.d20.third import dying, specialities
from rules.d20r.grips.reversal import REVERSAL
from rules.d20r.states import grapplers, pinners, tows
from rules.ruleset import Effect
from rules.scene import Scene


@unless_dead
def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    yield from dying.effects(creature)
    yield from (swallowing.effects if scene.swallower_of(creature) else _wrestled)(scene, creature)
    yield from specialities.effects(scene, creature)


def _wrestled(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if pinners(scene, creature):
        has = "Has" if creature.incapacitated else "Can only try to escape, and has"
        yield Effect("pin", f"{has} -4 AC against all but the pinner.")
    elif grapplers(scene, creature):
        reverse = ", turn the tables" if REVERSAL in scene.house_rules else ""
        if not creature.incapacitated:
            yield Effect("grapple", f"Can only escape{reverse}, or attack the grappler at -4.")
    else:
        for holder in (scene[grip.holder] for grip in scene.grips_on(creature)):
            towing = tows(creature, holder)
            yield Effect("held", f"Tows {holder.name} along." if towing else f"Cannot leave {holder.name}'s reach.")
    if grapplers(scene, creature):
        yield Effect("grapple", "Threatens nobody, and has no Dexterity bonus to AC.")
