"""What a creature's grips and tactics are doing to it, in words."""

from collections.abc import Iterator

from rules.actions import swallowing
from rules.actions.dying import unless_dead
from rules.creature import Creature
from rules.ruleset import Effect
from rules.scene import Scene
from rules.specialities.riding import states as riding
from rules.specialities.stealth import lending as stealth
from rules.srd5 import dying
from rules.srd5.states import RULES_2014, feared_by, is_burdened, is_dodging, is_restrained


@unless_dead
def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    yield from dying.effects(creature)
    yield from (swallowing.effects if scene.swallower_of(creature) else _grappling)(scene, creature)
    if is_dodging(scene, creature):
        yield Effect("dodge", "Attackers that it sees have disadvantage, and it has advantage on Dexterity saves.")
    for source in feared_by(scene.public, creature):
        yield Effect("conditions", f"Fears {source.name}, and cannot move nearer.")
    yield from stealth.effects(scene, creature, edge="advantage", defence="AC")
    as_rider, as_host = "Has advantage to attack {}.", "Has disadvantage to attack its riders."
    yield from riding.effects(scene, creature, as_rider=as_rider, as_host=as_host)


def _grappling(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if scene.grips_on(creature):
        is_hampered = RULES_2014 not in scene.house_rules and not creature.incapacitated
        attacks = ", and has disadvantage to attack anyone but its grappler" * is_hampered
        yield Effect("grappled", f"Has a speed of 0{attacks}.")
    elif scene.grips_on_victims(creature):
        pace = "half" if is_burdened(scene, creature) else "full"
        yield Effect("dragging", f"Drags whoever it grapples, at {pace} speed.")
    if is_restrained(scene, creature):
        yield Effect("restrained", "Has disadvantage on attacks and Dexterity saves. Attackers have advantage.")
