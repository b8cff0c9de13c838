"""The benchmark can still drive the product, and notices a wrong result. Nothing here depends on speed."""

import asyncio

import pytest

from tests.benchmark import first_load, one_table, plans
from tests.benchmark.client import WrongResultError
from tests.benchmark.party import broadcast, seated
from tests.benchmark.report import p95
from tests.benchmark.sandbox import Sandbox


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox() as sandbox:
        yield sandbox


def test_a_round_gives_every_kind_of_sample(sandbox):
    small = plans.SMALL._replace(history=0)
    dragging = small._replace(game="stormchaser", open_sheet=True)
    tables = dict(zip(["small", "long", "dragging"], sandbox.make(small, small, dragging), strict=True))
    with sandbox.server() as server:
        samples = asyncio.run(one_table.sample(tables, server.gm().cookies, server.port, warm_up=0, rounds=1))
        loaded = asyncio.run(first_load.load(tables["small"], server.port))
    assert samples.keys() >= {"floor", "small grapple", "small push", "long page", "dragging pane"}
    # The first is reached only through other modules' imports, and the second only from inside the map.
    for name in ("/morph.js", "/walls.svg", "/htmx", "/clinch.css"):
        assert any(name in address for _, address in loaded), name


def test_a_wrong_push_or_a_refusal_is_never_a_sample(sandbox):
    async def play(made, *door):
        async with seated(made, *door) as party:
            browser, form = party.players[0].browser, party.form(0, "grapple")
            with pytest.raises(WrongResultError, match=r"lacks \['pins'\]"):
                await broadcast(browser, *form, party.sockets, ["grapples", "pins"])
            with pytest.raises(WrongResultError, match="answered 422"):
                await party.act(0, "grapple", form)

    (made,) = sandbox.make(plans.OF_SIX)
    with sandbox.server() as server:
        asyncio.run(play(made, server.gm().cookies, server.port))


def test_p95_is_by_nearest_rank():
    assert p95(range(100, 0, -1)) == 95
    assert p95([3, 1, 2]) == 3
