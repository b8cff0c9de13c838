"""Every reason for advantage or disadvantage on an attack roll."""

from collections.abc import Iterator

from rules.actions.flanking import flanks
from rules.creature import Creature
from rules.scene import Scene
from rules.specialities.riding import states as riding
from rules.specialities.stealth.states import is_exposed
from rules.srd5.sheet import Weapon
from rules.srd5.states import RULES_2014, is_dodging, is_restrained, sees

_HELPING = "helps against "


def helping_against(enemy: Creature) -> str:
    """The mark of one who is."""
    return _HELPING + enemy.id


def helper_of(scene: Scene, attacker: Creature, target: Creature) -> Creature | None:
    mark = helping_against(target)
    helpers = (each for each in scene if mark in each.marks and each.id != attacker.id)
    return next((each for each in helpers if not each.is_enemy_of(attacker)), None)


def attack_edges(
    scene: Scene, attacker: Creature, target: Creature, weapon: Weapon | None, *, ranged: bool
) -> Iterator[tuple[int, str]]:
    distance, holders = scene.distance(attacker, target), {grip.holder for grip in scene.grips_on(attacker)}
    is_seen = sees(scene, target, attacker)
    advantages = {
        "target restrained": is_restrained(scene, target),
        "target incapacitated": target.incapacitated,
        "target prone": target.has("prone") and distance <= 5,
        "unseen by the target": not is_seen,
        "helped": helper_of(scene, attacker, target),
        "flanking": not ranged and flanks(scene, attacker, target, weapon),
        "target keeps up a stealth grapple": is_exposed(scene, target, attacker),
    }
    disadvantages = {
        "prone": attacker.has("prone"),
        "restrained": is_restrained(scene, attacker),
        "grappled by another": holders and target.id not in holders and RULES_2014 not in scene.house_rules,
        "cannot see the target": not sees(scene, attacker, target),
        "target prone and beyond 5 ft": target.has("prone") and distance > 5,
        "target dodging": is_seen and is_dodging(scene, target),
        "long range": weapon and weapon.range and distance > weapon.range,
        "enemy within 5 ft": ranged and _is_crowded(scene, attacker),
    }
    yield from ((1, reason) for reason, applies in advantages.items() if applies)
    yield from ((-1, reason) for reason, applies in disadvantages.items() if applies)
    yield from riding.edges(scene, attacker, target)


def _is_crowded(scene: Scene, shooter: Creature) -> bool:
    """An enemy that the players know nothing of does not count, or the roll would give it away."""
    near = (each for each in scene.known_to(shooter).enemies_of(shooter) if scene.distance(shooter, each) <= 5)
    return any(not each.incapacitated and sees(scene, each, shooter) and scene.has_line(each, shooter) for each in near)
