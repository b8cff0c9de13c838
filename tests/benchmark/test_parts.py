"""The benchmark can still drive the product, and notices a wrong result. Nothing here depends on speed."""

import asyncio

import pytest

from tests.benchmark import plans
from tests.benchmark.client import WrongResultError
from tests.benchmark.figures import first_load, fog, odds, one_table, searches
from tests.benchmark.party import seated
from tests.benchmark.report import p95
from tests.benchmark.sandbox import Sandbox

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox() as sandbox:
        yield sandbox


def test_a_round_gives_every_kind_of_sample(sandbox):
    small = plans.SMALL._replace(history=0)
    free = small._replace(combat=False)
    dragging = small._replace(game="stormchaser", open_sheet=True)
    tables = dict(zip(["small", "long", "free", "dragging"], sandbox.make(small, small, free, dragging), strict=True))
    with sandbox.server() as server:
        samples = asyncio.run(one_table.sample(tables, server.port, warm_up=0, rounds=1))
        loaded = asyncio.run(first_load.load(tables["small"], server.port))
    assert samples.keys() >= {"floor", "small grapple", "small push", "long page", "free ready", "dragging pane"}
    # The first is reached only through other modules' imports, and the second only from inside the map.
    for name in ("/morph.js", "/walls.svg", "/htmx", "/clinch.css"):
        assert any(name in address for _, address in loaded), name


def test_a_wrong_push_or_a_refusal_is_never_a_sample(sandbox):
    async def play(made, port):
        async with seated(made, port) as party:
            screen, form = party.players[0], party.form(0, "grapple")
            with pytest.raises(WrongResultError, match=r"lacks \['pins'\]"):
                await party.post(screen, *form, ["grapples", "pins"])
            with pytest.raises(WrongResultError, match="answered 422"):
                await party.act(0, "grapple", form)

    (made,) = sandbox.make(plans.OF_SIX)
    with sandbox.server() as server:
        asyncio.run(play(made, server.port))


def test_buttons_that_were_left_behind_are_noticed(sandbox):
    async def play(made, port):
        async with seated(made, port, bare=True) as party:
            await party.check_buttons()
            await party.act(0, "grapple")
            with pytest.raises(WrongResultError, match="not a fresh page's"):
                await party.check_buttons()
            await party.watch()
            await party.check_buttons()

    (made,) = sandbox.make(plans.FREE_PLAY)
    with sandbox.server() as server:
        asyncio.run(play(made, server.port))


def test_the_walk_explores_and_the_colossus_gets_far(sandbox):
    clear = plans.CLEAR._replace(tokens=30, spots=3)
    *lanes, colossus = sandbox.make(clear._replace(fog=True), clear, plans.WORST_SEARCH)
    with sandbox.server() as server:
        assert len(asyncio.run(fog.sample(*lanes, server.port))) == 3
        assert asyncio.run(searches.first_fetch(colossus, server.port))[1] > 500


def test_the_odds_that_are_timed_are_whole(monkeypatch):
    monkeypatch.setattr(odds, "RUNS", 1)
    assert [each.key for each in odds.measure(None, ())] == ["full_attack_odds", "area_odds"]


def test_p95_is_by_nearest_rank():
    assert p95(range(100, 0, -1)) == 95
    assert p95([3, 1, 2]) == 3
