"""Which sockets get as far as a consumer."""

import logging
from collections import Counter
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from tabletop import limits
from tabletop.server.http import addresses

logger = logging.getLogger(__name__)


class RefusedSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


def from_our_page(headers: dict[bytes, bytes]) -> bool:
    """Browsers send cookies with a socket from any site, so its Origin must be the Host that it asks for."""
    host = headers.get(b"host", b"").decode("latin-1").lower()
    origin = headers.get(b"origin", b"").decode("latin-1").lower()
    schemes = ["https"] if settings.PUBLIC_URL else ["http", "https"]
    return addresses.is_ours(host) and origin in {f"{scheme}://{host}" for scheme in schemes}


class SocketGuard:
    """Refuses sockets from other sites, and those beyond the limits, before they cost a query."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.open: Counter[str] = Counter()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        address = (scope.get("client") or [""])[0]
        full = self.open.total() >= limits.SOCKETS or self.open[address] >= limits.SOCKETS_PER_ADDRESS
        # A browser hides why its socket was refused, so tell whoever runs the server.
        if full and limits.allow("too many sockets", 1, 60):
            logger.error(
                "Refusing sockets: %d are open, %d of them from %s", self.open.total(), self.open[address], address
            )
        if full or not from_our_page(dict(scope["headers"])):
            await RefusedSocket.as_asgi()(scope, receive, send)
            return
        self.open[address] += 1
        try:
            await self.application(scope, receive, send)
        finally:
            self.open[address] -= 1
            if not self.open[address]:
                del self.open[address]
