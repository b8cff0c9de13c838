"""One change to a locked table: its scene, its log and its version."""

import logging
from collections.abc import Sequence
from functools import partial

from django.db import transaction
from django.utils import timezone

from rules import Command, RefusedError, codec, resolve
from rules.board.grid import Square
from rules.changes.preparation import Reset
from rules.dice import Dice
from rules.engine.change import Change
from rules.engine.resolve import Result
from rules.events import Event
from rules.storage import saves
from rules.storage.waiting import Waiting, dump_waiting
from tabletop import limits
from tabletop.campaigns.models import Campaign, Encounter, new_key
from tabletop.table.models import Entry, Fight, Table
from tabletop.table.state import statements, unreadable, withdrawal
from tabletop.table.state.campaign_state import campaign_state_of
from tabletop.table.state.edits import following, rows
from tabletop.table.state.party.record import Party
from tabletop.table.state.signals import committed
from tabletop.table.state.snapshot import Snapshot, write_scene
from tabletop.table.state.travel import journey, keeping_up

NO_ENCOUNTER = "This campaign has no encounter yet."

logger = logging.getLogger(__name__)


class TableTransaction:
    def __init__(self, table: Table, dice: Dice) -> None:
        self.table = table
        self._dice = dice
        """For the rolls that an edit leads to."""
        self.since = table.version - 1
        self.entries: list[Entry] = []
        """Those written or changed."""

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.table)

    @property
    def fight(self) -> Fight:
        if self.table.fight is None:
            raise RefusedError(NO_ENCOUNTER)
        return self.table.fight

    @property
    def _party(self) -> Party:
        return journey.party_of(self.table)

    def play(self, command: Command | Change, result: Result, key: str) -> None:
        if isinstance(command, Reset):
            rows.forget_harm(self.fight)
        before = self.snapshot.scene if isinstance(command, Change) else None
        self._write_undoable(key, self.fight.scene, result.events)
        self._advance(command, result)
        if before is not None:
            journey.keep(
                self.table, keeping_up.after_action(self._party, command, before, result.scene, self.fight.depth)
            )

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
        if rows.is_edit(entry):  # The edit stands, and is carried into the earlier scene with a new row.
            self._mark_undone(entry)
            entry = self._newest_action()
        seen = self.snapshot.scene.public.creatures
        fight.scene, fight.waiting, fight.reconciled = entry.before, None, ""
        # Struck through, the row would still name whoever it revealed.
        if not self.snapshot.scene.unseen.isdisjoint(seen):
            withdrawal.withdraw(entry)
        self._mark_undone(entry)
        fight.save()
        journey.keep(self.table, keeping_up.after_undo(self._party, self.snapshot.scene, fight.depth))

    def note(self, events: Sequence[Event], *, key: str = "", speaker: str = "") -> None:
        """Log something that leaves the scene alone, and that undo passes over."""
        self._write(Entry(key=key or new_key(), speaker=speaker), events)

    def open(self, encounter: Encounter, *, even_if_idle: bool = False) -> None:
        """Send everyone to an encounter, as it was left. A party that lasts arrives as the transaction finishes."""
        stays = self.table.fight is not None and self.fight.encounter_id == encounter.pk
        told = () if stays else journey.set_out(self.table, even_if_idle=even_if_idle)
        Campaign.objects.filter(pk=self.table.pk).update(opened_at=timezone.now())
        self.table.fight, new = Fight.objects.get_or_create(encounter=encounter)
        self.table.opened = self.table.version
        self.reread()
        if new:
            self._reconcile()
        if told:
            self.note(told)

    def pick_spot(self, spot: Square) -> None:
        """Set down the characters who are arriving."""
        if arrival := journey.pick_spot(self.table, spot):
            self.play(arrival, resolve(self.snapshot.scene, arrival, dice=self._dice), new_key())
        self.reread()

    def reread(self) -> None:
        """Take in a change to the campaign's sheets, maps or seats."""
        self.table.stamp = new_key()
        if self.table.fight is None:  # Its encounter may have been deleted, and the log with it.
            self.table.opened = self.table.version
        self.table.save()

    def finish(self) -> None:
        if self.table.fight is None and (first := Encounter.objects.filter(campaign=self.table.pk).first()):
            self.open(first)
        if self.table.fight is None:
            return
        if self.fight.waiting and journey.comes_back_changed(self.table):
            self.cancel("The party has come back changed, so the action that it left unfinished cannot go on.")
        # An edit waits for an open question, because it could rewrite a roll that players have already seen.
        if self.fight.reconciled != self.table.stamp and not self.fight.waiting:
            self._reconcile()
        if self._party.due and not self.snapshot.unreadable:
            self._land()

    def publish(self) -> None:
        tell = partial(committed.send, Table, snapshot=self.snapshot, since=self.since, entries=self.entries)
        transaction.on_commit(tell, robust=True)

    def _reconcile(self) -> None:
        fight, campaign_state = self.fight, campaign_state_of(self.table)
        if campaign_state.board.unreadable or (fight.depth and self.snapshot.unreadable):
            return
        try:
            followed = following.follow(fight, campaign_state, self._dice)
            fight.scene = write_scene(followed.scene, campaign_state.board)
        except following.FAILURES as error:
            # The edit is still saved, and play goes on with the sheets that the scene already has.
            logger.exception("Table %s could not take in an edit", self.table.pk)
            reason = unreadable.sheet_fault(campaign_state.campaign) or str(error)
            self.note([Event(f"Edits to the campaign are not reaching this fight. {reason}", gm_only=True)])
        else:
            if followed.unharmed:
                rows.drop_last_edit(fight)
                self._write_undoable(rows.new_edit_key(), saves.write_scene(followed.unharmed), followed.events)
            elif followed.events:
                self.note(followed.events)
            journey.keep(self.table, followed.party)
        fight.reconciled = self.table.stamp
        fight.save()

    def _land(self) -> None:
        events, key, before = journey.land(self.table, self.fight, self._dice)
        if before:
            self._write_undoable(key, before, events)
            self.fight.save()
        elif events:
            self.note(events, key=key)

    def _newest_action(self) -> Entry:
        entry = self.fight.entries.filter(depth=self.fight.depth).first()
        if entry is None:
            more = f" {journey.why_undo_stops(self.fight)}" if self.fight.depth else ""
            raise RefusedError(f"There is nothing more to undo.{more}")
        return entry

    def _mark_undone(self, entry: Entry) -> None:
        self.fight.depth -= 1
        entry.undone, entry.depth, entry.before, entry.changed = True, None, "", self.table.version
        entry.save()
        self.entries.append(entry)

    def _advance(self, command: Command | Change, result: Result) -> None:
        fight = self.fight
        fight.scene = write_scene(result.scene, campaign_state_of(self.table).board)
        fight.waiting = dump_waiting(Waiting(command, result.tape, result.question)) if result.question else None
        fight.asked = self.table.version if result.question else 0
        statements.save_play(fight)

    def _write_undoable(self, key: str, before: str, events: Sequence[Event]) -> None:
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
