"""Everything that is posted to a table."""

from hashlib import blake2s

from django import forms
from django.http import Http404, HttpRequest

from rules import RefusedError
from tabletop.table import seating, talk
from tabletop.table.changes import CHANGES
from tabletop.table.forms import ActionForm, AnswerForm, Form, OnceForm, TalkForm, Word, command_from
from tabletop.table.service import Sitting
from tabletop.table.viewers import Viewer
from tabletop.table.views.access import NotAllowedError, Repeated, writing

_STALE = "The turn has moved on since that button was drawn. Look again, then choose."


@writing()
def act(request: HttpRequest, sitting: Sitting, viewer: Viewer) -> None:
    data, now = ActionForm.read(request.POST), sitting.now
    command = command_from(data)
    key = _unused(data["key"], sitting, viewer)
    actor, manoeuvre = now.scene.creatures.get(command.actor), now.scene.ruleset.manoeuvre(command.action)
    if not viewer.is_gm:
        if actor is None or not viewer.controls(actor, now.setting):
            raise NotAllowedError("You can act only for your own creatures.")
        if command.force or (manoeuvre and manoeuvre.gm_only):
            raise NotAllowedError("Only the GM can do that.")
    if data["turn"] != now.turn(gm=viewer.is_gm) and not (manoeuvre and manoeuvre.any_time):
        raise RefusedError(_STALE)
    sitting.play(command, key)


@writing()
def answer(request: HttpRequest, sitting: Sitting, viewer: Viewer) -> None:
    data, now = AnswerForm.read(request.POST), sitting.now
    if now.question is None or data["asked"] != now.asked:
        raise Repeated
    if not viewer.controls(now.scene[now.question.owner], now.setting):
        raise NotAllowedError("That choice belongs to someone else.")
    given = now.question.answer(data["choice"] or data["to"] or " ".join(data["faces"]))
    if given.typed and not now.setting.campaign.typed_dice:
        raise RefusedError("The GM has turned real dice off for this campaign.")
    sitting.answer(given)


@writing()
def say(request: HttpRequest, sitting: Sitting, viewer: Viewer) -> None:
    data = TalkForm.read(request.POST)
    key = _unused(data["key"], sitting, viewer)
    event = talk.remark(data["text"], viewer, secret=data["secret"] and viewer.is_gm)
    sitting.note([event], key=key, speaker=viewer.name if event.roll else talk.speaker(sitting.now, viewer))


@writing()
def habits(request: HttpRequest, sitting: Sitting, viewer: Viewer) -> None:
    seating.set_habits(sitting, viewer, request.POST)


class _ClaimForm(Form):
    character = Word(required=True)


@writing()
def claim(request: HttpRequest, sitting: Sitting, viewer: Viewer) -> None:
    if viewer.seat is None:
        raise RefusedError("The GM already acts for everyone.")
    seating.claim(sitting, viewer.seat, _ClaimForm.read(request.POST)["character"])


class _UndoForm(Form):
    depth = forms.IntegerField()
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    """The table's, when the button was drawn."""


@writing(gm=True)
def undo(request: HttpRequest, sitting: Sitting, _viewer: Viewer) -> None:
    data, fight = _UndoForm.read(request.POST), sitting.fight
    if data["depth"] > fight.depth:
        raise Repeated
    unseen = fight.entries.filter(depth=fight.depth, version__gt=data["version"])
    if data["depth"] < fight.depth or data["version"] < sitting.table.opened or unseen.exists():
        raise RefusedError("Something else has just happened. Look again, then undo.")
    sitting.undo()


@writing(gm=True)
def change(request: HttpRequest, sitting: Sitting, viewer: Viewer, name: str) -> None:
    if name in seating.GM_TASKS:
        seating.GM_TASKS[name](sitting, request.POST)
        sitting.reread()
        return
    if name not in CHANGES:
        raise Http404
    data = OnceForm.read(request.POST)
    key = _unused(data["key"], sitting, viewer)
    if name in ("skip-turn", "reset") and data["turn"] != sitting.now.turn(gm=True):
        raise RefusedError(_STALE)
    sitting.play(CHANGES[name](sitting, request.POST), key)


def _unused(key: str, sitting: Sitting, viewer: Viewer) -> str:
    """Raises Repeated. Each seat's keys are its own, so that a player can neither spend the GM's nor probe for them."""
    if viewer.seat:
        key = blake2s(f"{viewer.seat.pk} {key}".encode(), digest_size=16).hexdigest()
    if sitting.has_seen(key):
        raise Repeated
    return key
