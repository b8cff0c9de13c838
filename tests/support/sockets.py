"""Sockets for tests that are not async. Their loop turns only while a test reads from one."""

import asyncio
from urllib.parse import urlencode

# Channels' own subclass keeps database connections from being closed, which would empty PostgreSQL's pool.
from asgiref.testing import ApplicationCommunicator

from tabletop.asgi import application
from tests.support.markup import parse

_PATIENCE = 10


class Socket:
    def __init__(self, runner: asyncio.Runner, person):
        self.runner, self.table, self.version = runner, person.table, None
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
        """All that the server sends to bring this screen up to date."""
        frames, latest = [], str(self.table.snapshot.version)
        while self.version != latest:
            frames.append(self._receive()["text"])
            self.version = parse(frames[-1]).children[0].attrs.get("data-version")
        return frames

    def close(self):
        self.runner.run(self.communicator.send_input({"type": "websocket.disconnect", "code": 1000}))
        self.runner.run(self.communicator.wait(_PATIENCE))

    def _receive(self):
        return self.runner.run(self.communicator.receive_output(_PATIENCE))
