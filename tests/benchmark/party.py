"""A GM and players at one table. They load its page, post the forms that they are served, and check what is pushed."""

import asyncio
import html
import re
import secrets
from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.benchmark.client import Browser, check
from tests.benchmark.screen import Screen

PATIENCE = 60  # seconds


class Outcome(NamedTuple):
    seconds: float
    """From writing the POST until the last socket had the whole update."""
    ready: float
    """From the same moment until the last screen also had its buttons."""
    pushed: int
    """The most bytes that a player's socket received for both."""


async def broadcast(browser, path, fields, sockets, expected=(), gone=(), screens=()):
    """Post, and check that each socket, the GM's first, gets one update with all that is expected."""
    before = [(socket.version, socket.received) for socket in sockets]
    async with asyncio.timeout(PATIENCE):
        reply = await browser.post(path, fields)
        for socket, (version, _) in zip(sockets, before, strict=True):
            await socket.passes(version)
        ready = [await screen.ready() for screen in screens]
    check(len({socket.version for socket in sockets}) == 1, f"The screens disagree after {path}")
    for socket in sockets:
        lacking = [text for text in expected if text not in socket.news]
        lacking += [name for name in gone if not re.search(rf'data-gone="[^"]*{name}', socket.news)]
        check(not lacking, f"After {path} a screen lacks {lacking}. It was sent: {socket.news[:2000]}")
    sizes = [socket.received - received for socket, (_, received) in zip(sockets, before, strict=True)]
    arrived = max(socket.arrived for socket in sockets)
    return Outcome(arrived - reply.sent, max([arrived, *ready]) - reply.sent, max(sizes[1:]))


def form_in(markup, form_id):
    """A form's address and hidden fields."""
    found = re.search(rf'<form id="{form_id}"[^>]* hx-post="([^"]+)"(.*?)</form>', markup, re.DOTALL)
    check(found, f"There is no form {form_id}")
    fields = re.findall(r'<input type="hidden" name="(\w+)"(?: value="([^"]*)")?', found[2])
    return found[1], {name: html.unescape(value) for name, value in fields}


class Party:
    def __init__(self, made, screens):
        self.pairs, self.screens = made["pairs"], screens
        self.spots = iter(made["spots"])
        self.gm, *self.players = screens
        self.sockets = [screen.socket for screen in screens]

    async def watch(self):
        for screen in self.screens:
            await screen.watch()

    async def check_buttons(self):
        for screen in self.screens:
            await screen.check_buttons()

    async def post(self, screen, path, fields, expected, gone=()):
        """With a new key, as a browser does."""
        fields = {**fields, "key": secrets.token_hex(10)}
        return await broadcast(screen.browser, path, fields, self.sockets, expected, gone, self.screens)

    def form(self, seat, action):
        """From the buttons that the player has."""
        hero, victim = self.pairs[seat]
        ids = {
            "grapple": f"do-hold-{hero}-{victim}-grapple",
            "release": f"do-release-{hero}-{victim}",
            "end-turn": f"do-end-turn-{hero}",
            "walk": f"do-walk-{hero}-walk",
        }
        return form_in(self.players[seat].buttons, ids[action])

    async def act(self, seat, action, form=None):
        hero, victim = self.pairs[seat]
        path, fields = form or self.form(seat, action)
        grip = f"grip-{hero}-{victim}"
        expected = {
            "grapple": [f'id="{grip}" class="grip grappled"', f"Hero {seat + 1} grapples Guard", '<i class="d20">'],
            "release": [],
            "end-turn": [f"Hero {seat + 2}"],
        }[action]
        gone = [grip] if action == "release" else []
        return await self.post(self.players[seat], path, fields, ['id="log-', *expected], gone)

    async def change(self, name, expected, **fields):
        await self.post(self.gm, f"{self.gm.base}gm/{name}/", fields, [expected])

    async def undo(self):
        await self.post(self.gm, *form_in(self.gm.socket.news, "undo-form"), ["log-"])  # Struck through, or withdrawn.

    async def move_on(self):
        """The GM puts the first hero and victim where they have never been, so that nothing drawn before will do."""
        x, y = next(self.spots)
        for column, creature in enumerate(self.pairs[0], x):
            await self.change("place", f'data-x="{column}" data-y="{y}"', target=creature, to=f"{column},{y}")


@asynccontextmanager
async def seated(made, *ports, bare=False):
    """A party at a table that `Sandbox.make` made. With several ports, its screens are dealt out among them."""
    ports = [ports[(made["id"] + place) % len(ports)] for place in range(len(made["seats"]) + 1)]
    browsers = [Browser(ports[0], made["gm"]), *map(Browser, ports[1:])]
    screens = [Screen(browser, f"/table/{made['id']}/") for browser in browsers]
    try:
        for browser, token in zip(browsers[1:], made["seats"], strict=True):
            await browser.get(f"/seat/{token}/", expect=302)
        for screen in screens:
            await screen.open()
        party = Party(made, screens)
        if not bare:
            await party.watch()
        yield party
    finally:
        for screen in screens:
            screen.browser.close()
