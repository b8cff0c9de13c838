"""How many connections are taken, and when one is dropped as idle."""

from typing import Any
from weakref import WeakSet

from twisted.internet.protocol import Protocol
from twisted.protocols.policies import TimeoutMixin
from twisted.web.http import HTTPChannel

REJECTIONS = 40  # under way at once. With the limit on connections, this stays below the 512 that Windows can watch.
REFUSAL_SECONDS = 5
TOO_MANY = b"Clinch has too many connections open. Close some pages, wait a minute, then try again.\n"

# A transport stays the same when its connection becomes a socket.
_transports: WeakSet[Any] = WeakSet()


def at_least(count: int) -> bool:
    """Whether this many connections are open."""
    if len(_transports) >= count:
        _transports.difference_update([each for each in _transports if each.disconnected])
    return len(_transports) >= count


def unsent_bytes(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


class IdleTimeoutChannel(HTTPChannel):
    """Twisted calls a connection idle once its reply is queued, however long a slow link needs to carry that."""

    _unsent = 0

    def connectionMade(self) -> None:
        _transports.add(self.transport)
        super().connectionMade()

    def timeoutConnection(self) -> None:
        before, self._unsent = self._unsent, unsent_bytes(self.transport)
        if self._unsent and self._unsent != before:
            self.setTimeout(self.timeOut)
        else:
            super().timeoutConnection()


class Rejection(Protocol, TimeoutMixin):
    """Waits for the request, because closing with it unread would discard the reply."""

    transport: Any

    def connectionMade(self) -> None:
        _transports.add(self.transport)
        self.setTimeout(REFUSAL_SECONDS)

    def dataReceived(self, data: bytes) -> None:
        self.transport.write(
            b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 60\r\nContent-Type: text/plain\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (len(TOO_MANY), TOO_MANY)
        )
        self.transport.loseConnection()
