"""What the import_creatures and import_map commands share."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tabletop import limits
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.names import comparable
from tabletop.importers import Unreadable
from tabletop.importers.encoding_names import codec_named


class ImportCommand(BaseCommand):
    requires_system_checks = ()
    nothing: dict[str, Any]
    """The JSON for a file that cannot be read, but for its problems."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--campaign", help="the name or number of the campaign to import into")
        parser.add_argument("--dry-run", action="store_true", help="show what would be read, and save nothing")
        parser.add_argument("--json", action="store_true", help="with --dry-run: print what the file states, as JSON")
        parser.add_argument("--encoding", default="", help="an older text file's encoding, such as windows-1250")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["json"] and not options["dry_run"]:
            raise CommandError("--json goes with --dry-run.")
        campaign = None if options["dry_run"] else campaign_named(options["campaign"])
        try:
            if options["encoding"]:
                codec_named(options["encoding"])  # A misspelling is refused even for a file that is not text.
            self.import_file(contents(options["file"]), campaign, options)
        except Unreadable as error:
            if options["json"]:
                self.print_json(self.nothing | {"problems": [str(error)], "notes": []})
            raise CommandError(error) from error

    def import_file(self, data: bytes, campaign: Campaign | None, options: dict[str, Any]) -> None:
        """Read the file, and save it unless there is no campaign, as in a dry run."""
        raise NotImplementedError

    def print_json(self, document: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(document))

    def warn(self, lines: list[str]) -> None:
        for line in lines:
            self.stderr.write(line, self.style.WARNING)


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.UPLOAD_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"Cannot open {path}: {error.strerror}.") from error


def campaign_named(wanted: str | None) -> Campaign:
    campaigns = list(Campaign.objects.order_by("pk"))
    found = [each for each in campaigns if str(each.pk) == wanted]
    found = found or [each for each in campaigns if wanted and each.name.casefold() == wanted.casefold()]
    found = found or [each for each in campaigns if wanted and comparable(each.name) == comparable(wanted)]
    if len(found) == 1:
        return found[0]
    if not campaigns:
        raise CommandError("There is no campaign yet. Make one in the admin.")
    choices = "".join(f"\n  {each.pk}  {each.name}" for each in found or campaigns)
    cause = f"{'Several campaigns are' if found else 'No campaign is'} called “{wanted}”. " if wanted else ""
    raise CommandError(f"{cause}Give --campaign one of these names or numbers:{choices}")
