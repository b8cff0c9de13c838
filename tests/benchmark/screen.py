"""An open table page. It keeps its Act tab up to date as static/table/panes/buttons.js does."""

import gzip
import html
import json
import re
import secrets

from tests.benchmark.client import check

QUERY = "actor=&target=&focus=&move=&task=&aim=&radius=&picked=&folded=more&folded=not-now"
_FRAME = re.compile(r'<div data-watch="(\d+)" data-drawn="(\d+)">(.*)</div>', re.DOTALL)


class Screen:
    def __init__(self, browser, base):
        self.browser, self.base = browser, base
        self._serial, self._zipped, self._changed = 0, [], 0.0

    async def open(self):
        """Its socket is bare until `watch`."""
        self.page = await self.browser.get(self.base)
        self._buttons = _buttons_in(self.page.text)
        self._version = int(re.search(r'<main[^>]* data-version="(\d+)"', self.page.text)[1])
        self.socket = await self.browser.socket(f"{self.base}socket/?since={self._version}")
        self.socket.on_buttons = lambda *frame: self._zipped.append(frame)

    async def watch(self):
        self._serial += 1
        self.socket.send(f"watch {self._serial} {self._version} {QUERY}")
        self._version = -1
        await self.ready()

    async def fetch(self):
        """As after a pick, but a bare socket stays so."""
        reply = await self.browser.get(f"{self.base}actions/?{QUERY}", htmx=True)
        self._buttons, self._version = reply.text, int(reply.headers["clinch-version"])
        return reply

    async def ready(self):
        """Waits until the server has said what the buttons are now. Returns when it had both them and the result."""
        if self._serial:
            await self.socket.until(lambda: self._unzip() >= self.socket.version)
        return max(self._changed, self.socket.arrived)

    @property
    def buttons(self):
        self._unzip()
        return self._buttons

    async def check_buttons(self):
        # No sheet has this extra damage. Naming it keeps the server from answering with the buttons that it remembers.
        fresh = await self.browser.get(f"{self.base}?extra_damage={secrets.token_hex()}")
        check(_plain(self.buttons) == _plain(_buttons_in(fresh.text)), "A screen's buttons are not a fresh page's")

    def _unzip(self):
        while self._zipped:
            zipped, arrived = self._zipped.pop(0)
            frame = _FRAME.fullmatch(gzip.decompress(zipped).decode())
            check(frame and int(frame[1]) == self._serial, "The server could not draw a screen's buttons")
            self._version = int(frame[2])
            if frame[3]:
                self._buttons, self._changed = frame[3], arrived
        return self._version


def squares_to_drag_to(buttons, party):
    """Checks that the buttons have odds, and a walk that takes the whole party."""
    walk = re.search(r'<form id="do-walk-[^>]* data-move="([^"]+)"', buttons)
    move = json.loads(html.unescape(walk[1])) if walk else {}
    check(move.get("party") == party and move["squares"], "The pane has no squares to drag the victims to")
    check(re.search(r'class="odds"[^>]*>[^<]*\d%', buttons), "The pane has no odds")
    return move["squares"]


def _buttons_in(page):
    return re.search(r'<section id="pane-act"[^>]*>(.*?)</section>', page, re.DOTALL)[1]


def _plain(buttons):
    return re.sub(r'(name="key" value=")[^"]*', r"\1", buttons).strip()
