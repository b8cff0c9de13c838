"""Django's PostgreSQL backend, with a pool that recovers at once when the database has restarted."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: Any) -> Any:
        connection = super().get_new_connection(conn_params)
        if pool := self.pool:
            try:
                pool.check_connection(connection)
            except OperationalError:
                # The rest are dead too. The pool's own check would find them one by one, with ever longer pauses.
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection
