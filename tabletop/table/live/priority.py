"""Actions go before fetches of panes. Threads share one interpreter, so a busy server would slow both alike."""

import asyncio
import re
from contextlib import suppress
from typing import Any

_POST = re.compile(r"POST /table/[0-9]+/")
_PANE = re.compile(r"GET /table/[0-9]+/(actions|sheet|tools)/$")
_TIMEOUT_SECONDS = 0.2
"""One table's long search, or a stalled post, must not hold up the rest."""


class ActionPriority:
    """An ASGI wrapper. Panes queue, and each starts when no other pane, and no post to a table, is under way."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self._under_way: set[object] = set()
        self._clear = asyncio.Event()
        self._queue = asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        request = f"{scope['method']} {scope['path']}"
        if _PANE.match(request):
            await self._wait_for_a_gap()
        elif not _POST.match(request):
            await self.application(scope, receive, send)
            return
        self._under_way.add(ticket := object())
        self._clear.clear()
        overdue = asyncio.get_running_loop().call_later(_TIMEOUT_SECONDS, self._release, ticket)
        try:
            await self.application(scope, receive, send)
        finally:
            overdue.cancel()
            self._release(ticket)

    async def _wait_for_a_gap(self) -> None:
        async with self._queue:
            if self._under_way:
                with suppress(TimeoutError):  # Posts may follow each other with no gap.
                    await asyncio.wait_for(self._clear.wait(), _TIMEOUT_SECONDS)

    def _release(self, ticket: object) -> None:
        self._under_way.discard(ticket)
        if not self._under_way:
            self._clear.set()
