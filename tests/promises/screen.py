"""A page that follows its socket the way that static/table/live/pieces.js does."""

import time
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.markup import Element, parse
from tests.support.servers import PATIENCE


def by_id(page, name):
    return next((each for each in page.with_id(name) if each["id"] == name), None)


def _inside(element):
    return [each for each in element.children if isinstance(each, Element)]


def _outline(node):
    """All of an element, in a form that can be compared."""
    return node if isinstance(node, str) else (node.tag, node.attrs, [_outline(each) for each in node.children])


class Screen:
    def __init__(self, visitor, base):
        self.visitor, self.base = visitor, base
        self.version, self.holders = self._load()
        self.frames = []
        self.arrivals = []
        """Every piece that the socket has brought."""
        self.connect()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()

    def connect(self):
        self.socket = self.visitor.socket(f"{self.base}socket/?since={self.version}", max_queue=None).__enter__()
        self.receive()

    def cut(self):
        """With no goodbye, as when a phone leaves the Wi-Fi."""
        self.socket.close_socket()

    def receive(self, timeout=PATIENCE):
        self.frames.append(self.socket.recv(timeout))
        (frame,) = _inside(parse(self.frames[-1]))
        only, gone = frame.attrs.get("data-only"), frame.attrs.get("data-gone", "").split()
        for name, pieces in self.holders.items():
            if only is not None and name != "log":
                gone += pieces.keys() - set(only.split())
        for name in gone:
            self._remove(name)
        for wrapper in _inside(frame):
            (piece,) = _inside(wrapper)
            self.arrivals.append(piece)
            self._remove(piece["id"])
            self.holders.get(wrapper["data-into"], {})[piece["id"]] = piece
        if "data-restart" in frame.attrs:
            self.holders["log"] = self._log(pages=1)
        self.version = int(frame.attrs.get("data-version", self.version))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, "The socket never brought what was expected"
            self.receive()
        return result

    def until_closed(self):
        """The close code, or None if the line just died."""
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda: False)
        return closed.value.rcvd and closed.value.rcvd.code

    def drain(self):
        with suppress(TimeoutError):
            while True:
                self.receive(0)

    def shows(self, words):
        return any(words in piece.text for pieces in self.holders.values() for piece in pieces.values())

    def check_converges(self):
        """With the table at rest, this comes to show what a fresh page does, and a log with no row amiss."""
        version, fresh = self._load()
        self.until(lambda: self.version == version)
        rows = self.holders["log"]
        assert rows.keys() >= fresh["log"].keys()
        first = min((row["data-rank"] for row in rows.values()), default="")
        fresh["log"] = {name: row for name, row in self._log().items() if row["data-rank"] >= first}
        for name, pieces in fresh.items():
            assert self.holders[name].keys() == pieces.keys()
            assert [_outline(self.holders[name][each]) for each in pieces] == list(map(_outline, pieces.values()))

    def _remove(self, name):
        for pieces in self.holders.values():
            pieces.pop(name, None)

    def _load(self):
        reply = self.visitor.get(self.base)
        assert reply.status == 200, reply.text
        page = parse(reply.text)
        holders = [*page.all(having="data-pieces"), by_id(page, "log")]
        pieces = {holder["id"]: {piece["id"]: piece for piece in _inside(holder)} for holder in holders}
        return int(by_id(page, "table")["data-version"]), pieces

    def _log(self, pages=1000):
        rows, before = {}, ""
        for _ in range(pages):
            page = parse(self.visitor.get(f"{self.base}log/?before={before}").text)
            found = page.all("li", having="data-rank")
            assert not rows.keys() & {row["id"] for row in found}
            rows |= {row["id"]: row for row in found}
            if not by_id(page, "earlier"):
                break
            before = int(found[0]["data-rank"])
        return rows
