"""Actions a second, when eight tables each act again as soon as all six of their sockets have the last result.

The tables have 30 tokens and are in free play. Their five players take turns to grapple and release, which keeps each
seat under the throttle. The figure is for actions alone. The second in its detail has every screen fetch its pane
too, and the table wait for them. The client, and any database, share the machine's cores with the servers.

`saturation` is one process on SQLite. `saturation_shared` is two on PostgreSQL and Redis, with every table's screens
divided between them. Both databases write each commit to the disk.
"""

import asyncio
from contextlib import AsyncExitStack, ExitStack
from importlib.util import find_spec
from itertools import cycle
from time import perf_counter

import pytest

from tests.benchmark import plans
from tests.benchmark.party import seated
from tests.benchmark.report import Figure
from tests.benchmark.sandbox import Sandbox, UnavailableError
from tests.support import services

TABLES = 8
SECONDS = 4
ACTIONS = ("grapple", "release")


class DurablePostgreSQL(services.PostgreSQL):
    def command(self):
        return [word for word in super().command() if word != "-F"]


def one_process(sandbox, _keys):
    tables = sandbox.make(*[plans.FREE_PLAY] * TABLES)
    with sandbox.server() as server:
        rates = asyncio.run(_rates(tables, server.gm().cookies, server.port))
    return [_figure("saturation", "one process on SQLite", *rates)]


def two_processes(_stage, _keys):
    if not all(map(find_spec, ["channels_redis", "dj_database_url", "psycopg_pool"])):
        raise UnavailableError("It needs the server extra: pip install '.[server]'")
    with ExitStack() as stack:
        try:
            redis, postgresql = stack.enter_context(services.Redis()), stack.enter_context(DurablePostgreSQL())
        except (pytest.skip.Exception, pytest.fail.Exception) as missing:
            raise UnavailableError(missing.msg.replace("This test", "It")) from None
        sandbox = stack.enter_context(Sandbox(DATABASE_URL=postgresql.new_database(), REDIS_URL=redis.url))
        tables = sandbox.make(*[plans.FREE_PLAY] * TABLES)
        first, second = stack.enter_context(sandbox.server()), stack.enter_context(sandbox.server("serve"))
        rates = asyncio.run(_rates(tables, first.gm().cookies, first.port, second.port))
    return [_figure("saturation_shared", "two processes on PostgreSQL and Redis", *rates)]


def _figure(key, where, alone, followed):
    return Figure(key, alone, f"actions a second, {where}; {followed:.1f} with the panes")


async def _rates(tables, *door):
    async with AsyncExitStack() as stack:
        parties = [await stack.enter_async_context(seated(made, *door)) for made in tables]
        forms = await asyncio.gather(*map(_collect_forms, parties))
        alone = await _rate(parties, forms)
        for party in parties:
            party.follow()
        return alone, await _rate(parties, forms)


async def _collect_forms(party):
    """Also the warm-up."""
    forms = {}
    for seat, screen in enumerate(party.players):
        for action in ACTIONS:
            await screen.fetch_pane()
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
            await party.settle()
            count += 1
    return count
