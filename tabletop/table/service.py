"""The only writer of a table. A sitting locks it, makes one change, saves it, and then tells the screens."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from rules import Command, RefusedError, codec, resolve, saves
from rules.dice import system_dice
from rules.engine import Result
from rules.events import Event
from rules.overrides import Override
from rules.preparation import Reset
from rules.questions import Answer
from tabletop import limits
from tabletop.campaigns.models import Campaign, Encounter, new_key
from tabletop.table import damage, edits, feed
from tabletop.table.models import Entry, Fight, Table
from tabletop.table.setting import setting_of
from tabletop.table.snapshot import Snapshot, read_scene, write_scene

logger = logging.getLogger(__name__)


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
        transaction.on_commit(partial(feed.publish, this.now, this.since, this.entries), robust=True)


def _raise_version(campaign_id: int) -> bool:
    """Plain SQL, as in ``has_seen``: every action runs both, and the ORM is slow to build them."""
    with connection.cursor() as cursor:
        cursor.execute("UPDATE table_table SET version = version + 1 WHERE campaign_id = %s", [campaign_id])
        return bool(cursor.rowcount)


def look(campaign_id: int) -> Snapshot:
    """The table as it is, set up if this is its first use. Raises Campaign.DoesNotExist."""
    if table := Table.objects.select_related("fight").filter(pk=campaign_id).first():
        return Snapshot.of(table)
    with sitting(campaign_id) as first:
        pass
    return first.now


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
            raise RefusedError("This campaign has no encounter yet.")
        return self.table.fight

    def has_seen(self, key: str) -> bool:
        with connection.cursor() as cursor:
            cursor.execute('SELECT 1 FROM table_entry WHERE fight_id = %s AND "key" = %s', [self.fight.pk, key])
            return cursor.fetchone() is not None

    def play(self, command: Command | Override, key: str) -> None:
        now, fight = self.now, self.fight
        if now.damage and (now.setting.board.damage or not isinstance(command, Reset)):
            raise RefusedError(now.damage)
        if now.waiting:
            raise RefusedError("The table is waiting for an answer. Try again once it is given.")
        result = resolve(now.scene, command, (), system_dice, now.setting.habits_in(now.scene))
        if isinstance(command, Reset):
            edits.forget_harm(fight)
        self._write_step(key, fight.scene, result.events)
        self._advance(command, result)

    def answer(self, answer: Answer) -> None:
        """Run the waiting action again from the scene that it began with."""
        now, entry = self.now, self._newest_action()
        assert now.waiting, "the caller has checked the question"
        scene = read_scene(entry.before, now.setting.board)
        tape = (*now.waiting.tape, answer)
        try:
            result = resolve(scene, now.waiting.command, tape, system_dice, now.setting.habits_in(scene))
        except RefusedError as error:
            self.undo()
            self.note(
                [
                    Event("The table changed while an action was waiting, so it is cancelled."),
                    Event(error.reason, gm_only=True),
                ]
            )
        else:
            self._write(entry, result.events)
            self._advance(now.waiting.command, result)

    def undo(self) -> None:
        """Also how an open question is cancelled."""
        fight, entry = self.fight, self._newest_action()
        if edits.is_step(entry):
            edits.drop_last_step(fight)
            entry = self._newest_action()
        fight.scene, fight.waiting, fight.reconciled = entry.before, None, ""
        fight.depth -= 1
        fight.save()
        entry.undone, entry.depth, entry.before, entry.changed = True, None, "", self.table.version
        entry.save()
        self.entries.append(entry)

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

    def _advance(self, command: Command | Override, result: Result) -> None:
        fight = self.fight
        fight.scene = write_scene(result.scene, setting_of(self.table).board)
        fight.waiting = (
            saves.dump_waiting(saves.Waiting(command, result.tape, result.question)) if result.question else None
        )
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
