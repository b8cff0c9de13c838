"""The form for a creature's standing answers and real dice. Undo leaves these alone."""

from django.http import QueryDict

from rules import Habits, RefusedError, codec
from rules.questions import ASK
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.viewers import Viewer


def set_habits(transaction: TableTransaction, viewer: Viewer, data: QueryDict) -> None:
    snapshot = transaction.snapshot
    creature = snapshot.scene.creatures.get(data.get("creature", ""))
    if creature is None or not viewer.controls(creature, snapshot.campaign_state):
        raise RefusedError("You can set answers only for your own creatures.")
    original = snapshot.campaign.creatures.filter(key=creature.origin)
    # A screen names the one field that was changed, so that it cannot write back others that it has not seen change.
    changed = data.getlist("changed")
    before = snapshot.campaign_state.habits.get(creature.origin, Habits())
    answers = {}
    for topic in snapshot.campaign_state.ruleset.topics:
        answer = before.answers.get(topic.key) if changed and topic.key not in changed else data.get(topic.key)
        if answer in (ASK, *topic.choices):
            answers[topic.key] = str(answer)
    own_dice = bool(data.get("own_dice"))
    # With real dice turned off the form has no box, so that too keeps what was ticked before.
    if not snapshot.campaign.typed_dice or (changed and "own_dice" not in changed):
        own_dice = original.filter(habits__own_dice=True).exists()
    original.update(habits=codec.encode(Habits(answers, own_dice)))
    transaction.reread()
