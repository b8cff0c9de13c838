"""Sockets for tests that are not async. Their loop turns only while a test reads from one."""

import asyncio
import gzip
import re
from urllib.parse import urlencode

# Channels' own subclass keeps database connections from being closed, which would empty PostgreSQL's pool.
from asgiref.testing import ApplicationCommunicator

from tabletop.asgi import application
from tests.support.markup import parse

_PATIENCE = 10
_BUTTONS = re.compile(r'<div data-watch="(\d+)" data-drawn="(\d+)" ?(data-failed)?>(.*)</div>', re.DOTALL)


class Socket:
    def __init__(self, runner: asyncio.Runner, person):
        self.runner, self.table, self.version = runner, person.table, None
        self.serial, self.drawn, self.unread = 0, None, []
        self.pushed = []
        """Each Act tab that it has been sent."""
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in person.client.cookies.items())
        headers = {"host": "localhost", "origin": "http://localhost", "cookie": cookies}
        scope = {
            "type": "websocket",
            "path": f"{self.table.base}socket/",
            "query_string": urlencode(person.query).encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        self.communicator = ApplicationCommunicator(application, scope)
        runner.run(self.communicator.send_input({"type": "websocket.connect"}))
        assert self._receive()["type"] == "websocket.accept"

    def frames(self):
        """All that the server sends to bring this screen up to date, apart from its buttons."""
        while self.version != str(self.table.snapshot.version):
            self._take()
        frames, self.unread = self.unread, []
        return frames

    def watch(self, version=-1, **picks):
        self.serial, self.drawn = self.serial + 1, None
        self.send(f"watch {self.serial} {version} {urlencode(picks)}")
        return self

    def buttons(self):
        """The last Act tab that it was sent, once the server has said that there is no newer one."""
        while self.drawn != str(self.table.snapshot.version):
            self._take()
        return self.pushed[-1] if self.pushed else None

    def send(self, text):
        self.runner.run(self.communicator.send_input({"type": "websocket.receive", "text": text}))

    def _take(self):
        message = self._receive()
        if text := message.get("text"):
            self.unread.append(text)
            self.version = parse(text).children[0].attrs.get("data-version")
            return
        serial, drawn, failed, html = _BUTTONS.fullmatch(gzip.decompress(message["bytes"]).decode()).groups()
        self.pushed += filter(None, [failed or html])
        self.drawn = drawn if int(serial) == self.serial else None

    def close(self):
        self.runner.run(self.communicator.send_input({"type": "websocket.disconnect", "code": 1000}))
        self.runner.run(self.communicator.wait(_PATIENCE))

    def _receive(self):
        return self.runner.run(self.communicator.receive_output(_PATIENCE))
