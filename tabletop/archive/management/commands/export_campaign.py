from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tabletop.archive import exporting
from tabletop.campaigns.importing.command import campaign_named


class Command(BaseCommand):
    help = "Write a campaign to one file, with its pictures, fights and logs."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="by default, named after the campaign")
        parser.add_argument("--campaign", help="the name or number of the campaign to export")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = campaign_named(options["campaign"])
        path = options["file"] or Path(exporting.filename(campaign))
        try:
            written = _write(campaign.pk, path)
        except FileExistsError:
            raise CommandError(f"{path} is already there. Remove it, or give another name.") from None
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        for warning in written.warnings:
            self.stderr.write(warning, self.style.WARNING)
        self.stdout.write(f"Exported “{campaign}” to {path} ({written.size / 2**10:,.0f} kB).")


def _write(campaign_id: int, path: Path) -> exporting.Written:
    file = path.open("x+b")
    try:
        with file:
            return exporting.write(campaign_id, file)
    except BaseException:
        path.unlink()
        raise
