"""A browser's traffic, with as little of the client as possible between the network and the clock.

Connections are kept alive and ask for compression, as a browser's do. The clock starts just before a finished request
is written, and is read as bytes arrive, before they are unpacked or checked. Sizes are bytes on the wire.
"""

import asyncio
import gzip
import re
from dataclasses import dataclass
from time import perf_counter
from urllib.parse import urlencode

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import enable_client_permessage_deflate
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

HOST = "127.0.0.1"
KEEP_ALIVE = 30  # seconds; the server closes a connection after 60, and a request must not cross with that
_VERSION = re.compile(r'<div[^>]* data-version="(\d+)"')


class WrongResultError(Exception):
    pass


def check(condition, complaint):
    if not condition:
        raise WrongResultError(complaint)


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes
    size: int
    sent: float
    arrived: float

    @property
    def seconds(self):
        return self.arrived - self.sent

    @property
    def text(self):
        return (gzip.decompress(self.body) if self.headers.get("content-encoding") == "gzip" else self.body).decode()


class Browser:
    """One person's cookies and connections."""

    def __init__(self, port, cookies=()):
        self.port, self.cookies = port, dict(cookies)
        self.origin = f"http://{HOST}:{port}"
        self._idle, self._transports = [], []

    def close(self):
        for transport in self._transports:
            transport.abort()

    async def get(self, path, *, htmx=False, expect=200):
        return await self._request("GET", path, {"HX-Request": "true"} if htmx else {}, "", expect)

    async def post(self, path, fields):
        body = urlencode(fields)
        headers = {
            "Origin": self.origin,
            "HX-Request": "true",
            "X-CSRFToken": self.cookies["clinch_csrf"],
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": len(body),
        }
        return await self._request("POST", path, headers, body, 204)

    async def socket(self, path):
        """Returns once the first whole update has come."""
        socket = Socket(f"ws://{HOST}:{self.port}{path}", self.origin, self._cookie())
        transport, _ = await asyncio.get_running_loop().create_connection(lambda: socket, HOST, self.port)
        self._transports.append(transport)
        await socket.passes(-1)
        return socket

    def _cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def _connection(self):
        while self._idle:
            reader, writer, last_used = self._idle.pop()
            if perf_counter() - last_used < KEEP_ALIVE:
                return reader, writer
            writer.close()
        reader, writer = await asyncio.open_connection(HOST, self.port)
        self._transports.append(writer.transport)
        return reader, writer

    async def _request(self, method, path, headers, body, expect):
        headers = {"Host": f"{HOST}:{self.port}", "Accept-Encoding": "gzip, deflate", **headers}
        lines = [f"{name}: {value}" for name, value in {**headers, "Cookie": self._cookie()}.items()]
        request = "\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", body]).encode()
        reader, writer = await self._connection()
        sent = perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)\ncontent-length: *(\d+)", head)
        content = await reader.readexactly(int(length[1]) if length else 0)
        arrived = perf_counter()
        self._idle.append((reader, writer, arrived))

        text = head.decode("latin-1")
        self.cookies.update(re.findall(r"(?i)\nset-cookie: *([^=]+)=([^;\r]*)", text))
        fields = {name.lower(): value for name, value in re.findall(r"\n([\w-]+): *([^\r]*)", text)}
        reply = Reply(int(text.split()[1]), fields, content, len(head) + len(content), sent, arrived)
        check(length or reply.status == 204, f"{path} did not say how long its reply is")
        if reply.status != expect:
            raise WrongResultError(f"{method} {path} answered {reply.status}: {reply.text[:400]}")
        return reply


class Socket(asyncio.Protocol):
    """Keeps the newest update: `version`, its frames as `news`, and when the last of them `arrived`.

    Frames of buttons go to `on_buttons`, with when they came.
    """

    def __init__(self, url, origin, cookie):
        extensions = enable_client_permessage_deflate(None)
        self._protocol = ClientProtocol(parse_uri(url), origin=origin, extensions=extensions, max_size=None)
        self._cookie, self._message, self._frames = cookie, b"", []
        self._stirred, self._closed = asyncio.Event(), False
        self.version, self.news, self.arrived, self.received = -1, "", 0.0, 0
        self.on_buttons = lambda _zipped, _now: None

    async def passes(self, version):
        await self.until(lambda: self.version > version)

    async def until(self, condition):
        while not condition():
            check(not self._closed, "The server closed a socket")
            self._stirred.clear()
            await self._stirred.wait()

    def send(self, text):
        self._protocol.send_text(text.encode())
        self._flush()

    def connection_made(self, transport):
        self._transport = transport
        handshake = self._protocol.connect()
        handshake.headers["Cookie"] = self._cookie
        self._protocol.send_request(handshake)
        self._flush()

    def connection_lost(self, _error):
        self._closed = True
        self._stirred.set()

    def data_received(self, data):
        now = perf_counter()
        self.received += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode == Opcode.BINARY:
                self.on_buttons(event.data, now)
                self._stirred.set()
            elif isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.CONT):
                self._message += event.data
                if event.fin:
                    self._take(self._message.decode(), now)
                    self._message = b""
        self._flush()

    def _take(self, frame, now):
        self._frames.append(frame)
        if found := _VERSION.match(frame):
            if int(found[1]) > self.version:
                self.version, self.news, self.arrived = int(found[1]), "".join(self._frames), now
                self._stirred.set()
            self._frames = []

    def _flush(self):
        for data in self._protocol.data_to_send():
            if data:
                self._transport.write(data)
            else:
                self._transport.close()
