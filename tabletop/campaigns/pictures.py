"""The files of creatures' and maps' pictures. One lasts as long as something uses it, and duplicates share it."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models.signals import post_delete, pre_save
from django.dispatch import receiver
from django.http import Http404, HttpResponse

from tabletop.campaigns.models import Creature, Map, new_token

LONGEST_TOKEN_SIDE = 512
"""Pixels."""


def new_picture_name() -> str:
    return f"{new_token()}.webp"


def picture_response(name: str | None, cache_control: str) -> HttpResponse:
    """Read whole, because Django's FileResponse would do that anyway under ASGI, and log a warning."""
    if name:
        with suppress(FileNotFoundError), default_storage.open(name) as file:
            return HttpResponse(file.read(), "image/webp", headers={"Cache-Control": cache_control})
    raise Http404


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
