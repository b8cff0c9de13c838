"""Actions a second, when eight tables each act again as soon as all six of their sockets have the last result.

The tables have 30 tokens and are in free play. Their five players take turns to grapple and release, which keeps each
seat under the throttle. The figure is for bare sockets. The second in its detail has every screen sent its buttons
too, and the table wait for them; `panes_cost` is the first over the second. The two kinds of table take turns, and at
the end each screen's buttons are compared with those of a fresh page. The client, and any database,
share the machine's cores with the servers.

`saturation` is one process on SQLite. `saturation_shared` is two on PostgreSQL and Redis, with every table's screens
divided between them. Both databases write each commit to the disk.
"""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from importlib.util import find_spec
from itertools import cycle
from statistics import mean
from time import perf_counter

import pytest

from tests.benchmark import plans
from tests.benchmark.party import seated
from tests.benchmark.report import Figure
from tests.benchmark.sandbox import Sandbox, UnavailableError
from tests.support import services

TABLES = 8
SECONDS, TURNS = 2, 3
ACTIONS = ("grapple", "release")


class DurablePostgreSQL(services.PostgreSQL):
    def command(self):
        return [word for word in super().command() if word != "-F"]


def one_process(sandbox, _keys):
    tables = sandbox.make(*[plans.FREE_PLAY] * 2 * TABLES)
    with sandbox.server() as server:
        rates = asyncio.run(_rates(tables, server.port))
    figure = _figure("saturation", "one process on SQLite", *rates)
    return [figure, Figure("panes_cost", rates[0] / rates[1], f"{rates[0]:.1f} {figure.detail}")]


def two_processes(_stage, _keys):
    if not all(map(find_spec, ["channels_redis", "dj_database_url", "psycopg_pool"])):
        raise UnavailableError("It needs the server extra: pip install '.[server]'")
    with ExitStack() as stack:
        try:
            redis, postgresql = stack.enter_context(services.Redis()), stack.enter_context(DurablePostgreSQL())
        except (pytest.skip.Exception, pytest.fail.Exception) as missing:
            raise UnavailableError(missing.msg.replace("This test", "It")) from None
        sandbox = stack.enter_context(Sandbox(DATABASE_URL=postgresql.new_database(), REDIS_URL=redis.url))
        tables = sandbox.make(*[plans.FREE_PLAY] * 2 * TABLES)
        first, second = stack.enter_context(sandbox.server()), stack.enter_context(sandbox.server("serve"))
        rates = asyncio.run(_rates(tables, first.port, second.port))
    return [_figure("saturation_shared", "two processes on PostgreSQL and Redis", *rates)]


def _figure(key, where, alone, followed):
    return Figure(key, alone, f"actions a second, {where}; {followed:.1f} with the buttons")


async def _rates(tables, *ports):
    async with AsyncExitStack() as stack:
        parties = [await stack.enter_async_context(seated(made, *ports, bare=True)) for made in tables]
        forms = await asyncio.gather(*map(_collect_forms, parties))
        for party in parties[TABLES:]:
            await party.watch()
        halves = [(parties[:TABLES], forms[:TABLES]), (parties[TABLES:], forms[TABLES:])]
        rates = [[await _rate(*half) for half in halves] for _ in range(TURNS)]
        for party in parties[TABLES:]:
            await party.check_buttons()
        return [mean(each) for each in zip(*rates, strict=True)]


async def _collect_forms(party):
    """Also the warm-up."""
    forms = {}
    for seat, screen in enumerate(party.players):
        for action in ACTIONS:
            await screen.fetch()
            forms[seat, action] = party.form(seat, action)
            await party.act(seat, action)
    return forms


async def _rate(parties, forms):
    began = perf_counter()
    counts = await asyncio.gather(*(_hurry(*each, began + SECONDS) for each in zip(parties, forms, strict=True)))
    return sum(counts) / (perf_counter() - began)


async def _hurry(party, forms, until):
    count, seats = 0, cycle(range(len(party.players)))
    while perf_counter() < until:
        seat = next(seats)
        for action in ACTIONS:
            await party.act(seat, action, forms[seat, action])
            count += 1
    return count
