"""`worst_search_vs_usual`: the first fetch of the action pane for two creatures that drag, one over the other.

One is Colossal, with speed 120 and eight Medium victims. The other is Medium, with speed 30 and one. Each stands in the
middle of a map of 70 by 70 squares and 30 tokens, in combat. Its 90 walls are few enough for the Colossal one to get
far. Every fetch is on a new table with another map, so nothing is remembered. It is timed to its last byte, and must
hold odds and the squares that the whole group can reach. The two take turns, and the ratio is of medians.
"""

import asyncio
from contextlib import closing
from statistics import median

from tests.benchmark import plans
from tests.benchmark.client import Browser
from tests.benchmark.report import Figure, spread
from tests.benchmark.screen import Screen, squares_to_drag_to

WARM_UP, MAPS = 2, 15
REST = 0.01


def measure(sandbox, _keys):
    kinds = plans.WORST_SEARCH, plans.USUAL_SEARCH
    tables = sandbox.make(*(plan._replace(seed=seed) for seed in range(WARM_UP + MAPS) for plan in kinds))
    with sandbox.server() as server:
        samples = [asyncio.run(first_fetch(made, server.port)) for made in tables][2 * WARM_UP :]
    (worst, many), (usual, few) = (zip(*samples[start::2], strict=True) for start in (0, 1))
    detail = f"Colossal: {spread(worst)}; {median(many)} squares\nMedium: {spread(usual)}; {median(few)} squares"
    return [Figure("worst_search_vs_usual", median(worst) / median(usual), detail)]


async def first_fetch(made, port):
    """Its time, and how many squares it lights."""
    with closing(Browser(port)) as browser:
        screen = Screen(browser, f"/table/{made['id']}/")
        await browser.get(f"/seat/{made['seats'][0]}/", expect=302)
        await browser.get(f"{screen.base}log/")  # The server reads the table, as it has in play, but makes no search.
        await asyncio.sleep(REST)
        pane = await screen.fetch()
    party = [made["pairs"][0][0], *(victim for _, victim in made["pairs"])]
    return pane.seconds, len(squares_to_drag_to(pane.text, party))
