"""What a creature's grips are doing to it, in words."""

from collections.abc import Iterator

from rules.actions import swallowing
from rules.creature import Creature
from rules.d20 import dying
from rules.d20r.grips.reversal import REVERSAL
from rules.d20r.grips.straying import bystanders, stray_chance
from rules.d20r.states import CHARGING, grapplers, pinners, tows
from rules.ruleset import Effect
from rules.scene import Scene


def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    yield from dying.effects(creature)
    yield from (swallowing.effects if scene.swallower_of(creature) else _wrestled)(scene, creature)
    yield from _riding(scene, creature)
    if CHARGING in creature.marks:
        yield Effect("charge", "Has -2 AC from charging.")


def _wrestled(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if pinners(scene, creature):
        yield Effect("pin", "Can only try to escape, and has -4 AC against all but the pinner.")
    elif grapplers(scene, creature):
        reverse = ", turn the tables" if REVERSAL in scene.house_rules else ""
        yield Effect("grapple", f"Can only escape{reverse}, or attack the grappler at -4.")
    else:
        for holder in (scene[grip.holder] for grip in scene.grips_on(creature)):
            towing = tows(creature, holder)
            yield Effect("held", f"Tows {holder.name} along." if towing else f"Cannot leave {holder.name}'s reach.")
    if grapplers(scene, creature):
        yield Effect("grapple", "Threatens nobody, and has no Dexterity bonus to AC.")


def _riding(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if host := scene.host_of(creature):
        yield Effect("keep-grip", f"Goes where {host.name} goes, and must keep grip each turn.")
        yield Effect("aboard", f"Flat-footed against all but {host.name}, and has a threat range 1 wider against it.")
    if scene.riders_of(creature):
        yield Effect("aboard", "Flat-footed against its riders, and attacks them at -4.")
        yield Effect("jolt", "Jolts its riders if it charges or changes its mode of movement.")
    if others := bystanders(scene, creature):
        other, chance = others[0].name if len(others) == 1 else "a rider", stray_chance(creature, others)
        yield Effect("wrong-target", f"Attacks from outside stray to {other} {chance}% of the time.")
