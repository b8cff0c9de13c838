"""What a creature can do, with what chance, and where it can go. Nothing is rolled or changed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.board.routes import Destinations
from rules.command import Attempt, Command, Refusal
from rules.engine.acceptance import accept, attempt_of, priced, refusal_of
from rules.engine.odds import Forecast, Milestone, forecast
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
    swings: tuple[Milestone, ...] = ()
    """For a full attack, the chances of each swing."""
    damage: Fraction | None = None
    """For a full attack, what the target can expect to lose. It is secret if the odds are."""


def options(
    scene: Scene,
    actor: str,
    target: str | None = None,
    habits: Mapping[str, Habits] = NO_HABITS,
    extra_damage: tuple[str, ...] = (),
    only: str | None = None,
) -> list[Option]:
    """Every action of ``actor``, against ``target`` or against nobody, with its odds or the reason why not.

    The odds count the ``extra_damage`` that is named. With ``only``, just that action is listed.
    """
    found = []
    for listed in ruleset_of(scene).manoeuvres:
        if (listed.targeted and target is None) or only not in (None, listed.key):
            continue
        if listed.house_rule and listed.house_rule not in scene.house_rules:
            continue
        aimed = Command(listed.key, actor, target, extra_damage=extra_damage) if listed.targeted else None
        usual, plain = attempt_of(scene, aimed or Command(listed.key, actor))
        for label, command in listed.variants(plain) if listed.variants else [(listed.label, plain.command)]:
            attempt = Attempt(plain.scene, command)
            manoeuvre = priced(listed, attempt) if listed.variants else usual
            refusal = refusal_of(manoeuvre, attempt)
            has_odds = manoeuvre.rolls and not (refusal or manoeuvre.aim) and "dc" not in manoeuvre.fields
            ahead = forecast(manoeuvre.perform, plain.scene, command, habits) if has_odds else Forecast()
            against = manoeuvre.against(plain) if manoeuvre.against else ()
            damage = ahead.damage if has_odds and manoeuvre.shows_damage else None
            found.append(Option(label, command, manoeuvre, refusal, ahead.milestones, against, ahead.steps, damage))
    return found


def odds(scene: Scene, command: Command, habits: Mapping[str, Habits] = NO_HABITS) -> tuple[Milestone, ...]:
    """The exact chance of each milestone of a command. Raises RefusedError if it is illegal."""
    manoeuvre, attempt, _ = accept(scene, command)
    return forecast(manoeuvre.perform, attempt.scene, command, habits).milestones if manoeuvre.rolls else ()


def destinations(scene: Scene, command: Command) -> Destinations:
    """Every ``to`` that a command could take, with the way there."""
    manoeuvre, attempt = attempt_of(scene, replace(command, to=None) if command.to else command)
    refusal = refusal_of(manoeuvre, attempt)
    if manoeuvre.routes is None or (refusal and refusal.stops(command)):
        return Destinations.of({})
    return Destinations.of(manoeuvre.routes(attempt))
