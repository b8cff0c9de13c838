"""Keeps each player character's colour as others come and go.

A blank colour is worked out from the campaign's other characters, so it is written down before they change.
"""

from typing import Any

from django.db.models.signals import pre_delete, pre_save
from django.dispatch import receiver

from tabletop.campaigns.looks import colours_for
from tabletop.campaigns.models import Creature


@receiver(pre_save, sender=Creature)
def _before_saving(instance: Creature, **_: Any) -> None:
    # A newcomer that chooses no colour takes what is left.
    if instance.pk or (instance.playable and instance.colour):
        _keep_others(instance, instance.colour if instance.playable else None)


@receiver(pre_delete, sender=Creature)
def _before_deleting(instance: Creature, **_: Any) -> None:
    if instance.playable:
        _keep_others(instance, None)


def _keep_others(changing: Creature, wanted: str | None) -> None:
    """``wanted`` is None if it will be no player character. Whoever was only lent the wanted colour gives it up."""
    characters = Creature.objects.filter(campaign=changing.campaign_id, playable=True)
    chosen = dict(characters.order_by("pk").values_list("key", "colour"))
    if chosen.get(changing.key) == wanted:
        return
    for key, colour in colours_for(chosen).items():
        if not chosen[key] and key != changing.key and colour != wanted:
            characters.filter(key=key).update(colour=colour)
