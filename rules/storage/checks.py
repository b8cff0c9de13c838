"""What a loaded scene must satisfy before the rules can rely on it."""

from collections import Counter

from rules.abilities.lasting import MOST_EFFECTS
from rules.board.fog import FARTHEST_SIGHT
from rules.creature import Creature
from rules.dice import MOST_DICE
from rules.scene import ABOARD, SWALLOWED, Scene


def check_scene(scene: Scene) -> None:
    """Raises ValueError, with a sentence that names the fault."""
    if not all(_makes_sense(scene, each) for each in scene):
        raise ValueError("A saved creature makes no sense.")
    if not 0 <= (scene.fog.sight or 0) <= FARTHEST_SIGHT:
        raise ValueError("The saved fog makes no sense.")
    _check_references(scene)


def _makes_sense(scene: Scene, creature: Creature) -> bool:
    counts = [
        creature.damage,
        creature.temporary_hp,
        creature.below_zero,
        *creature.counters.values(),
        *creature.used.values(),
    ]
    return (
        creature.all_conditions <= set(scene.ruleset.conventions.conditions)
        and min(counts) >= 0
        and len(creature.effects) <= MOST_EFFECTS
        and all(end in ("", *scene.creatures) for each in creature.effects for end in (each.source, each.clock))
        and not any(bonus.rolled for bonus in creature.bonuses)
        and sum(abs(bonus.amount) for bonus in creature.bonuses if bonus.dice) <= MOST_DICE
    )


def _check_references(scene: Scene) -> None:
    ids = scene.creatures.keys()
    pairs = Counter((grip.holder, grip.held) for grip in scene.grips)
    for grip in scene.grips:
        if (
            len({grip.holder, grip.held} & ids) < 2
            or pairs[grip.holder, grip.held] > 1
            or grip.stage not in scene.ruleset.stages
            or not grip.extras <= scene.ruleset.extras.keys()
        ):
            raise ValueError("A saved grip makes no sense.")
    hosts = dict(scene.carriers)
    if len(hosts) < sum(grip.stage in (ABOARD, SWALLOWED) for grip in scene.grips):
        raise ValueError("A saved rider has two hosts.")
    while carried := [rider for rider, host in hosts.items() if host not in hosts]:
        for rider in carried:
            del hosts[rider]
    if hosts:
        raise ValueError("Saved riders carry each other.")
    order = scene.combat.ids if scene.combat else []
    if scene.combat and (len(ids & order) < len(order) or scene.combat.active not in order):
        raise ValueError("The saved order does not match the creatures.")
    if scene.combat and not scene.combat.secret_turns.keys() <= set(order):
        raise ValueError("A saved secret turn makes no sense.")
