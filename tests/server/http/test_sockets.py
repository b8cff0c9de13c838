import shutil
import sys
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tabletop import limits
from tabletop.server.http.socket_guard import from_our_page
from tests.support.programs import echo
from tests.support.servers import PATIENCE, Server, wait_for


@pytest.fixture(scope="module")
def server(first_use, tmp_path_factory):
    data = shutil.copytree(first_use, tmp_path_factory.mktemp("echo") / "data")
    with Server(data, program=(sys.executable, echo.__file__)) as server:
        yield server


def opens(server, path="/echo/", **options):
    try:
        with server.visitor().socket(path, **options):
            return True
    except InvalidStatus as refusal:
        status = refusal.response.status_code
    assert status == 403
    return False


def drain(socket):
    """Read until the server drops the socket, and count the bytes."""
    received = 0
    try:
        while True:
            received += len(socket.recv(PATIENCE))
    except ConnectionClosed:
        return received


@pytest.mark.parametrize(
    ("host", "origin", "allowed"),
    [
        ("192.168.1.5:8000", "http://192.168.1.5:8000", True),
        ("LAN.test:8000", "http://lan.test:8000", True),
        ("192.168.1.5:8000", "http://192.168.1.5:8001", False),
        ("192.168.1.5:8000", "http://192.168.1.6:8000", False),
        ("192.168.1.5:8000", "null", False),
        ("example.org", "http://example.org", False),
        ("", "http://", False),
    ],
)
def test_origin_must_be_the_host_and_the_host_must_be_ours(host, origin, allowed):
    assert from_our_page({b"host": host.encode(), b"origin": origin.encode()}) is allowed


def test_only_our_own_pages_open_a_socket(server):
    assert opens(server)
    assert not opens(server, origin="http://example.org")
    assert not opens(server, origin=None)


def test_an_unknown_socket_is_refused_without_an_error(server):
    assert not opens(server, "/nothing/here/")
    assert "Traceback" not in server.output


def test_the_frame_limit_holds_inwards_only(server):
    with server.visitor().socket("/echo/") as socket:
        socket.send("3000000".rjust(limits.FRAME_BYTES))
        assert len(socket.recv(PATIENCE)) == 3_000_000
        socket.send("1".rjust(limits.FRAME_BYTES + 1))
        assert drain(socket) == 0


def test_a_flood_of_frames_drops_the_socket(server):
    with server.visitor().socket("/echo/") as socket:
        socket.send("stall")
        with suppress(ConnectionClosed):
            for _ in range(limits.UNREAD_FRAMES + 10):
                socket.send("1")
        assert drain(socket) == 0


def test_a_browser_that_falls_far_behind_is_dropped(server):
    with server.visitor().socket("/echo/") as socket:
        socket.send("torrent")
        assert drain(socket) < 2 * limits.UNSENT_BYTES
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_sockets_are_counted_and_given_back(server):
    def one_more():
        try:
            return stack.enter_context(server.visitor().socket("/echo/"))
        except InvalidStatus:
            return None

    with ExitStack() as stack:
        for _ in range(echo.SOCKETS):
            wait_for(one_more, "an earlier test's socket to close")
        assert not opens(server)
        assert f"Refusing sockets: {echo.SOCKETS} are open" in server.output
    wait_for(lambda: opens(server), "room for a socket")


def test_ctrl_c_is_clean_with_sockets_open(stopped_server):
    stopped_server.program = (sys.executable, echo.__file__)
    server = stopped_server.start()
    with server.visitor().socket("/echo/") as socket:
        server.visitor().get("/health/")
        assert server.stop() == 0
        assert drain(socket) == 0
    assert server.output.splitlines()[-2:] == [f"Players: {server.players_url}", "Clinch has stopped."]


def test_ctrl_c_lets_a_request_that_is_under_way_finish(stopped_server):
    stopped_server.program = (sys.executable, echo.__file__)
    server = stopped_server.start()
    with closing(server.visitor().connect()) as connection:
        connection.request("GET", "/slow/")
        wait_for(lambda: "Begun" in server.output, "the request to begin")
        assert server.stop() == 0
    assert server.output.splitlines()[-3:] == ["Begun", "Finished", "Clinch has stopped."]
