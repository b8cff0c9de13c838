"""What a creature's grips are doing to it, in words."""

from collections.abc import Iterator

from rules.actions import swallowing
from rules.actions.dying import unless_dead
from rules.creature import Creature
from rules.ruleset import Effect
from rules.scene import SHIELD, Scene
from rules.specialities.riding import states as riding
from rules.specialities.stealth import lending as stealth
from rules.stormchaser import dying
from rules.stormchaser.grips.dragging import pace
from rules.stormchaser.states import is_restrained


@unless_dead
def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    yield from dying.effects(creature)
    yield from (swallowing.effects if scene.swallower_of(creature) else _grappling)(scene, creature)
    yield from stealth.effects(scene, creature, edge="+1d", defence="Dex defence")
    if any(SHIELD in grip.extras for grip in scene.grips_by(creature)):
        yield Effect("shield", "In melee, the cover helps only if it lifts Dex defence above Str defence.")
    yield from riding.effects(
        scene, creature, as_rider="Has +1d to attack {}.", as_host="Has -1d to attack its riders."
    )


def _grappling(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if scene.grips_on(creature):
        attacks = ", and has -1d to attack anyone but its grappler" * (not creature.incapacitated)
        yield Effect("grapple", f"Cannot move{attacks}.")
    elif scene.grips_on_victims(creature):
        yield Effect("dragging", f"Drags whoever it grapples, {pace(scene, creature)}.")
    if is_restrained(scene, creature):
        yield Effect("restrain", "Threatens nobody, and has -1d on every attack. Attackers have +1d.")
