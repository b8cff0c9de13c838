"""Putting an action or an answer to the rules. A move can mean a long search, so this needs no lock."""

from rules import Command, RefusedError, resolve
from rules.changes.preparation import Reset
from rules.dice import Dice
from rules.engine.change import Change
from rules.questions import Answer
from tabletop.table.models import Entry
from tabletop.table.state.snapshot import Snapshot, read_scene
from tabletop.table.state.writer import Write


def action(snapshot: Snapshot, command: Command | Change, key: str, dice: Dice) -> Write:
    if snapshot.unreadable and (snapshot.campaign_state.board.unreadable or not isinstance(command, Reset)):
        raise RefusedError(snapshot.unreadable)
    if snapshot.waiting:
        raise RefusedError("The table is waiting for an answer. Try again once it is given.")
    result = resolve(snapshot.scene, command, (), dice, snapshot.campaign_state.habits_in(snapshot.scene))
    return lambda transaction: transaction.play(command, result, key)


def answer(snapshot: Snapshot, given: Answer, dice: Dice) -> Write:
    """Runs the waiting action again from the scene that it began with."""
    waiting, entry = snapshot.waiting, Entry.objects.filter(fight=snapshot.fight_id, depth=snapshot.depth).first()
    assert waiting, "the caller has checked the question"
    if entry is None:
        raise RefusedError("That action has just been cancelled.")
    scene = read_scene(entry.before, snapshot.campaign_state.board)
    try:
        result = resolve(scene, waiting.command, (*waiting.tape, given), dice, snapshot.campaign_state.habits_in(scene))
    except RefusedError as error:
        reason = error.reason
        return lambda transaction: transaction.cancel(reason)
    return lambda transaction: transaction.resume(entry, waiting.command, result)
