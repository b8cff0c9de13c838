import asyncio

from tabletop.table import right_of_way
from tabletop.table.right_of_way import RightOfWay

PANE, OTHER_PANE, POST, PAGE = "GET /table/1/actions/", "GET /table/2/sheet/", "POST /table/1/act/", "GET /table/1/"


def started_after_each(*steps):
    """A request's first mention sends it, and its second lets it finish."""

    async def run():
        started, finish, tasks, seen = [], {}, [], []

        async def application(scope, _receive, _send):
            started.append(request := f"{scope['method']} {scope['path']}")
            await finish[request].wait()

        wrapped = RightOfWay(application)
        for request in steps:
            if request in finish:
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


def test_panes_wait_for_posts_and_for_each_other(monkeypatch):
    monkeypatch.setattr(right_of_way, "_PATIENCE_SECONDS", 60)
    seen = started_after_each(PANE, OTHER_PANE, POST, PAGE, PANE, POST)
    assert seen[4] == [PANE, POST, PAGE]
    assert seen[5] == [PANE, POST, PAGE, OTHER_PANE]


def test_a_pane_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(right_of_way, "_PATIENCE_SECONDS", 0)
    assert started_after_each(POST, PANE)[-1] == [POST, PANE]
