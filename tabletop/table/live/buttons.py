"""Keeps a page's Act tab up to date over its socket. static/table/panes/buttons.js is the other end."""

import asyncio
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass

from channels.db import DatabaseSyncToAsync
from django.core.exceptions import TooManyFieldsSent
from django.http import QueryDict

from tabletop.table.display.actions.selection import Selection
from tabletop.table.display.actions.tab import ActTab, act_tab
from tabletop.table.forms.playing import selection_from
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

logger = logging.getLogger(__name__)


@dataclass
class Watch:
    """What a page has asked to be kept up with."""

    serial: int
    """The page's number for this request, so that it can drop the answers to an earlier one."""
    version: int
    """That of the table when the page's own copy was drawn."""
    selection: Selection
    shown: ActTab | None = None
    digest: int = 0
    """Of its HTML."""

    def frame(self, snapshot: Snapshot, viewer: Viewer, wanted_role: str) -> str:
        """It holds the tab only if that differs from the page's."""
        facts, news = f'data-watch="{self.serial}" data-drawn="{snapshot.version}"', ""
        try:
            tab = act_tab(snapshot, viewer, self.selection, wanted_role)
            if tab != self.shown:
                html = tab.draw(key=str)  # The page makes a key as it posts.
                news = "" if hash(html) == self.digest or snapshot.version == self.version else html
                self.shown, self.digest = tab, hash(html)
            self.version = snapshot.version
        except Exception:
            logger.exception("Could not draw the actions of a screen at table %s", snapshot.campaign.pk)
            facts += " data-failed"
        return f"<div {facts}>{news}</div>"


def read_watch(message: str) -> Watch | None:
    """Reads ``watch``, a serial, a version, and the query that the tab was fetched with."""
    found = re.fullmatch(r"watch ([0-9]{1,9}) (-1|[0-9]{1,9}) (\S*)", message)
    try:
        return Watch(int(found[1]), int(found[2]), selection_from(QueryDict(found[3]))) if found else None
    except TooManyFieldsSent:
        return None


class Batch:
    """A table's screens all want their buttons at once, and one trip to a thread costs less than one each."""

    def __init__(self) -> None:
        self._jobs: list[Callable[[], str]] = []
        self._next: asyncio.Task[list[str]] | None = None
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], str]) -> str:
        self._next = self._next or asyncio.create_task(self._run_all())
        place = len(self._jobs)
        self._jobs.append(job)
        return (await asyncio.shield(self._next))[place]

    async def _run_all(self) -> list[str]:
        async with self._turn:
            jobs, self._jobs, self._next = self._jobs, [], None
            return await DatabaseSyncToAsync(lambda: [job() for job in jobs], thread_sensitive=False)()
