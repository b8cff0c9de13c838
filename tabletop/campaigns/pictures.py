"""A picture's file lasts as long as a creature or map uses it. Duplicates share one."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models.signals import post_delete, pre_save
from django.dispatch import receiver

from tabletop.campaigns.models import Creature, Map


@receiver(pre_save, sender=Creature)
@receiver(pre_save, sender=Map)
def _replacing(sender: type[Creature | Map], instance: Creature | Map, **_: Any) -> None:
    old = instance.pk and sender.objects.filter(pk=instance.pk).values_list("picture", flat=True).first()
    if old and old != instance.picture.name:
        transaction.on_commit(partial(_remove_if_unused, old))


@receiver(post_delete, sender=Creature)
@receiver(post_delete, sender=Map)
def _deleted(instance: Creature | Map, **_: Any) -> None:
    if name := instance.picture.name:
        transaction.on_commit(partial(_remove_if_unused, name))


def _remove_if_unused(name: str) -> None:
    if not any(model.objects.filter(picture=name).exists() for model in (Creature, Map)):
        with suppress(OSError):  # Windows keeps a file that is being served, and the edit has succeeded anyway.
            default_storage.delete(name)
