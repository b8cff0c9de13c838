"""The queries that every action runs. They are plain SQL, because the ORM took a sixth of an action to build them."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from django.db import connection, models

from tabletop.table.models import Fight, Table

Row = TypeVar("Row", Table, Fight)

_READ = "SELECT {} FROM table_table LEFT JOIN table_fight ON table_fight.id = fight_id WHERE campaign_id = %s".format(  # noqa: S608
    ", ".join(f"{kind._meta.db_table}.{each.column}" for kind in (Table, Fight) for each in kind._meta.fields)
)


def read_table(campaign_id: int) -> Table | None:
    """With its fight."""
    with connection.cursor() as cursor:
        cursor.execute(_READ, [campaign_id])
        if (values := cursor.fetchone()) is None:
            return None
    table = _loaded(Table, values[: len(Table._meta.fields)])
    table.fight = _loaded(Fight, values[len(Table._meta.fields) :]) if table.fight_id else None
    return table


def _loaded(kind: type[Row], values: Sequence[Any]) -> Row:
    fields = kind._meta.fields
    read = [
        json.loads(value) if value and isinstance(field, models.JSONField) else value
        for field, value in zip(fields, values, strict=True)
    ]
    return kind.from_db(connection.alias, [each.attname for each in fields], read)


def has_seen(fight_id: int, key: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute('SELECT 1 FROM table_entry WHERE fight_id = %s AND "key" = %s', [fight_id, key])
        return cursor.fetchone() is not None


def raise_version(campaign_id: int, expected: int | None = None) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE table_table SET version = version + 1 WHERE campaign_id = %s AND version = COALESCE(%s, version)",
            [campaign_id, expected],
        )
        return bool(cursor.rowcount)


def save_play(fight: Fight) -> None:
    """The fields that an action changes."""
    waiting = Fight._meta.get_field("waiting").get_db_prep_save(fight.waiting, connection)
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE table_fight SET scene = %s, depth = %s, waiting = %s, asked = %s WHERE id = %s",
            [fight.scene, fight.depth, waiting, fight.asked, fight.pk],
        )
