"""What follows from the extras of a grip."""

from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.hooks import Stealth
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.scene import SHIELD, Scene

STEALTH_HOLDS = "stealth_holds"
HOUSE_RULES = {STEALTH_HOLDS: "Borrowed from Stormchaser: gag, choke, takedown, stealth drag and body shield"}
"""For a game that borrows."""
GRAPPLED = "grappled"
STEALTH, GAG, CHOKE, DRAG = "stealth", "gag", "choke", "drag"
SILENCED = "silenced"
"""The extra of a grip that stops speech by its own game's rules, with nothing borrowed."""
EXTRAS = {
    STEALTH: "by stealth",
    GAG: "with a gag",
    CHOKE: "in a choke hold",
    SHIELD: "as a body shield",
    DRAG: "dragging at full speed",
}


def rolls_of(scene: Scene) -> Stealth:
    stealth = ruleset_of(scene).stealth
    assert stealth, "a game that lists these manoeuvres has their rolls"
    return stealth


def is_on(scene: Scene) -> bool:
    return STEALTH_HOLDS in scene.house_rules or STEALTH_HOLDS not in ruleset_of(scene).borrowed


def is_gagged(scene: Scene, creature: Creature) -> bool:
    return any(grip.extras & {GAG, CHOKE, SILENCED} for grip in scene.grips_on(creature))


def is_suffocating(scene: Scene, creature: Creature) -> bool:
    return any(CHOKE in grip.extras for grip in scene.grips_on(creature))


def is_silent(scene: Scene, creature: Creature) -> bool:
    """Unable to speak."""
    return creature.helpless or is_gagged(scene, creature)


def is_exposed(scene: Scene, holder: Creature, attacker: Creature) -> bool:
    """One who keeps up a stealth grapple is open to everyone but its victim."""
    return any(STEALTH in grip.extras and grip.held != attacker.id for grip in scene.grips_by(holder))


def dragged_by(scene: Scene, holder: Creature) -> tuple[Creature, ...]:
    return tuple(scene[grip.held] for grip in scene.grips_by(holder) if DRAG in grip.extras)


def edges(play: Play, *, choking: bool) -> list[tuple[int, str]]:
    """What helps or hinders a grapple roll, in a game that borrows. The target notices the actor from here on."""
    found = [(1, "hidden from the target")] if play.actor.is_hidden_from(play.target) else []
    play.reveal(play.actor, to=play.target)
    return found + [(-1, "choke hold")] * choking


def needs_grapple(attempt: Attempt) -> Refusals:
    if attempt.grip is None or attempt.grip.stage not in (GRAPPLED, *rolls_of(attempt.scene).tighter):
        yield Refusal(f"{attempt.actor.name} must grapple {attempt.target.name} first.")


def states(scene: Scene, creature: Creature) -> list[str]:
    if creature.has("dead"):
        return []
    return ["gagged"] * is_gagged(scene, creature) + ["suffocating"] * is_suffocating(scene, creature)
