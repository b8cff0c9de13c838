import asyncio

import pytest

from tabletop.table.live import priority
from tabletop.table.live.priority import ActionPriority

PANE, OTHER_PANE, POST, PAGE = "GET /table/1/actions/", "GET /table/2/sheet/", "POST /table/1/act/", "GET /table/1/"


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(priority, "_TIMEOUT_SECONDS", 60)


def started_after_each(*steps):
    """A request's first mention sends it, and its second lets it finish. A number sets the patience."""

    async def run():
        started, finish, tasks, seen = [], {}, [], []

        async def application(scope, _receive, _send):
            started.append(request := f"{scope['method']} {scope['path']}")
            await finish[request].wait()

        wrapped = ActionPriority(application)
        for request in steps:
            if isinstance(request, int):
                priority._TIMEOUT_SECONDS = request
            elif request in finish:
                finish[request].set()
            else:
                finish[request] = asyncio.Event()
                scope = dict(zip(("method", "path"), request.split(), strict=True))
                tasks.append(asyncio.create_task(wrapped(scope, None, None)))
            for _ in range(20):
                await asyncio.sleep(0)
            seen.append(started.copy())
        return seen

    return asyncio.run(run())


def test_panes_wait_for_posts_and_for_each_other():
    seen = started_after_each(PANE, OTHER_PANE, POST, PAGE, PANE, POST)
    assert seen[4:] == [[PANE, POST, PAGE], [PANE, POST, PAGE, OTHER_PANE]]


def test_panes_start_one_at_a_time_in_their_order():
    seen = started_after_each(POST, PANE, OTHER_PANE, POST, PANE)
    assert seen[2:] == [[POST], [POST, PANE], [POST, PANE, OTHER_PANE]]


def test_a_stalled_post_loses_its_right_of_way():
    assert started_after_each(0, POST, 60, PANE)[-1] == [POST, PANE]


def test_a_pane_does_not_wait_for_ever():
    assert started_after_each(POST, 0, PANE)[-1] == [POST, PANE]
