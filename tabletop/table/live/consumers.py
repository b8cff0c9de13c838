"""One browser's socket. It sends whatever its viewer lacks, so a lost, repeated or reordered notice does no harm."""

import asyncio
import gzip
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from itertools import count
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.safestring import SafeString

from tabletop import limits
from tabletop.campaigns.models import new_key
from tabletop.table.live import feed, notices, presence
from tabletop.table.live.buttons import Watch, read_watch
from tabletop.table.live.frames import frames
from tabletop.table.live.notices import Notice
from tabletop.table.live.piece import Piece, Pieces
from tabletop.table.live.pieces import own_pieces, presence_pieces
from tabletop.table.live.pointers import pointer
from tabletop.table.live.upgrades import is_outdated
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import TV, Credentials, Viewer, signed_in_gm

UNSEATED = 4403
"""The close code that tells a page to load again, and so to find out why."""
_TRY_AGAIN = 4000
_SIGN_IN_BEATS = 4
"""How often a GM's sign-in is checked. Losing it changes no table, so no notice tells of it."""

logger = logging.getLogger(__name__)


class TableSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # It has a Listener instead.
    snapshot: Snapshot
    viewer: Viewer

    def __init__(self) -> None:
        super().__init__()
        self.name = new_key()
        self.is_open = False
        self.shown: Pieces | None = None
        self.sending = asyncio.Lock()
        self.attendance = presence.Attendance()
        self.presence: Pieces = {}
        self.watch: Watch | None = None
        self.buttons_due = asyncio.Event()
        self.listener: notices.Listener | None = None
        self.tasks: list[asyncio.Task[None]] = []

    async def __call__(self, *connection: Any) -> None:
        """Channels calls ``disconnect`` only after a clean ending."""
        try:
            await super().__call__(*connection)
        finally:
            for task in self.tasks:
                task.cancel()
            if self.listener:
                await self._report(here=False)
                await self.listener.leave()

    async def dispatch(self, message: Any) -> None:
        """Skips the trip that Channels makes to its one database thread before every message."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        scope: Any = self.scope
        campaign_id = int(scope["url_route"]["kwargs"]["campaign_id"])
        query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        if is_outdated(query, dict(scope["headers"])):
            await self.accept()  # Only an open socket can carry a code.
            await self.close(UNSEATED)
            return
        self.credentials = await DatabaseSyncToAsync(Credentials.of, thread_sensitive=False)(
            scope["user"], scope["session"], campaign_id, query
        )
        self.session_key: str = scope["session"].session_key
        self.feed, self.group = feed.feed_of(campaign_id), feed.group_of(campaign_id)
        resumes = re.fullmatch(r"[0-9]{1,9}", query.get("since", "")) and query.get("run", feed.RUN) == feed.RUN
        self.version = int(query["since"]) if resumes else -1
        update = None if self.credentials.is_empty else await self.feed.update(self.version, None)
        viewer = update and self.credentials.viewer(update.snapshot.campaign_state)
        if not (update and viewer):
            await self.close()
            return

        self.viewer, self.snapshot = viewer, update.snapshot
        groups = [self.group, presence.group_of(campaign_id)] if viewer.is_gm else [self.group]
        self.listener = notices.Listener(groups, self.dispatch)
        await self.listener.join()
        await self.accept()
        self.is_open = True
        await self._tell(update)
        jobs = self.listener.listen, self._beat, self._attend, self._send_buttons
        self.tasks = [asyncio.create_task(self._run(job)) for job in jobs]
        if latest := self.feed.latest:  # A notice may have gone out between the reading and the joining.
            await self._catch_up(latest.snapshot.version)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not (self.is_open and text_data) or self.viewer.role == TV:
            return
        if watch := read_watch(text_data):
            self.watch = watch
            self.buttons_due.set()
        elif self.viewer.can_act:
            await self._point(text_data)

    async def _point(self, message: str) -> None:
        drawn = pointer(message, self.snapshot.scene, self.viewer)
        if drawn and limits.allow(f"point {self.name}", limits.POINTS_IN_TEN_SECONDS, 10):
            group = presence.group_of(self.feed.campaign_id) if drawn.gm_only else self.group
            # The slice is a plain str, which any layer carries.
            await notices.send(group, {"type": "table.pointer", "html": drawn.piece.html[:]})

    async def table_changed(self, notice: Notice) -> None:
        await self._catch_up(notice["version"])

    async def table_pointer(self, notice: Notice) -> None:
        await self._send([Piece("pointers", "", SafeString(notice["html"]))])

    async def table_presence_request(self, _notice: Notice) -> None:
        await self._report(here=True)

    async def table_presence(self, notice: Notice) -> None:
        self.attendance.mark(notice)
        await self._show_presence()

    async def _catch_up(self, version: int | None) -> None:
        async with self.sending:
            if not self.is_open or (version is not None and version <= self.version):
                return
            update = await self.feed.update(self.version, version)
            viewer = update and self.credentials.viewer(update.snapshot.campaign_state)
            if update and viewer and viewer.role == self.viewer.role:
                self.viewer = viewer
                await self._tell(update)
            else:
                await self._end(UNSEATED)

    async def _tell(self, update: feed.Update) -> None:
        snapshot, part = update.snapshot, update.gm if self.viewer.is_gm else update.players
        if snapshot.unreadable:
            await self._end(UNSEATED)
            return
        pieces = part.pieces | own_pieces(snapshot, self.viewer)
        facts: dict[str, object] = {"version": snapshot.version}
        shown = pieces if self.shown is None and self.version == snapshot.version else self.shown
        if shown is None:
            facts |= {"only": " ".join(pieces), "run": feed.RUN}
        if gone := ((shown or {}).keys() - pieces.keys()) | part.withdrawn:
            facts["gone"] = " ".join(sorted(gone))
        if update.restarts_log:
            facts["restart"] = "log"
        changed = [piece for name, piece in pieces.items() if shown is None or shown.get(name) != piece]
        self.snapshot, self.version, self.shown = snapshot, snapshot.version, pieces
        await self._send([*changed, *part.rows.values()], **facts)
        self.buttons_due.set()

    async def _send_buttons(self) -> None:
        """After the result, which a long search must not hold up. Versions that come meanwhile are passed over."""
        while await self.buttons_due.wait():
            self.buttons_due.clear()
            if self.watch and self.watch.version <= self.version:  # A fetch can be ahead of the socket.
                job = partial(self.watch.frame, self.snapshot, self.viewer, self.credentials.wanted)
                await self._send_zipped(await self.feed.buttons.run(job))

    async def _send_zipped(self, frame: str) -> None:
        """As a fetched pane would be."""
        if self.is_open:
            await self.send(bytes_data=gzip.compress(frame.encode(), compresslevel=4, mtime=0))

    async def _send(self, pieces: Iterable[Piece], **facts: object) -> None:
        for frame in frames(pieces, **facts) if self.is_open else ():
            await self.send(frame)

    async def _end(self, code: int) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(code)

    async def _run(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except Exception:
            logger.exception("Closing a socket of table %s", self.feed.campaign_id)
            await self._end(_TRY_AGAIN)

    async def _beat(self) -> None:
        """Shows the page that the socket lives, and catches any version whose notice never came."""
        for beat in count(1):
            await self.feed.next_beat()
            if self.credentials.gm_id and beat % _SIGN_IN_BEATS == 0:
                gm_id = await DatabaseSyncToAsync(signed_in_gm, thread_sensitive=False)(self.session_key)
                if gm_id != self.credentials.gm_id:
                    await self._end(UNSEATED)
            await self._catch_up(await feed.versions.of(self.feed.campaign_id))
            await self._show_presence()
            async with self.sending:  # A version must not overtake the frames that lead up to it.
                await self._send([], version=self.version)

    async def _attend(self) -> None:
        """Apart from the heartbeat, which a stalled layer must not hold up."""
        assert self.listener
        if self.viewer.is_gm:
            await notices.send(self.group, {"type": "table.presence_request"})
        while True:
            await self._report(here=True)
            await asyncio.sleep(presence.REPORT_SECONDS)
            await self.listener.join()

    async def _report(self, *, here: bool) -> None:
        if self.viewer.seat:
            report = presence.report(self.name, self.viewer.seat.pk, here=here)
            await notices.send(presence.group_of(self.feed.campaign_id), report)

    async def _show_presence(self) -> None:
        if self.viewer.is_gm and (pieces := presence_pieces(self.snapshot, self.attendance.seats())) != self.presence:
            self.presence = pieces
            await self._send(pieces.values())
