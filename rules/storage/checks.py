"""What a loaded scene must satisfy before the rules can rely on it."""

from collections import Counter

from rules.creature import CONDITIONS, Creature
from rules.dice import MOST_DICE
from rules.scene import ABOARD, Scene


def check_scene(scene: Scene) -> None:
    """Raises ValueError, with a sentence that names the fault."""
    if not all(map(_makes_sense, scene)):
        raise ValueError("A saved creature makes no sense.")
    _check_references(scene)


def _makes_sense(creature: Creature) -> bool:
    return (
        creature.conditions <= set(CONDITIONS)
        and min([creature.damage, *creature.counters.values()]) >= 0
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
    hosts = dict(scene.hosts)
    if len(hosts) < sum(grip.stage == ABOARD for grip in scene.grips):
        raise ValueError("A saved rider has two hosts.")
    while carried := [rider for rider, host in hosts.items() if host not in hosts]:
        for rider in carried:
            del hosts[rider]
    if hosts:
        raise ValueError("Saved riders carry each other.")
    if scene.combat and (
        sorted(slot.creature for slot in scene.combat.order) != sorted(ids) or scene.combat.active not in ids
    ):
        raise ValueError("The saved order does not match the creatures.")
    if scene.combat and not scene.combat.secret_turns.keys() <= ids:
        raise ValueError("A saved secret turn makes no sense.")
