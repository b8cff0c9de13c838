"""Daphne, with Clinch's limits. Importing this installs Twisted's reactor, so only a command that serves may."""

import asyncio
import logging
import math
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.http_protocol import HTTPFactory
from daphne.server import Server, reactor
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.core.management import CommandError
from twisted.internet.error import CannotListenError

from tabletop import limits
from tabletop.server.daphne import bodies, connections
from tabletop.server.daphne.interpreter import tune_for_latency
from tabletop.server.startup import logs

logger = logging.getLogger(__name__)

Ready = Callable[[str, int], None]


class CappedFactory(HTTPFactory):  # type: ignore[misc]
    protocol = connections.IdleTimeoutChannel

    def buildProtocol(self, addr: Any) -> Any:
        if connections.at_least(limits.CONNECTIONS):
            if limits.allow("too many connections", 1, 60):
                logger.error("Refusing connections, because %d are open", limits.CONNECTIONS)
            # Given no protocol, Twisted hangs up.
            return (
                None if connections.at_least(limits.CONNECTIONS + connections.REJECTIONS) else connections.Rejection()
            )
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = bodies.CappedRequest
        return protocol


class CappedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Drops a browser that floods or has stopped reading. It can reconnect and catch up."""

    maxMessagePayloadSize: int

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() >= limits.UNREAD_FRAMES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if connections.unsent_bytes(self.transport) > limits.UNSENT_BYTES:
            self.dropConnection(abort=True)
        if self.state != self.STATE_OPEN:
            return
        # Autobahn has one limit for both directions, and ours is meant for what comes in.
        inbound, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().serverSend(content, binary)
        finally:
            self.maxMessagePayloadSize = inbound


class Daemon(Server):  # type: ignore[misc]
    def __init__(self, application: Any, host: str, port: int, ready: Ready) -> None:
        super().__init__(
            bodies.stream_uploads(application),
            endpoints=["none"],
            ready_callable=lambda: self._listen(host, port, ready),
            action_logger=logs.log_request,
            proxy_forwarded_address_header="X-Forwarded-For" if settings.PUBLIC_URL else None,
            websocket_timeout=-1,
            websocket_max_message_size=limits.FRAME_BYTES,
            websocket_max_frame_size=limits.FRAME_BYTES,
            server_name="Clinch",
        )
        # Daphne insists on an endpoint, but would give it its own factory and exit quietly if the port were busy.
        self.endpoints: list[str] = []

    def _listen(self, host: str, port: int, ready: Ready) -> None:
        self.ws_factory.protocol = CappedSocket
        try:
            interface = host.strip("[]") if ":" in host else socket.gethostbyname(host)
            bound = reactor.listenTCP(port, CappedFactory(self), backlog=512, interface=interface).getHost()
        except (CannotListenError, OSError, UnicodeError) as error:
            cause = getattr(error, "socketError", error)
            reason = getattr(cause, "strerror", cause)
            raise CommandError(
                f"Cannot listen on port {port} of {host} ({reason}). Choose another with --port or --host."
            ) from error
        settings.LISTENING_ON = bound.host, bound.port
        reactor.callWhenRunning(ready, bound.host, bound.port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if upload := getattr(protocol, "upload", None):
            scope["upload"] = upload
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> None:
        """They end by themselves, once the reactor has dropped their connections."""

    def run(self) -> None:
        """A request's thread waits on the event loop, so a loop that stopped first would keep the process for ever."""
        super().run()
        self.application_close_timeout = math.inf  # A long import's thread cannot be cancelled, only waited for.
        if running := [task for details in self.connections.values() if (task := details.get("application_instance"))]:
            asyncio.get_event_loop().run_until_complete(asyncio.wait(running))


def _allow_many_sockets() -> None:
    """macOS starts a process with room for 256 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, limits.CONNECTIONS + 2_000)), hard))


def serve(application: Any, host: str, port: int, ready: Ready) -> None:
    """Serve until Ctrl-C or SIGTERM. `ready` is told the address and port once they are open."""
    _allow_many_sockets()
    tune_for_latency()
    Daemon(application, host, port, ready).run()
