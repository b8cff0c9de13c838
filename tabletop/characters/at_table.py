"""What is posted from the table's own panes: a player's hit points, and the GM's lock."""

from django import forms
from django.http import HttpRequest

from rules import RefusedError, gm
from rules.dice import Dice
from rules.events import Event
from tabletop.campaigns.models import Campaign, new_key
from tabletop.characters import permissions
from tabletop.table.forms.base import Form, KeyField
from tabletop.table.state import resolving
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.viewers import Viewer
from tabletop.table.state.writer import Write
from tabletop.table.views.access import NotAllowedError, Repeated, deciding, writing


class _HitPointsForm(Form):
    target = KeyField(required=True)
    hp = forms.IntegerField(label="The new total", min_value=-999)
    was = forms.IntegerField(label="The old total")
    """As the player last saw it, so that a blow which has just landed is not wiped out."""


@deciding()
def hit_points(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, dice: Dice) -> Write:
    seat, data = permissions.seat_of(viewer), _HitPointsForm.read(request.POST)
    token, points = snapshot.scene.creatures.get(data["target"]), snapshot.scene.ruleset.hit_points
    if token is None or not viewer.controls(token, snapshot.campaign_state):
        raise NotAllowedError("You can change only your own characters.")
    permissions.check_editing(snapshot.campaign)
    now = token.hp - token.below_zero
    if data["hp"] == now:
        raise Repeated(f"{token.name} has {now} {points} already.")
    if data["was"] != now:
        raise RefusedError(f"{token.name} has just gone from {data['was']} to {now} {points}. Look again, then set it.")
    if data["hp"] > token.sheet.hp:
        raise RefusedError(f"{token.name} has {token.sheet.hp} {points} at most. To raise that, edit the sheet.")
    play = resolving.action(snapshot, gm.SetHitPoints(token.id, data["hp"]), new_key(), dice)

    def write(transaction: TableTransaction) -> None:
        transaction.note([Event(f"{seat.name} sets {token.name}'s {points}.")])
        play(transaction)

    return write


@writing(gm=True)
def lock(request: HttpRequest, transaction: TableTransaction, _viewer: Viewer) -> None:
    Campaign.objects.filter(pk=transaction.table.pk).update(sheets_locked=bool(request.POST.get("on")))
    transaction.reread()
