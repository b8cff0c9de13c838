"""Getting the data ready for a command. Whatever goes wrong is a CommandError of one line."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain, count

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import DatabaseError, transaction
from filelock import BaseFileLock, FileLock, Timeout

from tabletop.server.startup import folder, upgrade


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise CommandError(f"Cannot write to {settings.DATA_DIR} ({reason}). Choose a folder with --data.") from error
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database: {' '.join(str(error).split())}") from error


@cache
def _lock(name: str) -> BaseFileLock:
    """The operating system drops these locks with the process, so a killed server leaves none behind."""
    os.umask(0o077)
    folder.create(settings.DATA_DIR)
    return FileLock(settings.DATA_DIR / f"{name}.lock")


@contextmanager
def sole_server() -> Iterator[None]:
    """Keep other servers off the data folder, unless PostgreSQL and Redis let them share it."""
    if settings.SHARED:
        yield
        return
    with _explained():
        try:
            held = _lock("server").acquire(blocking=False)
        except Timeout:
            raise CommandError(
                f"Clinch is already running on {settings.DATA_DIR}. Stop it first, or choose a folder with --data."
            ) from None
    with held:
        yield


def prepare(*, migrate: bool = True) -> None:
    """Make the folder and its key, refuse newer data, and bring older data up to date."""
    with _explained(), _lock("setup"):
        folder.secure(settings.DATA_DIR)
        settings.SECRET_KEY = folder.secret_key(settings.DATA_DIR)
        if upgrade.is_due() and migrate:
            # Never change the tables under an older server that is still running.
            with sole_server():
                backup = upgrade.run()
            if backup:
                sys.stderr.write(f"Upgraded the database. The old one is kept as {backup}\n")


def first_gm() -> User:
    """The oldest superuser. On first use, make one with no password and give them the sample campaigns."""
    with _explained(), _lock("setup"):
        if gm := User.objects.filter(is_superuser=True, is_staff=True, is_active=True).order_by("pk").first():
            return gm
        from tabletop.campaigns.samples import add_samples

        names = chain(["gm"], (f"gm{number}" for number in count(2)))
        with transaction.atomic():
            name = next(name for name in names if not User.objects.filter(username=name).exists())
            gm = User.objects.create_superuser(name, email="", password=None)
            add_samples(gm)
        return gm
