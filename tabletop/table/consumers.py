"""One browser's socket. It sends whatever its viewer lacks, so a lost, repeated or reordered notice does no harm."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Iterable
from itertools import count
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.safestring import SafeString

from tabletop import limits
from tabletop.table import feed
from tabletop.table.frames import frames
from tabletop.table.pieces import Piece, Pieces, own_pieces, presence_pieces
from tabletop.table.pointers import pointer
from tabletop.table.snapshot import Snapshot
from tabletop.table.viewers import Claim, Viewer

UNSEATED = 4403
"""The close code that tells a page not to try again."""
_ROLL_CALL_BEATS = 5

logger = logging.getLogger(__name__)
Message = dict[str, Any]


class TableSocket(AsyncWebsocketConsumer):
    now: Snapshot
    viewer: Viewer

    async def dispatch(self, message: Any) -> None:
        """Skips the trip that Channels makes to its one database thread before every message."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        scope: Any = self.scope
        campaign_id, query = (
            scope["url_route"]["kwargs"]["campaign_id"],
            dict(parse_qsl(scope["query_string"].decode("latin-1"))),
        )
        self.beating: asyncio.Task[None] | None = None
        self.claim = await DatabaseSyncToAsync(Claim.of, thread_sensitive=False)(
            scope["user"], scope["session"], campaign_id, query
        )
        self.feed, self.group = feed.feed_of(campaign_id), feed.group_of(campaign_id)
        self.version = int(query["since"]) if re.fullmatch(r"[0-9]{1,9}", query.get("since", "")) else -1
        self.shown: Pieces | None = None
        self.heard: dict[str, tuple[int, float]] = {}
        """For a GM: each player's socket, with its seat and when it last spoke."""
        self.presence: Pieces = {}
        self.sending = asyncio.Lock()
        self.unseated = False

        update = None if self.claim.is_empty else await self.feed.update(self.version, None)
        viewer = update and self.claim.viewer(update.now.setting)
        if not (update and viewer):
            await self.close()
            return
        self.viewer = viewer
        await self.accept()
        await self._quietly(self._join())
        await self._tell(update)
        if viewer.is_gm:
            await self._quietly(self.channel_layer.group_send(self.group, {"type": "table.roll_call"}))
        if latest := self.feed.latest:  # A notice may have gone out between the reading and the joining.
            await self._catch_up(latest.now.version)
        self.beating = asyncio.create_task(self._beat())

    async def disconnect(self, code: int) -> None:
        if self.beating:
            self.beating.cancel()
            await self._quietly(self._leave())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.beating or self.unseated or not self.viewer.can_act:
            return
        piece = pointer(text_data or "", self.now.scene, self.viewer)
        if piece and limits.allow(f"point {self.channel_name}", limits.POINTS_IN_TEN_SECONDS, 10):
            message = {
                "type": "table.pointer",
                "html": piece.html[:],
            }  # The slice is a plain str, which any layer carries.
            await self._quietly(self.channel_layer.group_send(self.group, message))

    async def table_changed(self, message: Message) -> None:
        await self._catch_up(message["version"])

    async def table_pointer(self, message: Message) -> None:
        await self._send([Piece("pointers", "", SafeString(message["html"]))])

    async def table_roll_call(self, _message: Message) -> None:
        await self._quietly(self._report(here=True))

    async def table_presence(self, message: Message) -> None:
        self.heard[message["socket"]] = message["seat"], time.monotonic() if message["here"] else 0
        await self._show_presence()

    async def _catch_up(self, version: int | None) -> None:
        async with self.sending:
            if self.unseated or (version is not None and version <= self.version):
                return
            update = await self.feed.update(self.version, version)
            viewer = update and self.claim.viewer(update.now.setting)
            if update and viewer and viewer.role == self.viewer.role:
                self.viewer = viewer
                await self._tell(update)
            else:
                self.unseated = True
                await self.close(UNSEATED)

    async def _tell(self, update: feed.Update) -> None:
        now, share = update.now, update.gm if self.viewer.is_gm else update.players
        pieces = share.pieces | own_pieces(now, self.viewer)
        facts: dict[str, object] = {"version": now.version}
        shown = pieces if self.shown is None and self.version == now.version else self.shown
        if shown is None:
            facts["only"] = " ".join(pieces)
        elif gone := shown.keys() - pieces.keys():
            facts["gone"] = " ".join(sorted(gone))
        if update.restarts_log:
            facts["restart"] = "log"
        changed = [piece for name, piece in pieces.items() if shown is None or shown.get(name) != piece]
        self.now, self.version, self.shown = now, now.version, pieces
        await self._send([*changed, *share.rows.values()], **facts)

    async def _send(self, pieces: Iterable[Piece], **facts: object) -> None:
        for frame in () if self.unseated else frames(pieces, **facts):
            await self.send(frame)

    async def _beat(self) -> None:
        """Shows the page that the socket lives, and catches any version whose notice never came."""
        try:
            for beat in count(1):
                if beat % _ROLL_CALL_BEATS == 0:
                    await self._quietly(self._join())
                await asyncio.sleep(feed.HEARTBEAT_SECONDS)
                await self._catch_up(await feed.versions.of(self.feed.campaign_id))
                await self._show_presence()
                await self._send([], version=self.version)
        except Exception:
            logger.exception("Closing a socket of table %s", self.feed.campaign_id)
            await self.close(4000)

    async def _join(self) -> None:
        """Repeated, because a channel layer can forget its groups."""
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self._report(here=True)
        if self.viewer.is_gm:
            await self.channel_layer.group_add(f"{self.group}-gm", self.channel_name)

    async def _leave(self) -> None:
        await self._report(here=False)
        for group in (self.group, f"{self.group}-gm"):
            await self.channel_layer.group_discard(group, self.channel_name)

    async def _report(self, *, here: bool) -> None:
        if self.viewer.seat:
            message = {"type": "table.presence", "socket": self.channel_name, "seat": self.viewer.seat.pk, "here": here}
            await self.channel_layer.group_send(f"{self.group}-gm", message)

    async def _show_presence(self) -> None:
        if self.viewer.is_gm:
            lately = time.monotonic() - 2.5 * _ROLL_CALL_BEATS * feed.HEARTBEAT_SECONDS
            self.heard = {socket: heard for socket, heard in self.heard.items() if heard[1] > max(lately, 0)}
            presence = presence_pieces(self.now, {seat for seat, _ in self.heard.values()})
            if presence != self.presence:
                self.presence = presence
                await self._send(presence.values())

    async def _quietly(self, use_of_layer: Awaitable[None]) -> None:
        """With the channel layer down, the heartbeat alone keeps the page right."""
        try:
            await use_of_layer
        except Exception as error:  # noqa: BLE001
            logger.warning("The channel layer failed: %s", error)
