"""A GM and players at one table. They load its page, post the forms that they are served, and check what is pushed."""

import asyncio
import html
import re
import secrets
from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.benchmark.client import Browser, check

PATIENCE = 60  # seconds


class Outcome(NamedTuple):
    seconds: float
    """From writing the POST until the last socket had the whole update."""
    pushed: int
    """The most bytes that a player's socket received meanwhile."""


async def broadcast(browser, path, fields, sockets, expected=(), gone=()):
    """Post, and check that each socket, the GM's first, gets one update with all that is expected."""
    before = [(socket.version, socket.received) for socket in sockets]
    async with asyncio.timeout(PATIENCE):
        reply = await browser.post(path, fields)
        for socket, (version, _) in zip(sockets, before, strict=True):
            await socket.passes(version)
    check(len({socket.version for socket in sockets}) == 1, f"The screens disagree after {path}")
    for socket in sockets:
        lacking = [text for text in expected if text not in socket.news]
        lacking += [name for name in gone if not re.search(rf'data-gone="[^"]*{name}', socket.news)]
        check(not lacking, f"After {path} a screen lacks {lacking}. It was sent: {socket.news[:2000]}")
    sizes = [socket.received - received for socket, (_, received) in zip(sockets, before, strict=True)]
    return Outcome(max(socket.arrived for socket in sockets) - reply.sent, max(sizes[1:]))


def form_in(markup, form_id):
    """A form's address and hidden fields."""
    found = re.search(rf'<form id="{form_id}"[^>]* hx-post="([^"]+)"(.*?)</form>', markup, re.DOTALL)
    check(found, f"There is no form {form_id}")
    fields = re.findall(r'<input type="hidden" name="(\w+)"(?: value="([^"]*)")?', found[2])
    return found[1], {name: html.unescape(value) for name, value in fields}


def _resting(markup, otherwise):
    status = re.search(r'<h1 id="status"[^>]*>', markup)
    return "".join(re.findall(r'data-resting="(\w+)"', status[0])) if status else otherwise


class Screen:
    """An open table page."""

    def __init__(self, browser, base):
        self.browser, self.base = browser, base
        self._stale, self._fetching = False, None

    async def open(self):
        self.pane = page = await self.browser.get(self.base)
        self.resting = _resting(page.text, "")
        version = re.search(r'<main[^>]* data-version="(\d+)"', page.text)[1]
        self.socket = await self.browser.socket(f"{self.base}socket/?since={version}")

    async def fetch_pane(self):
        self.pane = await self.browser.get(f"{self.base}actions/?actor=&target=&focus=&move=", htmx=True)
        return self.pane

    def follow(self):
        """From now on, fetch the action pane after a change whenever static/table/panes/dock.js would."""
        self.socket.on_change = self._refresh

    async def settle(self):
        if self._fetching:
            await self._fetching

    def close(self):
        if self._fetching:
            self._fetching.cancel()
        self.browser.close()

    def _refresh(self):
        """Like htmx, this has one request in flight and at most one waiting."""
        before, self.resting = self.resting, _resting(self.socket.news, self.resting)
        if self.resting and self.resting == before:
            return
        self._stale = True
        if not self._fetching or (self._fetching.done() and not self._fetching.exception()):
            self._fetching = asyncio.create_task(self._freshen())

    async def _freshen(self):
        while self._stale:
            self._stale = False
            await self.fetch_pane()


class Party:
    def __init__(self, made, screens):
        self.pairs, self.screens = made["pairs"], screens
        self.spots = iter(made["spots"])
        self.gm, *self.players = screens
        self.sockets = [screen.socket for screen in screens]

    def follow(self):
        for screen in self.screens:
            screen.follow()

    async def settle(self):
        for screen in self.screens:
            await screen.settle()

    def form(self, seat, action):
        """From the pane that the player last fetched."""
        hero, victim = self.pairs[seat]
        ids = {
            "grapple": f"do-hold-{hero}-{victim}-grapple",
            "release": f"do-release-{hero}-{victim}",
            "end-turn": f"do-end-turn-{hero}",
        }
        return form_in(self.players[seat].pane.text, ids[action])

    async def act(self, seat, action, form=None):
        """A `form` that is used again gets a new key, as it does in a browser."""
        hero, victim = self.pairs[seat]
        path, fields = (form[0], {**form[1], "key": _new_key()}) if form else self.form(seat, action)
        grip = f"grip-{hero}-{victim}"
        expected = {
            "grapple": [f'id="{grip}" class="grip grappled"', f"Hero {seat + 1} grapples Guard", '<i class="d20">'],
            "release": [],
            "end-turn": [f"Hero {seat + 2}"],
        }[action]
        gone = [grip] if action == "release" else []
        return await broadcast(self.players[seat].browser, path, fields, self.sockets, ['id="log-', *expected], gone)

    async def change(self, name, expected, **fields):
        path, fields = f"{self.gm.base}gm/{name}/", {"key": _new_key(), **fields}
        await broadcast(self.gm.browser, path, fields, self.sockets, [expected])

    async def undo(self):
        path, fields = form_in(self.gm.socket.news, "undo-form")
        await broadcast(self.gm.browser, path, fields, self.sockets, ["Undone"])

    async def move_on(self):
        """The GM puts the first hero and victim where they have never been, so that nothing drawn before will do."""
        x, y = next(self.spots)
        for column, creature in enumerate(self.pairs[0], x):
            await self.change("place", f'data-x="{column}" data-y="{y}"', target=creature, to=f"{column},{y}")


def _new_key():
    return secrets.token_hex(10)


@asynccontextmanager
async def seated(made, gm_cookies, *ports):
    """A party at a table that `Sandbox.make` made. With several ports, its screens are dealt out among them."""
    ports = [ports[(made["id"] + place) % len(ports)] for place in range(len(made["seats"]) + 1)]
    browsers = [Browser(ports[0], gm_cookies), *map(Browser, ports[1:])]
    screens = [Screen(browser, f"/table/{made['id']}/") for browser in browsers]
    try:
        for browser, token in zip(browsers[1:], made["seats"], strict=True):
            await browser.get(f"/seat/{token}/", expect=302)
        for screen in screens:
            await screen.open()
        yield Party(made, screens)
    finally:
        for screen in screens:
            screen.close()
