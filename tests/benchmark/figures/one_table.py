"""One thing at a time: the floor, a grapple on four tables, a page load and the action pane.

They take turns in one server process, in an order shuffled for each round, and each follows the same short rest. The
first rounds are thrown away. Every ratio is of medians. Each table has a GM and seven players on its eight sockets,
and all but one are in combat. The screens are sent their buttons as browsers are, and a trial waits for those.

- **The floor** (see `floor`) is posted with a player's cookies, and timed until the last of its 8 sockets has it.
- **A grapple** is the "Hold and grapple" form from a player's own pane, timed in the same way. It rolls three d20s, and
  every socket must get the dice, the log's row and the new grip. Off the clock the GM then undoes it and moves the two
  to new squares, so that no grapple gives a scene, token or grip that the server has drawn before.
- `action_vs_floor` is the grapple on the small table over the floor, and `big_vs_small` the big table over the small.
- `ready_vs_floor` is the grapple on the small table's twin in free play, timed until the last screen also has its
  right buttons. Off the clock, each screen's buttons are compared with those of a fresh page.
- `long_vs_fresh` is the worse of two ratios, the grapple and a player's page, between the small table and its twin with
  10,000 actions behind it. A page is timed to its last byte.
- `options_vs_floor` is a player's action pane, timed to its last byte, over the floor. It is the first fetch after the
  hero has taken a victim at a new place on the big map, and must hold odds and the squares that the two can reach.
  That table's sockets are bare, or the server would have worked it all out before the fetch.
- `push_kb` is the most that any player's socket received for any one of the big table's grapples, buttons included.
"""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from functools import partial
from random import Random
from statistics import median

from tests.benchmark import plans
from tests.benchmark.client import check
from tests.benchmark.party import broadcast, seated
from tests.benchmark.report import Figure, spread
from tests.benchmark.screen import squares_to_drag_to

PLANS = {"small": plans.SMALL, "big": plans.BIG, "long": plans.LONG, "dragging": plans.DRAGGING, "free": plans.FREE}
NEEDS = {
    "action_vs_floor": ["small"],
    "big_vs_small": ["small", "big"],
    "long_vs_fresh": ["small", "long"],
    "options_vs_floor": ["dragging"],
    "push_kb": ["big"],
    "ready_vs_floor": ["free"],
}
KEYS = tuple(NEEDS)
WARM_UP = 4
ROUNDS = plans.SMALL.spots - WARM_UP
SECONDS = 50  # A slow machine gets fewer rounds.
REST = 0.01
SHORTEST_ROUND = 0.12  # The GM's three posts a round then stay under the throttle.


def measure(sandbox, keys):
    names = sorted({name for key in keys for name in NEEDS[key]})
    tables = dict(zip(names, sandbox.make(*(PLANS[name] for name in names)), strict=True))
    with sandbox.server() as server:
        samples = asyncio.run(sample(tables, server.port))
    return [_figure(key, samples) for key in keys]


async def sample(tables, port, warm_up=WARM_UP, rounds=ROUNDS):
    async with AsyncExitStack() as stack:
        parties = {
            name: await stack.enter_async_context(seated(made, port, bare=name == "dragging"))
            for name, made in tables.items()
        }
        anyone = next(iter(parties.values()))
        sockets = [await screen.browser.socket("/floor/socket/") for screen in anyone.screens]
        trials = [partial(_floor, anyone.players[0].browser, sockets)]
        trials += [partial(_pane if name == "dragging" else _grapple, name, party) for name, party in parties.items()]
        if "long" in parties:
            trials += [partial(_page, name, parties[name]) for name in ("small", "long")]

        samples, lots, deadline = defaultdict(list), Random(0), time.monotonic() + SECONDS
        for number in range(-warm_up, rounds):
            began = time.monotonic()
            for trial in lots.sample(trials, len(trials)):
                for name, value in (await trial()).items():
                    if number >= 0:
                        samples[name].append(value)
            if samples and time.monotonic() > deadline:
                break
            await asyncio.sleep(began + SHORTEST_ROUND - time.monotonic())
        return samples


async def _floor(browser, sockets):
    text = f"A remark made at {time.monotonic()}"
    await asyncio.sleep(REST)
    return {"floor": (await broadcast(browser, "/floor/", {"text": text}, sockets, [text])).seconds}


async def _grapple(name, party):
    await party.move_on()
    await asyncio.sleep(REST)
    outcome = await party.act(0, "grapple")
    if name == "free":
        await party.check_buttons()
    await party.undo()
    return {f"{name} grapple": outcome.seconds, f"{name} ready": outcome.ready, f"{name} push": outcome.pushed}


async def _page(name, party):
    screen = party.players[0]
    await asyncio.sleep(REST)
    page = await screen.browser.get(screen.base)
    check(f'data-version="{screen.socket.version}"' in page.text, "The page is out of date")
    return {f"{name} page": page.seconds}


async def _pane(_name, party):
    hero, victim = party.pairs[0]
    await party.move_on()
    await party.change("grip", f'id="grip-{hero}-{victim}"', holder=hero, target=victim, stage="grappled")
    await asyncio.sleep(REST)
    pane = await party.players[0].fetch()
    squares_to_drag_to(pane.text, [hero, victim])
    return {"dragging pane": pane.seconds}


def _figure(key, samples):
    if key == "push_kb":
        sizes = samples["big push"]
        return Figure(key, max(sizes) / 1000, f"the largest of {len(sizes)}; median {median(sizes):,.0f} bytes")
    pairs = {
        "action_vs_floor": [("small grapple", "floor")],
        "big_vs_small": [("big grapple", "small grapple")],
        "long_vs_fresh": [("long grapple", "small grapple"), ("long page", "small page")],
        "options_vs_floor": [("dragging pane", "floor")],
        "ready_vs_floor": [("free ready", "floor")],
    }[key]
    ratio = max(median(samples[over]) / median(samples[under]) for over, under in pairs)
    return Figure(key, ratio, "\n".join(f"{name}: {spread(samples[name])}" for pair in pairs for name in pair))
