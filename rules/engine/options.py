"""What a creature can do, with what chance, and where it can go. Nothing is rolled or changed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.board.routes import Destinations
from rules.command import Attempt, Command, Refusal
from rules.engine.acceptance import accept, attempt_of, refusal_of
from rules.engine.odds import Milestone, milestones
from rules.questions import NO_HABITS, Habits
from rules.ruleset import Manoeuvre, ruleset_of
from rules.scene import Scene


@dataclass(frozen=True)
class Option:
    label: str
    command: Command
    manoeuvre: Manoeuvre
    refusal: Refusal | None
    odds: tuple[Milestone, ...] = ()
    against: tuple[str, ...] = ()
    """The ids that the command's ``against`` may name."""


def options(
    scene: Scene, actor: str, target: str | None = None, habits: Mapping[str, Habits] = NO_HABITS
) -> list[Option]:
    """Every action of ``actor``, against ``target`` or against nobody, with its odds or the reason why not."""
    found = []
    for listed in ruleset_of(scene).manoeuvres:
        if listed.targeted and target is None:
            continue
        manoeuvre, plain = attempt_of(scene, Command(listed.key, actor, target if listed.targeted else None))
        for label, command in manoeuvre.variants(plain) if manoeuvre.variants else [(manoeuvre.label, plain.command)]:
            refusal = refusal_of(manoeuvre, Attempt(plain.scene, command))
            has_odds = manoeuvre.rolls and not refusal and "dc" not in manoeuvre.fields
            chances = milestones(manoeuvre.perform, plain.scene, command, habits) if has_odds else ()
            against = manoeuvre.against(plain) if manoeuvre.against else ()
            found.append(Option(label, command, manoeuvre, refusal, chances, against))
    return found


def odds(scene: Scene, command: Command, habits: Mapping[str, Habits] = NO_HABITS) -> tuple[Milestone, ...]:
    """The exact chance of each milestone of a command. Raises RefusedError if it is illegal."""
    manoeuvre, attempt, _ = accept(scene, command)
    return milestones(manoeuvre.perform, attempt.scene, command, habits) if manoeuvre.rolls else ()


def destinations(scene: Scene, command: Command) -> Destinations:
    """Every ``to`` that a command could take, with the way there."""
    manoeuvre, attempt = attempt_of(scene, replace(command, to=None))
    refusal = refusal_of(manoeuvre, attempt)
    if manoeuvre.routes is None or (refusal and not (refusal.waivable and command.force)):
        return Destinations.of({})
    return Destinations.of(manoeuvre.routes(attempt))
