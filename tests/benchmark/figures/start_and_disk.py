"""What it costs to keep Clinch: time to start, and room on the disk.

- `warm_start` is the median of three starts of `manage.py play` on data that is up to date, from making the process
  until it has answered for its front page. Readiness is polled, which adds up to 50 ms.
- `growth` is the SQLite pages in use that one action adds, in kB, on a table of 30 tokens whose players grapple and
  release through the table's writer. It is taken once undo has begun to forget old scenes, as in any long fight.
"""

from statistics import median
from time import perf_counter

from tabletop import limits
from tests.benchmark import plans
from tests.benchmark.client import check
from tests.benchmark.report import Figure
from tests.support.servers import MANAGE

ACTIONS = 200


def warm_start(sandbox, _keys):
    _, *seconds = (_start(sandbox) for _ in range(4))  # The first may have had to make the data.
    return [Figure("warm_start", median(seconds), "seconds, from the command to the first page")]


def _start(sandbox):
    began = perf_counter()
    with sandbox.server(program=MANAGE) as server:
        check(server.visitor().get("/").status == 200, "The front page did not load")
        seconds = perf_counter() - began
        server.stop()
    return seconds


def growth(sandbox, _keys):
    early, steady = sandbox.call("growth", plans.FREE_PLAY._asdict(), ACTIONS)
    detail = f"kB an action; {early / 1000:.1f} for each of a fight's first {limits.UNDO_STEPS}, which undo keeps"
    return [Figure("growth", steady / 1000, detail)]
