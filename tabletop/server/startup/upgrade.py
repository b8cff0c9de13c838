"""Bringing a database up to this version, with a backup first."""

import os
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone


def is_due() -> bool:
    """Whether migrations are waiting. Raises CommandError for data that a newer Clinch has migrated."""
    executor = MigrationExecutor(connection)
    loader = executor.loader
    replaced = {old for migration in loader.disk_migrations.values() for old in migration.replaces}
    if unknown := loader.applied_migrations.keys() - loader.disk_migrations.keys() - replaced:
        raise CommandError(
            f"This data was saved by a newer version of Clinch (it has {'.'.join(max(unknown))}). "
            f"Update Clinch, or restore a backup from {settings.DATA_DIR / 'backups'}."
        )
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def run() -> Path | None:
    """Migrate, and return the backup made beforehand. An empty database needs none."""
    backup = _back_up() if connection.introspection.table_names() else None
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    return backup


def _back_up() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    suffix, copy = ("sqlite3", _copy_sqlite) if connection.vendor == "sqlite" else ("dump", _dump_postgresql)
    # It gets its real name only when it is whole.
    unfinished = folder / "unfinished"
    try:
        folder.mkdir(exist_ok=True)
        unfinished.unlink(missing_ok=True)
        copy(unfinished)
    except (OSError, sqlite3.Error, subprocess.CalledProcessError) as error:
        with suppress(OSError):
            unfinished.unlink()
        raise CommandError(
            f"The database could not be backed up, so it was not upgraded ({error}). "
            "Put that right, or make your own backup and run the migrate command."
        ) from error
    return unfinished.replace(folder / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.{suffix}")


def _copy_sqlite(target: Path) -> None:
    with closing(sqlite3.connect(target)) as copy:
        copy.execute("PRAGMA fullfsync=ON")  # for macOS, as in the settings
        connection.connection.backup(copy)


def _dump_postgresql(target: Path) -> None:
    # pg_dump takes the same connection arguments as psql.
    (_, *arguments), variables = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = ["pg_dump", "--format=custom", f"--file={target}", *arguments]
    subprocess.run(command, env={**os.environ, **(variables or {})}, check=True)  # noqa: S603
