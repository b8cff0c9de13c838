"""How many connections are taken, and when one is dropped as idle."""

import socket
import sys
from contextlib import ExitStack, suppress

from twisted.internet.abstract import FileDescriptor
from twisted.internet.testing import MemoryReactorClock
from twisted.web.http import HTTPFactory, Request

from tabletop.server.daphne.connections import IdleTimeoutChannel
from tests.support.programs import windows
from tests.support.servers import PATIENCE, wait_for


def test_a_crowd_that_would_stop_windows_is_refused_and_the_table_plays_on(stopped_server):
    stopped_server.program = sys.executable, windows.__file__
    server = stopped_server.start()
    gm = server.gm()
    table = gm.page.path

    def connect(count):
        for _ in range(count):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))

    def has_room():
        with suppress(ConnectionError):
            return gm.get(table).status == 200

    with gm.socket(f"{table}socket/") as screen:
        with ExitStack() as crowd:
            connect(460)
            refused = gm.get(table)
            assert (refused.status, "too many connections" in refused.text) == (503, True)
            connect(140)
            assert not has_room()
        wait_for(has_room, "the crowd to leave")
        assert screen.ping().wait(PATIENCE)
    assert "Traceback" not in server.output


class Wire(FileDescriptor):
    """Twisted's own send buffer, over a link that takes a kilobyte at a time."""

    connected, delivered = True, b""

    def writeSomeData(self, data):  # noqa: N802
        self.delivered += data[:1000]
        return len(data[:1000])

    def getPeer(self):  # noqa: N802
        return None

    getHost = getPeer  # noqa: N815


class Download(Request):
    def process(self):
        self.setHeader("Content-Length", "20003")
        self.write(b"x" * 20_000 + b"end")
        self.finish()


def download():
    clock = MemoryReactorClock()
    channel, wire = HTTPFactory.forProtocol(IdleTimeoutChannel, reactor=clock).buildProtocol(None), Wire(clock)
    channel.requestFactory, channel.factory.log = Download, lambda _: None
    channel.makeConnection(wire)
    channel.dataReceived(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    return clock, wire


def test_a_slow_download_is_not_idle_until_it_ends():
    clock, wire = download()
    for _ in range(21):
        clock.advance(10)
        assert not wire.disconnecting
        wire.doWrite()
    assert wire.delivered.endswith(b"end")
    clock.advance(60)
    assert wire.disconnecting


def test_a_download_that_nobody_reads_is_dropped():
    clock, wire = download()
    clock.pump([60, 60])
    assert wire.disconnecting
