"""The only writer of a table. It locks the table, makes one change, saves it, and then tells the screens."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from rules import RefusedError
from rules.dice import Dice, system_dice
from tabletop.campaigns.models import Campaign
from tabletop.table.locks import Locks
from tabletop.table.models import Table
from tabletop.table.state import statements
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction

_TIMEOUT_SECONDS = 10

Write = Callable[[TableTransaction], None]

_queues = Locks()


@contextmanager
def table_transaction(campaign_id: int) -> Iterator[TableTransaction]:
    """Raises Campaign.DoesNotExist. Any error inside leaves the table as it was."""
    with transaction.atomic():
        # Raising the version takes the row's lock on PostgreSQL. SQLite's transactions already queue.
        if not statements.raise_version(campaign_id):
            Table.objects.get_or_create(campaign=Campaign.objects.get(pk=campaign_id))
            statements.raise_version(campaign_id)
        this = TableTransaction(Table.objects.select_related("fight").get(pk=campaign_id), system_dice)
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
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not (done := _attempt(campaign_id, decide, _repeating(rolled))):
            if time.monotonic() > deadline:
                raise RefusedError("The table kept changing while that was worked out, so it was not done. Try again.")
    done.publish()


def _attempt(campaign_id: int, decide: Callable[[Snapshot, Dice], Write], dice: Dice) -> TableTransaction | None:
    table = _read(campaign_id)
    write = decide(Snapshot.of(table), dice)
    with transaction.atomic():
        if not statements.raise_version(campaign_id, table.version):
            return None
        table.version += 1
        this = TableTransaction(table, system_dice)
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


def read_snapshot(campaign_id: int) -> Snapshot:
    """The table as it is, set up if this is its first use. Raises Campaign.DoesNotExist."""
    return Snapshot.of(_read(campaign_id))


def _read(campaign_id: int) -> Table:
    if table := statements.read_table(campaign_id):
        return table
    with table_transaction(campaign_id) as first:
        return first.table


def follow_edit(campaign_id: int, **_: object) -> None:
    if Table.objects.filter(pk=campaign_id).exists():
        with table_transaction(campaign_id) as this:
            this.reread()


def lock_table(campaign_id: int, **_: object) -> None:
    """Take the table's lock for the rest of the transaction, and change nothing."""
    Table.objects.filter(pk=campaign_id).update(version=F("version"))
