"""`fog_vs_clear`: a walk of six squares under fog, over the same walk on the same map with fog off.

The map is the big one, with four characters, in free play, and sight is not limited. The other tokens are friends, so
that no glimpse of one cuts the walk short. For each walk the GM puts the hero at the start of a new lane, and undoes
both afterwards, so the ground ahead is always unexplored. A walk counts only if it showed the players new walls.
It is timed from the POST until the last socket has it. The two tables take turns, and the ratio is of medians.
"""

import asyncio
from statistics import median

from tests.benchmark import plans
from tests.benchmark.party import seated
from tests.benchmark.report import Figure, spread

WARM_UP = 4
REST = 0.01


def measure(sandbox, _keys):
    tables = sandbox.make(plans.FOGGY, plans.CLEAR)
    with sandbox.server() as server:
        foggy, clear = zip(*asyncio.run(sample(*tables, server.port))[WARM_UP:], strict=True)
    return [Figure("fog_vs_clear", median(foggy) / median(clear), f"fog: {spread(foggy)}\nclear: {spread(clear)}")]


async def sample(foggy, clear, port):
    samples = []
    async with seated(foggy, port) as under_fog, seated(clear, port) as in_the_clear:
        for lane in foggy["spots"]:
            (slow, explores), (quick, _) = await _walk(under_fog, *lane), await _walk(in_the_clear, *lane)
            if explores:
                samples.append((slow, quick))
    return samples


async def _walk(party, x, y):
    hero, screen = party.pairs[0][0], party.players[0]
    await party.change("place", f'data-x="{x}" data-y="{y}"', target=hero, to=f"{x},{y}")
    path, fields = party.form(0, "walk")
    await asyncio.sleep(REST)
    arrived = [f'data-x="{x + 6}" data-y="{y}"', "moves 30 ft"]
    outcome = await party.post(screen, path, fields | {"to": f"{x + 6},{y}"}, arrived)
    explores = 'id="charted"' in screen.socket.news
    await screen.check_buttons()
    await party.undo()
    await party.undo()
    return outcome.seconds, explores
