"""Changes to who sits at a table and how they like to play. Undo leaves these alone."""

from collections.abc import Callable

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from rules import Habits, RefusedError, codec
from rules.questions import ASK
from tabletop import limits
from tabletop.campaigns.models import Campaign, Creature, Encounter, Seat, new_token
from tabletop.table.forms import Form, Word
from tabletop.table.service import Sitting
from tabletop.table.viewers import Viewer


def free_characters(campaign: Campaign) -> QuerySet[Creature]:
    return campaign.creatures.filter(playable=True, seat=None)


def join(sitting: Sitting, name: str, character: str) -> Seat:
    setting = sitting.now.setting
    if len(setting.seats) >= limits.SEATS:
        raise RefusedError(f"This table is full: it has {limits.SEATS} seats. Ask the GM to remove one.")
    if any(seat.name.casefold() == name.casefold() for seat in setting.seats.values()):
        raise RefusedError(
            f"{name} is already at this table. If that is you, ask the GM for the link back to your seat."
        )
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


def set_habits(sitting: Sitting, viewer: Viewer, data: QueryDict) -> None:
    now = sitting.now
    creature = now.scene.creatures.get(data.get("creature", ""))
    if creature is None or not viewer.controls(creature, now.setting):
        raise RefusedError("You can set answers only for your own creatures.")
    answers = {
        topic.key: data[topic.key]
        for topic in now.setting.ruleset.topics
        if data.get(topic.key) in (ASK, *topic.choices)
    }
    original, own_dice = now.setting.campaign.creatures.filter(key=creature.origin), bool(data.get("own_dice"))
    if not now.setting.campaign.typed_dice:  # The form has no box for it then, so keep what was ticked before.
        own_dice = original.filter(habits__own_dice=True).exists()
    original.update(habits=codec.encode(Habits({topic: str(each) for topic, each in answers.items()}, own_dice)))
    sitting.reread()


class _ManagingForm(Form):
    seat = forms.IntegerField(required=False)
    character = Word()
    encounter = forms.IntegerField(min_value=0, max_value=2**31, required=False)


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
    Seat.objects.filter(pk=_seat(sitting, data).pk).update(token=new_token())


def _new_invitation(sitting: Sitting, _data: QueryDict) -> None:
    Campaign.objects.filter(pk=sitting.table.pk).update(invitation=new_token())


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
    "new-tv-link": _new_tv_link,
    "send-everyone": _send_everyone,
}
