"""Everything that is posted to a table."""

from django.http import Http404, HttpRequest, HttpResponseBase

from rules import Creature, RefusedError
from rules.command import find
from rules.dice import Dice
from rules.ruleset import ruleset_of
from tabletop.table.forms import abilities, talk
from tabletop.table.forms.base import OnceForm, entry_key
from tabletop.table.forms.changes import CHANGES
from tabletop.table.forms.habits import set_habits
from tabletop.table.forms.joining import ClaimForm
from tabletop.table.forms.managing import GM_TASKS
from tabletop.table.forms.playing import ActionForm, AnswerForm, TalkForm, UndoForm, command_from
from tabletop.table.state import kept_powers, resolving, seating
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.statements import has_seen
from tabletop.table.state.transaction import NO_ENCOUNTER, TableTransaction
from tabletop.table.state.viewers import Viewer
from tabletop.table.state.writer import Write
from tabletop.table.views.access import NotAllowedError, Repeated, deciding, writing

_STALE = "The turn has moved on since that button was drawn. Look again, then choose."


@deciding()
def act(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, dice: Dice) -> Write:
    data = ActionForm.read(request.POST)
    command = command_from(data)
    key = _fresh_key(request, snapshot, viewer)
    actor, manoeuvre = snapshot.scene.creatures.get(command.actor), ruleset_of(snapshot.scene).manoeuvre(command.action)
    if not viewer.is_gm:
        _own(snapshot, viewer, command.actor)
        if command.force or (manoeuvre and manoeuvre.gm_only):
            raise NotAllowedError("Only the GM can do that.")
    if data["turn"] != snapshot.turn(gm=viewer.is_gm) and not (manoeuvre and manoeuvre.any_time):
        raise RefusedError(_STALE)
    if actor and data["start"] not in (None, actor.at):
        raise RefusedError(f"{actor.name} has been moved since you chose that square. Look again, then choose.")
    return resolving.action(snapshot, command, key, dice)


@deciding()
def make_up_power(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, dice: Dice) -> Write:
    OnceForm.read(request.POST)
    key = _fresh_key(request, snapshot, viewer)
    _own(snapshot, viewer, abilities.OwnerForm.read(request.POST)["actor"])
    return resolving.action(snapshot, abilities.make_up(snapshot, request.POST), key, dice)


@writing()
def keep_power(request: HttpRequest, transaction: TableTransaction, viewer: Viewer) -> None:
    if transaction.snapshot.campaign.sheets_locked and not viewer.is_gm:
        raise RefusedError("The GM has locked the sheets.")
    owner = _own(transaction.snapshot, viewer, abilities.OwnerForm.read(request.POST)["actor"])
    kept_powers.keep_power(transaction, owner)


def _own(snapshot: Snapshot, viewer: Viewer, creature_id: str) -> Creature:
    creature = snapshot.scene.creatures.get(creature_id)
    if viewer.is_gm:
        return find(snapshot.scene, creature_id)
    if creature is None or not viewer.controls(creature, snapshot.campaign_state):
        raise NotAllowedError("You can act only for your own creatures.")
    return creature


@deciding()
def answer(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, dice: Dice) -> Write:
    data = AnswerForm.read(request.POST)
    if snapshot.question is None or data["asked"] != snapshot.asked:
        raise Repeated("That question had already been answered or cancelled.")
    if not viewer.controls(snapshot.scene[snapshot.question.owner], snapshot.campaign_state):
        raise NotAllowedError("That choice belongs to someone else.")
    given = snapshot.question.answer(data["choice"] or data["to"] or " ".join(data["faces"]))
    if given.typed and not snapshot.campaign.typed_dice:
        raise RefusedError("The GM has turned real dice off for this campaign.")
    return resolving.answer(snapshot, given, dice)


@deciding()
def say(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, _dice: Dice) -> Write:
    data = TalkForm.read(request.POST)
    key = _fresh_key(request, snapshot, viewer)
    event = talk.remark(data["text"], viewer, secret=data["secret"] and viewer.is_gm)
    speaker = viewer.name if event.roll else talk.speaker(snapshot, viewer)
    return lambda transaction: transaction.note([event], key=key, speaker=speaker)


@writing()
def habits(request: HttpRequest, transaction: TableTransaction, viewer: Viewer) -> None:
    set_habits(transaction, viewer, request.POST)


@writing()
def claim(request: HttpRequest, transaction: TableTransaction, viewer: Viewer) -> None:
    if viewer.seat is None:
        raise RefusedError("The GM already acts for everyone.")
    seating.claim(transaction, viewer.seat, ClaimForm.read(request.POST)["character"])


@writing()
def give_back(request: HttpRequest, transaction: TableTransaction, viewer: Viewer) -> None:
    if viewer.seat is None:
        raise NotAllowedError("The GM acts for everyone. To free a character, use Players and characters.")
    seating.give_back(transaction, viewer.seat, ClaimForm.read(request.POST)["character"])


@writing(gm=True)
def undo(request: HttpRequest, transaction: TableTransaction, _viewer: Viewer) -> None:
    data, fight = UndoForm.read(request.POST), transaction.fight
    if data["depth"] > fight.depth:
        raise Repeated("That had already been undone.")
    unseen = fight.entries.filter(depth=fight.depth, version__gt=data["version"])
    if data["depth"] < fight.depth or data["version"] < transaction.table.opened or unseen.exists():
        raise RefusedError("Something else has just happened. Look again, then undo.")
    transaction.undo()


def change(request: HttpRequest, campaign_id: int, name: str) -> HttpResponseBase:
    return (_task if name in GM_TASKS else _change)(request, campaign_id, name=name)


@writing(gm=True)
def _task(request: HttpRequest, transaction: TableTransaction, _viewer: Viewer, name: str) -> None:
    GM_TASKS[name](transaction, request.POST)
    transaction.reread()


@deciding(gm=True)
def _change(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, dice: Dice, name: str) -> Write:
    if name not in CHANGES:
        raise Http404
    data = OnceForm.read(request.POST)
    key = _fresh_key(request, snapshot, viewer)
    if name in ("skip-turn", "reset") and data["turn"] != snapshot.turn(gm=True):
        raise RefusedError(_STALE)
    return resolving.action(snapshot, CHANGES[name](snapshot, request.POST), key, dice)


def _fresh_key(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> str:
    """Raises Repeated."""
    if snapshot.fight_id is None:
        raise RefusedError(NO_ENCOUNTER)
    key = entry_key(viewer.seat.pk if viewer.seat else None, request.path, dict(request.POST.lists()))
    if has_seen(snapshot.fight_id, key):
        raise Repeated("That had already gone through, so it was not done twice. Send it again to repeat it.")
    return key
