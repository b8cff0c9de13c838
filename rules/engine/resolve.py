"""Carrying out a command or a change."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.command import Command
from rules.dice import Dice, system_dice
from rules.engine import follow_ups, health, looking
from rules.engine.acceptance import accept
from rules.engine.change import Change
from rules.engine.run import Paused, Run, TapeMismatchError
from rules.engine.settle import settle
from rules.engine.turns import keep_turn_public, pass_if_helpless
from rules.events import Event
from rules.movement.threats import OPPORTUNITY_TAKEN
from rules.questions import NO_HABITS, Habits, Question, Tape
from rules.ruleset import FREE
from rules.scene import Scene


@dataclass(frozen=True)
class Result:
    scene: Scene
    """With a question open, this is the scene so far."""
    events: tuple[Event, ...]
    tape: Tape
    question: Question | None = None


def resolve(
    scene: Scene,
    command: Command | Change,
    tape: Tape = (),
    dice: Dice = system_dice,
    habits: Mapping[str, Habits] = NO_HABITS,
) -> Result:
    """Carry out a creature's command or a GM's change. Raises RefusedError if it is illegal.

    If the result has a question, call again with the same scene and ``(*result.tape, question.answer(...))``.
    ``habits`` holds standing answers, by creature id.
    """
    if isinstance(command, Change):
        run = Run(scene, Command("", ""), habits if command.may_ask else {}, tape, dice)
    else:
        run = Run(scene, command, habits, tape, dice)
    try:
        if isinstance(command, Change):
            command.apply(run)
        else:
            _act(run)
        looking.look(run)
        settle(run)
        keep_turn_public(run)
        if not isinstance(command, Change) or command.may_ask:  # An edit that is mended must cost nobody a turn.
            pass_if_helpless(run)
        looking.announce(run, scene)
    except Paused as paused:
        return Result(looking.looked(run.scene), run.events, tuple(run.tape), paused.question)
    if run.unread:
        raise TapeMismatchError
    return Result(run.scene, run.events, tuple(run.tape))


def _act(run: Run) -> None:
    manoeuvre, _, run.route = accept(run.scene, run.command)
    if run.command.force:
        run.record("The GM allows", run.actor, "an exception", rule="allow-anyway")
    if run.scene.combat is None and run.actor.marks and not manoeuvre.any_time:
        run.change(run.actor, marks=frozenset())  # In free play, a creature's next action stands for its next turn.
    if not manoeuvre.while_incapacitated:  # What even the incapacitated can do, such as take a bonus, is no deed.
        follow_ups.lapse(run)
    cost, at_zero = manoeuvre.cost or run.command.cost or FREE, run.actor.awake_at_zero
    if cost == run.scene.ruleset.conventions.reaction:
        run.mark(run.actor, OPPORTUNITY_TAKEN)
    elif cost != FREE and not manoeuvre.pays_as_it_goes:
        run.spend(run.actor, cost)
    before = run.scene
    manoeuvre.perform(run)
    if manoeuvre.targeted and manoeuvre.rolls:
        looking.tell_the_target(run, before)
    if at_zero and run.actor.hp == 0 and (dying := health.dying_rules(run.scene, run.actor)):
        dying.acted(run, cost)
