"""List what a creature can do, and do it. Both ask the same refusals, so they cannot disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from rules import follow_ups
from rules.command import Attempt, Command, Refusal, Refusals, RefusedError, find, waivable
from rules.dice import Dice, system_dice
from rules.events import Event
from rules.movement import why_no_route
from rules.overrides import Override
from rules.questions import Habits, Question, Tape
from rules.routes import Destinations, Route
from rules.ruleset import FREE, Manoeuvre
from rules.run import Paused, Run, TapeMismatchError
from rules.scene import Scene
from rules.settle import settle
from rules.turns import keep_turn_public
from rules.weighing import Milestone, weigh

_NO_HABITS: Mapping[str, Habits] = MappingProxyType({})
_REQUIRED = {"dc": "Give the DC.", "cost": "Say what the action costs.", "bonus": "Give the bonus."}


@dataclass(frozen=True)
class Result:
    scene: Scene
    """With a question open, this is the scene so far."""
    events: tuple[Event, ...]
    tape: Tape
    question: Question | None = None


@dataclass(frozen=True)
class Option:
    label: str
    command: Command
    manoeuvre: Manoeuvre
    refusal: Refusal | None
    odds: tuple[Milestone, ...] = ()
    against: tuple[str, ...] = ()
    """The ids that the command's ``against`` may name."""


def resolve(
    scene: Scene,
    command: Command | Override,
    tape: Tape = (),
    dice: Dice = system_dice,
    habits: Mapping[str, Habits] = _NO_HABITS,
) -> Result:
    """Carry out a creature's command or a GM's override. Raises RefusedError if it is illegal.

    If the result has a question, call again with the same scene and ``(*result.tape, question.answer(...))``.
    ``habits`` holds standing answers, by creature id.
    """
    if isinstance(command, Override):
        run = Run(scene, Command("", ""), habits if command.may_ask else {}, tape, dice)
    else:
        run = Run(scene, command, habits, tape, dice)
    try:
        if isinstance(command, Override):
            command.apply(run)
        else:
            _act(run)
        settle(run)
        keep_turn_public(run)
    except Paused as paused:
        return Result(run.scene, run.events, tuple(run.tape), paused.question)
    if run.unread:
        raise TapeMismatchError
    return Result(run.scene, run.events, tuple(run.tape))


def options(
    scene: Scene, actor: str, target: str | None = None, habits: Mapping[str, Habits] = _NO_HABITS
) -> list[Option]:
    """Every action of ``actor``, against ``target`` or against nobody, with its odds or the reason why not."""
    found = []
    for listed in scene.ruleset.manoeuvres:
        if listed.targeted and target is None:
            continue
        manoeuvre, plain = _attempt(scene, Command(listed.key, actor, target if listed.targeted else None))
        for label, command in manoeuvre.variants(plain) if manoeuvre.variants else [(manoeuvre.label, plain.command)]:
            refusal = _first(_refusals(manoeuvre, Attempt(plain.scene, command)))
            weighable = manoeuvre.rolls and not refusal and "dc" not in manoeuvre.fields
            chances = weigh(manoeuvre.perform, plain.scene, command, habits) if weighable else ()
            against = manoeuvre.against(plain) if manoeuvre.against else ()
            found.append(Option(label, command, manoeuvre, refusal, chances, against))
    return found


def odds(scene: Scene, command: Command, habits: Mapping[str, Habits] = _NO_HABITS) -> tuple[Milestone, ...]:
    """The exact chance of each milestone of a command. Raises RefusedError if it is illegal."""
    manoeuvre, attempt, _ = _accept(scene, command)
    return weigh(manoeuvre.perform, attempt.scene, command, habits) if manoeuvre.rolls else ()


def destinations(scene: Scene, command: Command) -> Destinations:
    """Every ``to`` that a command could take, with the way there."""
    manoeuvre, attempt = _attempt(scene, replace(command, to=None))
    refusal = _first(_refusals(manoeuvre, attempt))
    if manoeuvre.routes is None or (refusal and not (refusal.waivable and command.force)):
        return Destinations.of({})
    return Destinations.of(manoeuvre.routes(attempt))


def _act(run: Run) -> None:
    manoeuvre, _, run.route = _accept(run.scene, run.command)
    if run.command.force:
        run.record("The GM allows", run.actor, "an exception", rule="allow-anyway")
    if run.scene.combat is None and run.actor.marks and not manoeuvre.any_time:
        run.change(run.actor, marks=frozenset())  # In free play, a creature's next action stands for its next turn.
    if not manoeuvre.while_incapacitated:  # What even the incapacitated can do, such as take a bonus, is no deed.
        follow_ups.lapse(run)
    if (cost := manoeuvre.cost or run.command.cost) and cost != FREE:
        run.spend(run.actor, cost)
    manoeuvre.perform(run)


def _attempt(scene: Scene, command: Command) -> tuple[Manoeuvre, Attempt]:
    """The command held against the scene as its actor knows it, where a concealed id is an unknown one."""
    manoeuvre = scene.ruleset.manoeuvre(command.action)
    if manoeuvre is None:
        raise RefusedError(f"{scene.ruleset.name} has no such action.")
    known = scene.known_to(find(scene, command.actor))
    if manoeuvre.targeted:
        if command.target is None or command.target == command.actor:
            raise RefusedError("Pick another creature as the target.")
        find(known, command.target)
    attempt = Attempt(known, command)
    return replace(manoeuvre, cost=FREE) if follow_ups.is_allowed(attempt) else manoeuvre, attempt


def _accept(scene: Scene, command: Command) -> tuple[Manoeuvre, Attempt, Route]:
    manoeuvre, attempt = _attempt(scene, command)
    refusal = _first(_refusals(manoeuvre, attempt))
    if refusal and not (refusal.waivable and command.force):
        raise RefusedError(refusal.reason, waivable=refusal.waivable)
    for name in manoeuvre.fields:
        if name in _REQUIRED and getattr(command, name) is None:
            raise RefusedError(_REQUIRED[name])
    if manoeuvre.routes is None:
        return manoeuvre, attempt, Route(())
    if command.to is None:
        raise RefusedError("Pick a square to go to.")
    route = manoeuvre.routes(attempt).get(command.to)
    if route is None:
        refusal = why_no_route(attempt, command.to, manoeuvre.routes)
        raise RefusedError(refusal.reason, waivable=refusal.waivable)
    return manoeuvre, attempt, route


def _refusals(manoeuvre: Manoeuvre, attempt: Attempt) -> Refusals:
    scene, actor = attempt.scene, attempt.actor
    if actor.incapacitated and not manoeuvre.while_incapacitated:
        yield Refusal(f"{actor.name} is incapacitated and cannot act.")
    cost = manoeuvre.cost or attempt.command.cost or FREE
    if cost not in (FREE, *scene.ruleset.costs):
        yield Refusal("That is not something an action can cost.")
    if scene.combat and not manoeuvre.any_time:
        if not scene.has_turn(actor):
            yield waivable(f"It is not {actor.name}'s turn.")
        elif not scene.ruleset.affords(scene.spent_by(actor), cost):
            yield waivable(f"{actor.name} has no action left for that this turn.")
    if scene.ruleset.refusal:
        yield from scene.ruleset.refusal(attempt, manoeuvre)
    yield from manoeuvre.refusal(attempt)


def _first(refusals: Refusals) -> Refusal | None:
    """The first refusal that cannot be waived, or else the first of all."""
    first = None
    for refusal in refusals:
        if not refusal.waivable:
            return refusal
        first = first or refusal
    return first
