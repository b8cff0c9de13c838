"""The channel layer, used as something that may be down. The heartbeat alone keeps every screen right."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from channels.layers import get_channel_layer

Notice = dict[str, Any]
_TIMEOUT_SECONDS = 2

logger = logging.getLogger(__name__)


@asynccontextmanager
async def _layer() -> AsyncIterator[Any]:
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            yield get_channel_layer()
    except Exception as error:  # noqa: BLE001 - each layer has errors of its own
        logger.warning("The channel layer failed: %r", error)


async def send(group: str, notice: Notice) -> None:
    async with _layer() as layer:
        await layer.group_send(group, notice)


class Listener:
    """One socket's place in its groups. Channels' own would refuse the socket while the layer is down."""

    def __init__(self, groups: Sequence[str], hear: Callable[[Notice], Awaitable[None]]) -> None:
        self._groups, self._hear = groups, hear
        self._channel = ""
        self._joined = asyncio.Event()

    async def join(self) -> None:
        """Worth repeating, because a layer can come back, or forget its groups."""
        async with _layer() as layer:
            self._channel = self._channel or await layer.new_channel()
            self._joined.set()
            for group in self._groups:
                await layer.group_add(group, self._channel)

    async def listen(self) -> None:
        layer: Any = get_channel_layer()
        await self._joined.wait()
        while True:
            await self._hear(await layer.receive(self._channel))

    async def leave(self) -> None:
        for group in self._groups if self._channel else ():
            async with _layer() as layer:
                await layer.group_discard(group, self._channel)
