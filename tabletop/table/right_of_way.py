"""Results before panes. Threads share one interpreter, so a busy server would otherwise slow both alike."""

import asyncio
import re
from contextlib import suppress
from typing import Any

_POST = re.compile(r"POST /table/[0-9]+/")
_PANE = re.compile(r"GET /table/[0-9]+/(actions|sheet|tools)/$")
_PATIENCE_SECONDS = 0.2
"""One table's long search, or a stalled post, must not hold up the rest."""


class RightOfWay:
    """An ASGI wrapper. A pane starts only when no other pane, and no post to a table, is under way."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self._under_way = 0
        self._waiting: list[asyncio.Event] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        request = f"{scope['method']} {scope['path']}"
        if _PANE.match(request):
            await self._give_way()
        elif not _POST.match(request):
            await self.application(scope, receive, send)
            return
        self._under_way += 1
        try:
            await self.application(scope, receive, send)
        finally:
            self._under_way -= 1
            if self._waiting and not self._under_way:
                self._waiting[0].set()

    async def _give_way(self) -> None:
        if self._under_way or self._waiting:
            self._waiting.append(turn := asyncio.Event())
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(turn.wait(), _PATIENCE_SECONDS)
            finally:
                self._waiting.remove(turn)
