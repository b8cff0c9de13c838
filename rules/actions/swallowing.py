"""Swallowing a held creature, and the ways back out."""

from collections.abc import Callable, Iterator
from math import ceil

from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.dice import parse
from rules.engine import health
from rules.engine.settle import settle
from rules.hooks import Hit
from rules.movement import riders
from rules.play import Check, Play
from rules.ruleset import Effect, Manoeuvre, Variants
from rules.scene import Scene
from rules.score import Score
from rules.sheet import Weapon

_RULE = "swallow"


def swallow(
    cost: str,
    grappling: Callable[[Attempt], Refusals],
    roll: Callable[[Play], Check[object]],
    bite: Callable[[Play], None] = lambda _play: None,
) -> Manoeuvre:
    """``grappling`` refuses a grip that is too loose to swallow from, and ``bite`` comes with a success."""

    def variants(attempt: Attempt) -> Variants:
        if attempt.actor.sheet.swallow:
            yield "Swallow", attempt.command

    def refusal(attempt: Attempt) -> Refusals:
        eater, victim, ability = attempt.actor, attempt.target, attempt.actor.sheet.swallow
        if ability is None:
            yield Refusal(f"{eater.name} cannot swallow anyone.")
            return
        yield from grappling(attempt)
        if riders.would_loop(attempt.scene, victim, eater):
            yield Refusal(f"{victim.name} is carrying {eater.name}.")
        if victim.size > (eater.size - 1 if ability.largest is None else ability.largest):
            yield waivable(f"{victim.name} is too big for {eater.name} to swallow.")

    def perform(play: Play) -> None:
        eater, victim = play.actor, play.target
        if play.check(roll(play), "swallow"):
            riders.swallow(play, eater, victim)
            play.record(eater, "swallows", victim, rule=_RULE)
            bite(play)
        else:
            play.record(eater, "fails to swallow", victim, rule=_RULE)

    return Manoeuvre("swallow", "Swallow", cost, refusal, perform, targeted=True, rolls=True, variants=variants)


def jaws(scene: Scene, eater: Creature, victim: Creature) -> Weapon | None:
    """The limb that holds the victim, or else any that could have."""
    grip = scene.grip(eater, victim)
    return (grip and scene.limb_of(grip)) or next((each for each in eater.wielded if each.grab), None)


def climb_out(play: Play, stage: str) -> None:
    """The actor has escaped from inside the target. It is held again at this stage, if there is a limb to hold it."""
    scene, victim, eater = play.scene, play.actor, play.target
    grip = scene.grip(eater, victim)
    limb = grip and scene.limb_of(grip)
    has_hand = scene.free_hands(eater) >= scene.ruleset.conventions.grip_hands
    if not eater.incapacitated and (not scene.is_busy(eater, limb) if limb else has_hand):
        play.set_grip(eater, victim, stage=stage, cut=0)
        play.record(victim, "climbs back out, but is still held by", eater, rule=_RULE)
    else:
        play.record(victim, "climbs out of", eater, rule=_RULE)
        play.end_grip(eater, victim)


def inner_defence(scene: Scene, attacker: Creature, target: Creature) -> Score | None:
    """What the sheet states for an attack from inside."""
    ability = target.sheet.swallow
    if scene.swallowers.get(attacker.id) != target.id or ability is None or ability.defence is None:
        return None
    return Score(target, "defence").plus(ability.defence, "from inside")


def cut(play: Play, hit: Hit) -> None:
    """For a game's ``on_hit``."""
    if play.scene.swallowers.get(hit.attacker.id) == hit.victim.id:
        play.aftermath(_cut, hit.victim, hit.attacker, hit.points)


def _cut(play: Play, eater: Creature, victim: Creature, points: int) -> None:
    grip, ability = play.scene.grip(eater, victim), eater.sheet.swallow
    assert grip, "the victim is inside"
    if grip.cut + points < ((ability and ability.cut_out) or ceil(eater.sheet.hp / 4)):
        play.set_grip(eater, victim, cut=grip.cut + points)
    else:
        play.record(victim, "cuts a way out of", eater, rule=_RULE)
        play.end_grip(eater, victim)


def start_turn(play: Play, eater: Creature) -> None:
    ability = eater.sheet.swallow
    if not (ability and ability.damage):
        return
    for victim in [play.scene[each] for each, swallower in play.scene.swallowers.items() if swallower == eater.id]:
        if not health.is_out(play.scene, victim):
            points = max(0, play.amount(Score(eater, "swallowing damage"), parse(ability.damage)))
            health.hurt(play, victim, points, (victim, f"takes {points} damage inside", eater), rule=_RULE)
    settle(play)


def effects(scene: Scene, creature: Creature) -> Iterator[Effect]:
    if eater := scene.swallower_of(creature):
        grip, ability = scene.grip(eater, creature), eater.sheet.swallow
        is_harmed = ability and ability.damage and not health.is_out(scene, creature)
        harm = ", and takes damage each round" if is_harmed else ""
        cutting = "go on cutting" if grip and grip.cut else "attack it to cut"
        yield Effect(_RULE, f"Is inside {eater.name}{harm}. Nobody outside can reach in.")
        if not creature.incapacitated:
            yield Effect(_RULE, f"Can try to escape, or {cutting} a way out.")
