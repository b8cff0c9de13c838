"""The only writer of a table. A sitting locks it, makes one change, saves it, and then tells the screens."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from rules import Command, RefusedError, codec
from rules.changes.preparation import Reset
from rules.dice import Dice, system_dice
from rules.engine.change import Change
from rules.engine.resolve import Result
from rules.events import Event
from rules.storage import saves
from rules.storage.waiting import Waiting, dump_waiting
from tabletop import limits
from tabletop.campaigns.models import Campaign, Encounter, new_key
from tabletop.table import damage, edits, feed, log
from tabletop.table.locks import Locks
from tabletop.table.models import Entry, Fight, Table
from tabletop.table.setting import setting_of
from tabletop.table.snapshot import Snapshot, write_scene

NO_ENCOUNTER = "This campaign has no encounter yet."
_PATIENCE_SECONDS = 10

Write = Callable[["Sitting"], None]

logger = logging.getLogger(__name__)
_queues = Locks()


@contextmanager
def sitting(campaign_id: int) -> Iterator["Sitting"]:
    """Raises Campaign.DoesNotExist. Any error inside leaves the table as it was."""
    with transaction.atomic():
        # Raising the version takes the row's lock on PostgreSQL. SQLite's transactions already queue.
        if not _raise_version(campaign_id):
            Table.objects.get_or_create(campaign=Campaign.objects.get(pk=campaign_id))
            _raise_version(campaign_id)
        this = Sitting(Table.objects.select_related("fight").get(pk=campaign_id))
        yield this
        this.finish()
        this.publish()


def carry_out(campaign_id: int, decide: Callable[[Snapshot, Dice], Write]) -> None:
    """For a change that takes working out. On SQLite all tables share the write lock, so that comes first.

    The result is saved only if the version that it was worked out for still stands. Otherwise it is worked out again,
    with the same dice. A process takes one table's changes in turn, so this is seldom needed.
    """
    rolled: dict[int, list[int]] = defaultdict(list)
    with _queues.of(campaign_id):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (done := _attempt(campaign_id, decide, _repeating(rolled))):
            if time.monotonic() > deadline:
                raise RefusedError("The table kept changing while that was worked out, so it was not done. Try again.")
    done.publish()


def _attempt(campaign_id: int, decide: Callable[[Snapshot, Dice], Write], dice: Dice) -> "Sitting | None":
    table = _read(campaign_id)
    write = decide(Snapshot.of(table), dice)
    with transaction.atomic():
        if not _raise_version(campaign_id, table.version):
            return None
        table.version += 1
        this = Sitting(table)
        write(this)
        this.finish()
        return this


def _repeating(rolled: dict[int, list[int]]) -> Dice:
    """Dice that first show the faces in ``rolled``, which is by their sides, and add any new ones to it."""
    unread = {sides: faces[::-1] for sides, faces in rolled.items()}

    def roll(sides: int) -> int:
        if unread.get(sides):
            return unread[sides].pop()
        rolled[sides].append(system_dice(sides))
        return rolled[sides][-1]

    return roll


def _raise_version(campaign_id: int, expected: int | None = None) -> bool:
    """Plain SQL, as in ``has_seen``: every action runs both, and the ORM is slow to build them."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE table_table SET version = version + 1 WHERE campaign_id = %s AND version = COALESCE(%s, version)",
            [campaign_id, expected],
        )
        return bool(cursor.rowcount)


