"""What the sockets of one process share, so that each version is read and rendered once, however many are watching."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakValueDictionary

from asgiref.sync import async_to_sync
from channels.db import DatabaseSyncToAsync
from django.core.exceptions import ObjectDoesNotExist

from tabletop.campaigns.models import new_key
from tabletop.table.display import log
from tabletop.table.live import notices
from tabletop.table.live.buttons import Batch
from tabletop.table.live.piece import Pieces
from tabletop.table.live.pieces import row_id, row_pieces, shared_pieces
from tabletop.table.models import Entry, Table
from tabletop.table.state import withdrawal
from tabletop.table.state.snapshot import Snapshot

HEARTBEAT_SECONDS = 1.5
RUN = new_key()
"""Names this process. A page's version from another says nothing, since a restored backup uses the numbers again."""
_MOST_MISSED = 100
"""Log rows. A screen that lacks more starts its log afresh."""

logger = logging.getLogger(__name__)


class AudienceUpdate(NamedTuple):
    """One audience's part of an update."""

    pieces: Pieces
    rows: Pieces
    withdrawn: set[str]
    """The ids of log rows that it may no longer see."""


@dataclass(frozen=True)
class Update:
    snapshot: Snapshot
    since: int
    gm: AudienceUpdate
    players: AudienceUpdate
    restarts_log: bool


class Feed:
    """Lives for as long as a socket holds it."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.latest: Update | None = None
        self.buttons = Batch()
        self._reading = asyncio.Lock()

    async def next_beat(self) -> None:
        """A table's sockets wake together, which costs less than one by one. Tables are spread over the period."""
        phase = self.campaign_id * 0.618 * HEARTBEAT_SECONDS
        await asyncio.sleep((phase - time.monotonic()) % HEARTBEAT_SECONDS + 0.02)  # Timers can fire a little early.

    async def update(self, since: int, at_least: int | None) -> Update | None:
        """What takes a screen from one version to the newest, or None if the table is gone."""
        async with self._reading:
            latest = self.latest
            if latest and at_least is not None and latest.since == since and latest.snapshot.version >= at_least:
                return latest
            # On the consumers' one shared thread, a slow table would hold up all the others.
            read = await DatabaseSyncToAsync(_read, thread_sensitive=False)(self.campaign_id, since)
            if self.latest is latest:  # Otherwise a writer has left a newer one meanwhile.
                self.latest = read
            return read


_feeds: WeakValueDictionary[int, Feed] = WeakValueDictionary()


def feed_of(campaign_id: int) -> Feed:
    return _feeds.setdefault(campaign_id, Feed(campaign_id))


def group_of(campaign_id: int) -> str:
    return f"table-{campaign_id}"


def publish(snapshot: Snapshot, since: int, entries: Sequence[Entry], **_: object) -> None:
    """Say that a version exists. If this fails, the heartbeat will say it."""
    campaign_id = snapshot.campaign.pk
    try:
        if feed := _feeds.get(campaign_id):
            # The writer has it all in hand, which saves its sockets a read.
            feed.latest = _update(snapshot, since, entries)
        async_to_sync(notices.send)(group_of(campaign_id), {"type": "table.changed", "version": snapshot.version})
    except Exception:
        logger.exception("Could not tell table %s of version %s", campaign_id, snapshot.version)


class _Versions:
    """Every watched table's version, read in one query for each heartbeat."""

    def __init__(self) -> None:
        self._read_at = 0.0
        self._known: dict[int, int] = {}

    async def of(self, campaign_id: int) -> int | None:
        """None if the table is gone, or has only just come to be watched."""
        if time.monotonic() - self._read_at >= HEARTBEAT_SECONDS / 2:
            self._read_at = time.monotonic()
            query = Table.objects.filter(pk__in=list(_feeds)).values_list("pk", "version")
            self._known = await DatabaseSyncToAsync(lambda: dict(query), thread_sensitive=False)()
        return self._known.get(campaign_id)


versions = _Versions()


def _read(campaign_id: int, since: int) -> Update | None:
    try:
        snapshot = Snapshot.of(Table.objects.select_related("fight").get(pk=campaign_id))
    except ObjectDoesNotExist:
        return None
    # An action may have landed since the table was read. Its row belongs with the next update.
    missed = log.entries(snapshot.fight_id, gm=True).filter(changed__gt=since, changed__lte=snapshot.version)
    return _update(snapshot, since, list(missed[: _MOST_MISSED + 1]) if _continues(snapshot, since) else [])


def _continues(snapshot: Snapshot, since: int) -> bool:
    return snapshot.opened <= since <= snapshot.version


def _update(snapshot: Snapshot, since: int, entries: Sequence[Entry]) -> Update:
    restarts_log = not _continues(snapshot, since) or len(entries) > _MOST_MISSED
    told = [] if restarts_log else [(entry, log.events_of(entry)) for entry in entries]

    def for_audience(*, gm: bool) -> AudienceUpdate:
        rows = (log.row_of(*each, snapshot.campaign_state.ruleset, gm=gm) for each in told)
        withdrawn = {row_id(entry.version) for entry in entries if not gm and withdrawal.is_withdrawn(entry)}
        drawn = row_pieces(snapshot.campaign.pk, filter(None, rows))
        return AudienceUpdate(shared_pieces(snapshot, gm=gm), drawn, withdrawn)

    return Update(snapshot, since, for_audience(gm=True), for_audience(gm=False), restarts_log)
