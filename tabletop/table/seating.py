"""Changes to who sits at a table and how they like to play. Undo leaves these alone."""

from collections.abc import Callable

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from rules import Habits, RefusedError, codec
from rules.questions import ASK
from tabletop import limits
from tabletop.campaigns.models import Campaign, Creature, Encounter, Seat, new_token
from tabletop.table import rejoining
from tabletop.table.forms import Form, Word
from tabletop.table.service import Sitting
from tabletop.table.viewers import Viewer


def free_characters(campaign: Campaign) -> QuerySet[Creature]:
    return campaign.creatures.filter(playable=True, seat=None)


def join(sitting: Sitting, name: str, character: str) -> Seat:
    setting = sitting.now.setting
    if len(setting.seats) >= limits.SEATS:
        raise RefusedError(f"This table is full: it has {limits.SEATS} seats. Ask the GM to remove one.")
    if taken := setting.seat_named(name):
        raise RefusedError(f"{taken.name} is already at this table. If that is you, press “Back to my seat”.")
    seat = setting.campaign.seats.create(name=name)
    if character:
        claim(sitting, seat, character)
    sitting.reread()
    return seat


def claim(sitting: Sitting, seat: Seat, character: str) -> None:
    campaign = sitting.now.setting.campaign
    if not free_characters(campaign).filter(key=character).update(seat=seat) and not seat.creatures.filter(
        key=character
    ):
        raise RefusedError("Someone else has just taken that character. Pick another.")
    sitting.reread()


def give_back(sitting: Sitting, seat: Seat, character: str) -> None:
    seat.creatures.filter(key=character).update(seat=None)
    sitting.reread()


def set_habits(sitting: Sitting, viewer: Viewer, data: QueryDict) -> None:
    now = sitting.now
    creature = now.scene.creatures.get(data.get("creature", ""))
    if creature is None or not viewer.controls(creature, now.setting):
        raise RefusedError("You can set answers only for your own creatures.")
    original = now.setting.campaign.creatures.filter(key=creature.origin)
    # A screen names the one field that was changed, so that it cannot write back others that it has not seen change.
    changed = data.getlist("changed")
    before = now.setting.habits.get(creature.origin, Habits())
    answers = {}
    for topic in now.setting.ruleset.topics:
        answer = before.answers.get(topic.key) if changed and topic.key not in changed else data.get(topic.key)
        if answer in (ASK, *topic.choices):
            answers[topic.key] = str(answer)
    own_dice = bool(data.get("own_dice"))
    # With real dice turned off the form has no box, so that too keeps what was ticked before.
    if not now.setting.campaign.typed_dice or (changed and "own_dice" not in changed):
        own_dice = original.filter(habits__own_dice=True).exists()
    original.update(habits=codec.encode(Habits(answers, own_dice)))
    sitting.reread()


class _ManagingForm(Form):
    seat = forms.IntegerField(required=False)
    character = Word()
    encounter = forms.IntegerField(min_value=0, max_value=2**31, required=False)
    on = forms.BooleanField(required=False)


def _seat(sitting: Sitting, data: QueryDict) -> Seat:
    seat = sitting.now.setting.seats.get(_ManagingForm.read(data)["seat"])
    if seat is None:
        raise RefusedError("That player has left the table.")
    return seat


def _assign(sitting: Sitting, data: QueryDict) -> None:
    values = _ManagingForm.read(data)
    character = sitting.now.setting.campaign.creatures.filter(key=values["character"], playable=True)
    if not character.update(seat=None if values["seat"] is None else _seat(sitting, data)):
        raise RefusedError("This campaign has no such player character.")


def _remove_seat(sitting: Sitting, data: QueryDict) -> None:
    Seat.objects.filter(pk=_seat(sitting, data).pk).delete()


def _new_seat_link(sitting: Sitting, data: QueryDict) -> None:
    seat = _seat(sitting, data)
    Seat.objects.filter(pk=seat.pk).update(token=new_token())
    rejoining.forget(seat)


def _new_invitation(sitting: Sitting, _data: QueryDict) -> None:
    Campaign.objects.filter(pk=sitting.table.pk).update(invitation=new_token())
    rejoining.forget(*sitting.now.setting.seats.values())
    sitting.table.tv_shows_invitation = False  # Whoever it was replaced to keep out may be looking at the TV.


def _tv_invitation(sitting: Sitting, data: QueryDict) -> None:
    sitting.table.tv_shows_invitation = _ManagingForm.read(data)["on"]


def _new_tv_link(sitting: Sitting, _data: QueryDict) -> None:
    Campaign.objects.filter(pk=sitting.table.pk).update(tv_token=new_token())


def _send_everyone(sitting: Sitting, data: QueryDict) -> None:
    encounter = Encounter.objects.filter(campaign=sitting.table.pk, pk=_ManagingForm.read(data)["encounter"]).first()
    if encounter is None:
        raise RefusedError("This campaign has no such encounter.")
    sitting.open(encounter)


GM_TASKS: dict[str, Callable[[Sitting, QueryDict], None]] = {
    "assign": _assign,
    "remove-seat": _remove_seat,
    "new-seat-link": _new_seat_link,
    "new-invitation": _new_invitation,
    "tv-invitation": _tv_invitation,
    "new-tv-link": _new_tv_link,
    "rejoin": rejoining.decide,
    "send-everyone": _send_everyone,
}
