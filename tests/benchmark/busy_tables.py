"""Fifty tables at once, against one alone, in one server process.

Every table is in combat with 30 tokens, and has a GM and five players on its six sockets. Each plays the same eight
actions: four players in turn grapple and then end their turn. After every action the screens fetch their action pane
as browsers do: the GM's, that of the player whose turn it is, and any other whose creature the action touched.
An action is timed from its POST until the last of its table's sockets has the update.

- **Busy:** each table acts once in every 5 s, at a moment of its own that wanders by up to a second. If a table is not
  ready when an action is due, the delay is added to that action's time, so falling behind cannot flatter the server.
  Actions not begun when the last was due are given up. Each counts as the time it had waited, and the detail says so.
- **Quiet:** only one table is connected. To get enough samples for a p95, it acts a short rest after its panes have
  come, and a new table takes over after eight actions. Half of these play before the busy run, and half after.
- `busy_vs_quiet` is the one p95 over the other. Panes give way to actions, so the time to the last pane is shown too.
- `rss_mb` is the server's largest resident size during the busy run, read five times a second.
"""

import asyncio
from contextlib import AsyncExitStack
from itertools import chain
from random import Random
from time import perf_counter
from typing import NamedTuple

import psutil

from tests.benchmark import plans
from tests.benchmark.client import check
from tests.benchmark.party import seated
from tests.benchmark.report import Figure, p95, spread

SCRIPT = [(seat, action) for seat in range(4) for action in ("grapple", "end-turn")]
BUSY_TABLES, QUIET_TABLES = 50, 14
INTERVAL = 5
REST = 0.05


class Timing(NamedTuple):
    """Seconds from when an action was due."""

    result: float
    panes: float


def measure(sandbox, _keys):
    warm_up, *tables = sandbox.make(*[plans.OF_SIX] * (1 + QUIET_TABLES + BUSY_TABLES))
    alone, together = tables[:QUIET_TABLES], tables[QUIET_TABLES:]
    with sandbox.server() as server:
        door = server.gm().cookies, server.port
        asyncio.run(_quiet([warm_up], door))
        quiet = asyncio.run(_quiet(alone[::2], door))
        played, given_up, rss, cpu = asyncio.run(_busy(together, door, psutil.Process(server.process.pid)))
        quiet += asyncio.run(_quiet(alone[1::2], door))
    busy, single = [each.result for each in played] + given_up, [each.result for each in quiet]
    detail = (
        f"{BUSY_TABLES} tables: {spread(busy)}; the server used {cpu:.0f}% of a core\none table: {spread(single)}\n"
        f"until the last pane, {BUSY_TABLES} tables: {spread([each.panes for each in played])}\n"
        f"until the last pane, one table: {spread([each.panes for each in quiet])}"
    )
    if given_up:
        detail += f"\nThe server fell behind and {len(given_up)} actions were given up, so the true figure is higher."
    return [
        Figure("busy_vs_quiet", p95(busy) / p95(single), detail),
        Figure("rss_mb", max(rss) / 1e6, f"the peak; {rss[0] / 1e6:.0f} MB with everyone seated, before any action"),
    ]


async def _quiet(tables, door):
    samples = []
    for made in tables:
        async with seated(made, *door) as party:
            party.follow()
            for step in SCRIPT:
                await asyncio.sleep(REST)
                samples.append(await _act(party, step))
    return samples


async def _busy(tables, door, process):
    async with AsyncExitStack() as stack:
        parties = [await stack.enter_async_context(seated(made, *door)) for made in tables]
        lots, start = Random(0), perf_counter() + REST
        schedules = [_moments(start, lots) for _ in parties]
        end = max(moments[-1] for moments in schedules)
        group = await stack.enter_async_context(asyncio.TaskGroup())
        playing = [group.create_task(_keep_time(*each, end)) for each in zip(parties, schedules, strict=True)]
        rss = [process.memory_info().rss]
        process.cpu_percent()
        while not all(task.done() for task in playing):
            await asyncio.wait(playing, timeout=0.2)
            rss.append(process.memory_info().rss)
        played, given_up = zip(*(task.result() for task in playing), strict=True)
        return [*chain(*played)], [*chain(*given_up)], rss, process.cpu_percent()


def _moments(start, lots):
    offset = lots.random()
    return [start + INTERVAL * (number + offset + lots.random() / 5) for number in range(len(SCRIPT))]


async def _keep_time(party, moments, end):
    party.follow()
    samples = []
    for step, due in zip(SCRIPT, moments, strict=True):
        late = perf_counter() - due
        if due + late > end:
            break
        await asyncio.sleep(-late)
        samples.append(await _act(party, step, max(late, 0)))
    return samples, [perf_counter() - due for due in moments[len(samples) :]]


async def _act(party, step, late=0):
    began = perf_counter()
    outcome = await party.act(*step)
    await party.settle()
    awake = [screen for screen in party.screens if not screen.resting]
    check(all(screen.pane.sent > screen.socket.arrived for screen in awake), "A pane was not fetched again")
    return Timing(late + outcome.seconds, late + perf_counter() - began)
