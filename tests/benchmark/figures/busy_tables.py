"""Fifty tables at once, against one alone, in one server process.

Every table is in combat with 30 tokens, and has a GM and five players on its six sockets. Each plays the same eight
actions: four players in turn grapple and then end their turn. An action is timed from its POST until the last of its
table's sockets has the update, and it is ready when every screen also has its buttons. At the end, each screen's
buttons are compared with those of a fresh page.

- **Busy:** each table acts once in every 5 s, at a moment of its own that wanders by up to a second. If a table is not
  ready when an action is due, the delay is added to that action's time, so falling behind cannot flatter the server.
  Actions not begun when the last was due are given up. Each counts as the time it had waited, and the detail says so.
- **Quiet:** only one table is connected. To get enough samples for a p95, it acts a short rest after its buttons have
  come, and a new table takes over after eight actions. Half of these play before the busy run, and half after.
- `busy_vs_quiet` is the one p95 over the other, and `busy_ready_vs_quiet` is the same for the time until ready.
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
from tests.benchmark.party import seated
from tests.benchmark.report import Figure, p95, spread

SCRIPT = [(seat, action) for seat in range(4) for action in ("grapple", "end-turn")]
BUSY_TABLES, QUIET_TABLES = 50, 14
INTERVAL = 5
REST = 0.05


class Timing(NamedTuple):
    """Seconds from when an action was due."""

    result: float
    ready: float


def measure(sandbox, _keys):
    warm_up, *tables = sandbox.make(*[plans.OF_SIX] * (1 + QUIET_TABLES + BUSY_TABLES))
    alone, together = tables[:QUIET_TABLES], tables[QUIET_TABLES:]
    with sandbox.server() as server:
        port = server.port
        asyncio.run(_quiet([warm_up], port))
        quiet = asyncio.run(_quiet(alone[::2], port))
        played, given_up, rss, cpu = asyncio.run(_busy(together, port, psutil.Process(server.process.pid)))
        quiet += asyncio.run(_quiet(alone[1::2], port))
    note = f"\nThe server used {cpu:.0f}% of a core."
    if given_up:
        note += f" It fell behind and {len(given_up)} actions were given up, so the true figure is higher."

    def compared(key, until):
        busy, single = [getattr(each, until) for each in played] + given_up, [getattr(each, until) for each in quiet]
        return Figure(
            key, p95(busy) / p95(single), f"{BUSY_TABLES} tables: {spread(busy)}\none table: {spread(single)}{note}"
        )

    return [
        compared("busy_vs_quiet", "result"),
        compared("busy_ready_vs_quiet", "ready"),
        Figure("rss_mb", max(rss) / 1e6, f"the peak; {rss[0] / 1e6:.0f} MB with everyone seated, before any action"),
    ]


async def _quiet(tables, port):
    samples = []
    for made in tables:
        async with seated(made, port) as party:
            for step in SCRIPT:
                await asyncio.sleep(REST)
                samples.append(await _act(party, step))
            await party.check_buttons()
    return samples


async def _busy(tables, port, process):
    async with AsyncExitStack() as stack:
        parties = [await stack.enter_async_context(seated(made, port)) for made in tables]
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
        cpu = process.cpu_percent()
        for party in parties:
            await party.check_buttons()
        return [*chain(*played)], [*chain(*given_up)], rss, cpu


def _moments(start, lots):
    offset = lots.random()
    return [start + INTERVAL * (number + offset + lots.random() / 5) for number in range(len(SCRIPT))]


async def _keep_time(party, moments, end):
    samples = []
    for step, due in zip(SCRIPT, moments, strict=True):
        late = perf_counter() - due
        if due + late > end:
            break
        await asyncio.sleep(-late)
        samples.append(await _act(party, step, max(late, 0)))
    return samples, [perf_counter() - due for due in moments[len(samples) :]]


async def _act(party, step, late=0):
    outcome = await party.act(*step)
    return Timing(late + outcome.seconds, late + outcome.ready)