def has_seen(fight_id: int, key: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute('SELECT 1 FROM table_entry WHERE fight_id = %s AND "key" = %s', [fight_id, key])
        return cursor.fetchone() is not None


def look(campaign_id: int) -> Snapshot:
    """The table as it is, set up if this is its first use. Raises Campaign.DoesNotExist."""
    return Snapshot.of(_read(campaign_id))


def _read(campaign_id: int) -> Table:
    if table := Table.objects.select_related("fight").filter(pk=campaign_id).first():
        return table
    with sitting(campaign_id) as first:
        return first.table


def follow_edit(campaign_id: int, **_: object) -> None:
    if Table.objects.filter(pk=campaign_id).exists():
        with sitting(campaign_id) as this:
            this.reread()


def hold(campaign_id: int, **_: object) -> None:
    """Take the table's lock for the rest of the transaction, and change nothing."""
    Table.objects.filter(pk=campaign_id).update(version=F("version"))


class Sitting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.since = table.version - 1
        self.entries: list[Entry] = []
        """Those written or changed."""

    @property
    def now(self) -> Snapshot:
        return Snapshot.of(self.table)

    @property
    def fight(self) -> Fight:
        if self.table.fight is None:
            raise RefusedError(NO_ENCOUNTER)
        return self.table.fight

    def play(self, command: Command | Change, result: Result, key: str) -> None:
        if isinstance(command, Reset):
            edits.forget_harm(self.fight)
        self._write_step(key, self.fight.scene, result.events)
        self._advance(command, result)

    def resume(self, entry: Entry, command: Command | Change, result: Result) -> None:
        """Carry the waiting action's row on, past its question."""
        self._write(entry, result.events)
        self._advance(command, result)

    def cancel(self, reason: str) -> None:
        """For a waiting action that the rules no longer allow."""
        self.undo()
        told = Event("The table changed while an action was waiting, so it is cancelled.")
        self.note([told, Event(reason, gm_only=True)])

    def undo(self) -> None:
        """Also how an open question is cancelled."""
        fight, entry = self.fight, self._newest_action()
        if edits.is_step(entry):  # The edit stands, and is carried into the earlier scene with a new row.
            self._strike(entry)
            entry = self._newest_action()
        seen = self.now.scene.public.creatures
        fight.scene, fight.waiting, fight.reconciled = entry.before, None, ""
        if not self.now.scene.unseen.isdisjoint(seen):  # Struck through, the row would still name whoever it revealed.
            log.withdraw(entry)
        self._strike(entry)
        fight.save()

    def note(self, events: Sequence[Event], *, key: str = "", speaker: str = "") -> None:
        """Log something that leaves the scene alone, and that undo passes over."""
        self._write(Entry(key=key or new_key(), speaker=speaker), events)

    def open(self, encounter: Encounter) -> None:
        """Send everyone to an encounter, as it was left."""
        Campaign.objects.filter(pk=self.table.pk).update(opened_at=timezone.now())
        self.table.fight, new = Fight.objects.get_or_create(encounter=encounter)
        self.table.opened = self.table.version
        self.reread()
        if new:
            self._reconcile()

    def reread(self) -> None:
        """Take in a change to the campaign's sheets, maps or seats."""
        self.table.setting = new_key()
        if self.table.fight is None:  # Its encounter may have been deleted, and the log with it.
            self.table.opened = self.table.version
        self.table.save()

    def finish(self) -> None:
        if self.table.fight is None and (first := Encounter.objects.filter(campaign=self.table.pk).first()):
            self.open(first)
        # An edit waits for an open question, because it could rewrite a roll that players have already seen.
        if self.table.fight and self.fight.reconciled != self.table.setting and not self.fight.waiting:
            self._reconcile()

    def publish(self) -> None:
        transaction.on_commit(partial(feed.publish, self.now, self.since, self.entries), robust=True)

    def _reconcile(self) -> None:
        fight, setting = self.fight, setting_of(self.table)
        if setting.board.damage or (fight.depth and self.now.damage):
            return
        try:
            followed = edits.follow(fight, setting, system_dice)
            fight.scene = write_scene(followed.scene, setting.board)
        except edits.FAILURES as error:
            # The edit is still saved, and play goes on with the sheets that the scene already has.
            logger.exception("Table %s could not take in an edit", self.table.pk)
            reason = damage.blame(setting.campaign) or str(error)
            self.note([Event(f"Edits to the campaign are not reaching this fight. {reason}", gm_only=True)])
        else:
            if followed.unharmed:
                edits.drop_last_step(fight)
                self._write_step(edits.new_step_key(), saves.write_scene(followed.unharmed), followed.events)
            elif followed.events:
                self.note(followed.events)
        fight.reconciled = self.table.setting
        fight.save()

    def _newest_action(self) -> Entry:
        entry = self.fight.entries.filter(depth=self.fight.depth).first()
        if entry is None:
            more = f" Only the last {limits.UNDO_STEPS} actions are kept." if self.fight.depth else ""
            raise RefusedError(f"There is nothing more to undo.{more}")
        return entry

    def _strike(self, entry: Entry) -> None:
        self.fight.depth -= 1
        entry.undone, entry.depth, entry.before, entry.changed = True, None, "", self.table.version
        entry.save()
        self.entries.append(entry)

    def _advance(self, command: Command | Change, result: Result) -> None:
        fight = self.fight
        fight.scene = write_scene(result.scene, setting_of(self.table).board)
        fight.waiting = dump_waiting(Waiting(command, result.tape, result.question)) if result.question else None
        fight.asked = self.table.version if result.question else 0
        fight.save()

    def _write_step(self, key: str, before: str, events: Sequence[Event]) -> None:
        fight = self.fight
        fight.depth += 1
        self._write(Entry(key=key, depth=fight.depth, before=before), events)
        if fight.depth > limits.UNDO_STEPS:
            fight.entries.filter(depth=fight.depth - limits.UNDO_STEPS).update(depth=None, before="")

    def _write(self, entry: Entry, events: Sequence[Event]) -> None:
        if entry.pk is None:
            if any(each.version == self.table.version for each in self.entries):
                self.table.version += 1  # Each entry has a version of its own.
                self.table.save(update_fields=["version"])
            entry.fight, entry.version = self.fight, self.table.version
        entry.changed = self.table.version
        entry.events = codec.encode(list(events))
        entry.public = not all(event.gm_only for event in events)
        entry.save()
        self.entries.append(entry)
