"""The pool overrides a private method of Django's, so these fail if that changes."""

import sqlite3

import pytest
from django.db import DatabaseError
from django.db.utils import ConnectionHandler

from tabletop.server.backends.sqlite.base import pooled


@pytest.fixture
def database(tmp_path, django_db_blocker):
    with django_db_blocker.unblock():
        handler = ConnectionHandler(
            {"default": {"ENGINE": "tabletop.server.backends.sqlite", "NAME": tmp_path / "pool"}}
        )
        yield handler["default"]
        handler.close_all()


def used_and_closed(database, sql="SELECT 1"):
    try:
        with database.cursor() as cursor:
            cursor.execute(sql)
    except DatabaseError:
        assert sql == "nonsense"
    raw = database.connection
    database.close()
    return raw


def test_a_connection_is_used_again_only_while_serving(database):
    with pooled():
        first = used_and_closed(database)
        assert used_and_closed(database) is first
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        first.execute("SELECT 1")
    assert used_and_closed(database) is not used_and_closed(database)


@pytest.mark.parametrize("sql", ["BEGIN", "nonsense"])
def test_a_connection_in_doubt_is_not_used_again(database, sql):
    with pooled():
        assert used_and_closed(database, sql) is not used_and_closed(database)
