"""What can be done about a dying creature, and what is said of a dead one."""

from collections.abc import Callable, Iterator

from rules import needs
from rules.actions import swallowing
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.engine import health
from rules.play import Play
from rules.ruleset import FREE, Effect, Manoeuvre, Variants
from rules.scene import Scene

_Effects = Callable[[Scene, Creature], Iterator[Effect]]


def stabilise(cost: str, perform: Callable[[Play], None]) -> Manoeuvre:
    def variants(attempt: Attempt) -> Variants:
        if health.is_dying(attempt.scene, attempt.target):
            yield "Stabilise", attempt.command

    def refusal(attempt: Attempt) -> Refusals:
        if not health.is_dying(attempt.scene, attempt.target):
            yield Refusal(f"{attempt.target.name} is not dying.")
        yield from needs.reach(attempt)

    return Manoeuvre("stabilise", "Stabilise", cost, refusal, perform, targeted=True, rolls=True, variants=variants)


def _check_variants(attempt: Attempt) -> Variants:
    if health.is_dying(attempt.scene, attempt.actor):
        yield "Roll to recover", attempt.command


def _check_refusal(attempt: Attempt) -> Refusals:
    if not health.is_dying(attempt.scene, attempt.actor):
        yield Refusal(f"{attempt.actor.name} is not dying.")
    if attempt.scene.combat:
        yield Refusal("In combat, the roll comes by itself at the start of the turn.")


CHECK = Manoeuvre(
    "dying",
    "Roll to recover",
    FREE,
    _check_refusal,
    lambda play: health.start_turn(play, play.actor),
    rolls=True,
    variants=_check_variants,
    while_incapacitated=True,
)


def unless_dead(effects: _Effects) -> _Effects:
    """For a game's own effects, none of which matters to the dead."""

    def of(scene: Scene, creature: Creature) -> Iterator[Effect]:
        if creature.has("dead"):
            yield Effect("conditions", "Is dead.")
            yield from swallowing.effects(scene, creature)
        else:
            yield from effects(scene, creature)

    return of
