"""Django's SQLite backend, with a pool. Every request has a new thread, and would otherwise open the file anew."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db.backends.sqlite3 import base

_MOST_IDLE = 4
_idle: list[sqlite3.Connection] = []
_pooling = False


@contextmanager
def pooled() -> Iterator[None]:
    """Only while serving, because a command that closes the database may mean to move it."""
    global _pooling  # noqa: PLW0603
    _pooling = True
    try:
        yield
    finally:
        _pooling = False
        while _idle:
            _idle.pop().close()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: Any) -> Any:
        with suppress(IndexError):
            return _idle.pop()
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA cache_size=-256")  # In kB. Each has its own, and any other's write empties it.
        return connection

    def _close(self) -> None:
        sound = self.connection and not (self.errors_occurred or self.connection.in_transaction)
        if _pooling and sound and len(_idle) < _MOST_IDLE:
            _idle.append(self.connection)
            self.connection = None  # Inside an atomic block, Django would keep hold of it.
        else:
            super()._close()  # type: ignore[misc]
