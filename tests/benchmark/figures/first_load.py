"""`first_load_kb`: all that a player's browser is sent, with nothing cached, until the table is live.

That is the redirect from their seat's link, the page, every stylesheet, script, imported module and drawing that these
lead to, and the socket's handshake and first update. Headers count, and so does compression as it is served. The table
is the small one: 30 tokens, in combat, with a full page of log and no pictures. The big one is given beside it.
"""

import asyncio
import html
import re
from collections import Counter
from contextlib import closing
from urllib.parse import urldefrag, urljoin

from tests.benchmark import plans
from tests.benchmark.client import Browser
from tests.benchmark.report import Figure
from tests.benchmark.screen import Screen

REFERENCES = {
    "text/html": r'<(?:link|script|use|img|image)\b[^>]*? (?:href|src)="([^"#][^"]*)"',
    "text/css": r"""(?:url\(|@import (?=["']))["']?(?!data:)([^"')#][^"')]*)""",
    "text/javascript": r"""\b(?:from|import)\s*["'](\.{0,2}/[^"']+)["']""",
}


def measure(sandbox, _keys):
    tables = sandbox.make(plans.SMALL, plans.BIG)
    with sandbox.server() as server:
        small, big = (asyncio.run(load(made, server.port)) for made in tables)
    kinds = Counter()
    for (kind, _), size in small.items():
        kinds[kind] += size
    parts = ", ".join(f"{kind} {size / 1000:.1f}" for kind, size in kinds.most_common())
    detail = f"{len(small)} requests: {parts}\non the big map: {sum(big.values()) / 1000:.1f} kB"
    return [Figure("first_load_kb", kinds.total() / 1000, detail)]


async def load(made, port):
    """Bytes, by kind and address."""
    with closing(Browser(port)) as browser:
        link = f"/seat/{made['seats'][0]}/"
        redirect = await browser.get(link, expect=302)
        screen = Screen(browser, redirect.headers["location"])
        await screen.open()
        await screen.watch()
        sizes = {("html", link): redirect.size, ("socket", screen.base): screen.socket.received}
        replies, unread = {screen.base: screen.page}, [screen.base]
        while unread:
            address = unread.pop()
            reply = replies[address]
            kind = reply.headers["content-type"].partition(";")[0]
            sizes[kind.partition("/")[2], address] = reply.size
            for reference in re.findall(REFERENCES[kind], reply.text) if kind in REFERENCES else ():
                wanted = urldefrag(urljoin(address, html.unescape(reference))).url
                if wanted not in replies:
                    replies[wanted] = await browser.get(wanted)
                    unread.append(wanted)
        return sizes
