from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError

from tabletop.archive import importing
from tabletop.importers import Unreadable


class Command(BaseCommand):
    help = "Make a new campaign from an export. The file may be larger than the admin takes."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--gm", help="the user name of the GM who gets it; by default, the server's owner")

    def handle(self, *args: Any, **options: Any) -> None:
        owner, path = _gm(options["gm"]), options["file"]
        try:
            with path.open("rb") as file:
                campaign = importing.read(file, owner, self._show if options["verbosity"] else lambda _: None)
        except OSError as error:
            raise CommandError(f"Cannot open {path}: {error.strerror}.") from error
        except Unreadable as error:
            raise CommandError(f"{error} Nothing was imported.") from error
        self.stdout.write(importing.summary(campaign))

    def _show(self, step: str) -> None:
        self.stdout.write(f"{step}…")
        self.stdout.flush()


def _gm(name: str | None) -> User:
    gms = User.objects.filter(is_staff=True, is_active=True).order_by("pk")
    if found := (gms.filter(username=name) if name else gms.filter(is_superuser=True)).first():
        return found
    choices = "".join(f"\n  {each.username}" for each in gms)
    raise CommandError(f"{f'No GM is called “{name}”. ' if name else ''}Give --gm one of these user names:{choices}")
