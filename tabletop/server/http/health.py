"""The address that a proxy or a monitor polls."""

import asyncio
import logging
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

logger = logging.getLogger(__name__)


def _ask_database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")


async def _ask_layer() -> None:
    layer = get_channel_layer()
    assert layer is not None  # noqa: S101 - settings always name one
    await asyncio.wait_for(layer.group_send("health", {"type": "health"}), timeout=2)


def _state(name: str, ask: Callable[[], None]) -> str:
    try:
        ask()
    except Exception as error:  # noqa: BLE001 - each driver has errors of its own
        logger.warning("The %s is down: %r", name, error)
        return "down"
    return "ok"


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    states = {"database": _state("database", _ask_database), "layer": _state("layer", async_to_sync(_ask_layer))}
    return JsonResponse(states, status=503 if "down" in states.values() else 200)
