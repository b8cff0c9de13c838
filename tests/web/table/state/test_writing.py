"""The rules are applied outside the database's write lock, and a write that fails says why."""

import sqlite3

import psycopg.errors
import pytest
from django.db import OperationalError, connection

from rules.events import Event
from tabletop.table.state import resolving, writer
from tests.support.people import refusal


@pytest.fixture
def while_resolving(monkeypatch):
    """Runs something after each of the next few resolutions, before their result is saved."""

    def arrange(*happenings):
        resolve, left = resolving.resolve, list(happenings)

        def slow_resolve(*given):
            result = resolve(*given)
            if left:
                left.pop(0)()
            return result

        monkeypatch.setattr(resolving, "resolve", slow_resolve)

    return arrange


def test_no_transaction_is_open_while_the_rules_work(transactional_db, yard, ann, while_resolving):
    locked = []
    while_resolving(*[lambda: locked.append(connection.in_atomic_block)] * 3)
    yard.gm.grip("Bruna", "grappled", "Ogre")
    ann.set_habits("Bruna", own_dice=True)
    ann.act("move", "Bruna", "Ogre")
    ann.choice("roll").press()
    assert locked == [False] * 3


def remark(table):
    with writer.table_transaction(table.campaign.pk) as transaction:
        transaction.note([Event("Meanwhile")])


def test_an_action_that_is_overtaken_is_resolved_again_with_the_same_dice(yard, ann, dice, while_resolving):
    while_resolving(lambda: remark(yard))
    dice.load(19, 1)
    ann.act("hold", "Bruna", "Ogre")
    assert (yard.grips, dice.rolled) == (["Bruna held Ogre"], [19])
    assert [row[:9] for row in ann.log()] == ["Meanwhile", "Bruna get"]


def test_an_action_is_judged_again_by_what_overtook_it(yard, ann, while_resolving):
    free = yard.gm.tool("assign", character=yard["Bruna"].origin)
    while_resolving(lambda: free.press(seat="Nobody"))
    assert ann.button("drop-prone").send().status_code == 403
    assert not yard["Bruna"].has("prone")


def test_an_action_that_is_always_overtaken_is_refused_aloud(yard, ann, while_resolving, monkeypatch):
    monkeypatch.setattr(writer, "_TIMEOUT_SECONDS", -1)
    while_resolving(lambda: remark(yard))
    assert "was not done" in refusal(ann.button("drop-prone").send())
    assert not yard["Bruna"].has("prone")


def sqlite_error(path, *statements):
    """A real one, from a second connection while the first holds the write lock or has made the file full."""
    first, second = (sqlite3.connect(path, timeout=0, isolation_level=None) for _ in range(2))
    first.execute("CREATE TABLE rows (text)")
    for statement in statements:
        (first if statement.startswith("BEGIN") else second).execute(statement)
    with pytest.raises(sqlite3.Error) as raised:
        second.execute("INSERT INTO rows VALUES (zeroblob(100000))")
    first.close()
    second.close()
    return raised.value


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("BEGIN IMMEDIATE", "is holding the database"),
        ("PRAGMA max_page_count = 2", "disk may be full"),
        ("PRAGMA query_only = on", "not allowed to write"),
        ("DROP TABLE rows", "its log has the reason"),
        (psycopg.errors.DiskFull(), "disk may be full"),
        (psycopg.errors.DeadlockDetected(), "is holding the database"),
        (psycopg.OperationalError("connection lost"), "is not answering"),
    ],
)
def test_a_failed_write_names_its_cause(ann, monkeypatch, tmp_path, cause, words):
    def fail(*_):
        raise OperationalError from (sqlite_error(tmp_path / "db", cause) if isinstance(cause, str) else cause)

    form = ann.talk()
    monkeypatch.setattr(writer.statements, "raise_version", fail)
    assert words in refusal(form.send(text="Hello"), 503)
