"""Putting an action or an answer to the rules. A move can mean a long search, so this needs no lock."""

from rules import Command, RefusedError, resolve
from rules.changes.preparation import Reset
from rules.dice import Dice
from rules.engine.change import Change
from rules.questions import Answer
from tabletop.table.models import Entry
from tabletop.table.service import Write
from tabletop.table.snapshot import Snapshot, read_scene


def action(now: Snapshot, command: Command | Change, key: str, dice: Dice) -> Write:
    if now.damage and (now.setting.board.damage or not isinstance(command, Reset)):
        raise RefusedError(now.damage)
    if now.waiting:
        raise RefusedError("The table is waiting for an answer. Try again once it is given.")
    result = resolve(now.scene, command, (), dice, now.setting.habits_in(now.scene))
    return lambda sitting: sitting.play(command, result, key)


def answer(now: Snapshot, given: Answer, dice: Dice) -> Write:
    """Runs the waiting action again from the scene that it began with."""
    waiting, entry = now.waiting, Entry.objects.filter(fight=now.fight_id, depth=now.depth).first()
    assert waiting, "the caller has checked the question"
    if entry is None:
        raise RefusedError("That action has just been cancelled.")
    scene = read_scene(entry.before, now.setting.board)
    try:
        result = resolve(scene, waiting.command, (*waiting.tape, given), dice, now.setting.habits_in(scene))
    except RefusedError as error:
        reason = error.reason
        return lambda sitting: sitting.cancel(reason)
    return lambda sitting: sitting.resume(entry, waiting.command, result)
