"""What a creature's grips are doing to it, in words."""

from collections.abc import Iterator

from rules.actions import swallowing
from rules.creature import Creature
from rules.ruleset import Effect
from rules.scene import SHIELD, Scene
from rules.stormchaser import dying
from rules.stormchaser.cover import cover_from
from rules.stormchaser.grips.dragging import pace
from rules.stormchaser.states import STEALTH, is_gagged, is_restrained, is_suffocating


def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    yield from dying.effects(creature)
    yield from (swallowing.effects if scene.swallower_of(creature) else _held)(scene, creature)
    yield from _holding(scene, creature)


def _held(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if scene.grips_on(creature):
        yield Effect("grapple", "Cannot move, and has -1d to attack anyone but its grappler.")
    if is_restrained(scene, creature):
        yield Effect("restrain", "Threatens nobody, and has -1d on every attack. Attackers have +1d.")
    if is_gagged(scene, creature):
        yield Effect("gag", "Its speech is muffled, and it cannot cast a spoken spell.")
    if is_suffocating(scene, creature):
        yield Effect("suffocating", "Cannot breathe, and weakens at the end of each of its turns.")


def _holding(scene: Scene, creature: Creature) -> Iterator[Effect]:
    grips = scene.grips_by(creature)
    if grips and not scene.grips_on(creature):
        yield Effect("dragging", f"Drags whoever it grapples, {pace(scene, creature)}.")
    if victims := sum(STEALTH in grip.extras for grip in grips):
        who = "Everyone but its victim" if victims == 1 else "Everyone, even each of its victims,"
        yield Effect("stealth-grapple", f"{who} has +1d to attack it.")
    for shield in (scene[grip.held] for grip in grips if SHIELD in grip.extras):
        cover, bonus = cover_from(shield, creature)
        yield Effect("shield", f"Has {cover} behind {shield.name}: +{bonus} Dex defence against those it faces.")
