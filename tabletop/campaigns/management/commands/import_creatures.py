from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tabletop.campaigns.importing import creatures, preview
from tabletop.campaigns.importing.command import ImportCommand, contents
from tabletop.campaigns.importing.creatures import Existing
from tabletop.campaigns.models import Campaign
from tabletop.campaigns.sheets import phrases
from tabletop.importers.conversion import edition_notice
from tabletop.importers.creatures import read_files
from tabletop.importers.creatures.stated import Reading


class Command(ImportCommand):
    help = "Import creatures from stat blocks, spreadsheets or other programs' files."
    nothing = {"creatures": []}

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("more", type=Path, nargs="*", default=[], metavar="FILE", help="more files to read with it")
        parser.add_argument("--update", action="store_true", help="update creatures that the campaign already has")

    def import_file(self, data: bytes, campaign: Campaign | None, options: dict[str, Any]) -> None:
        files = [(options["file"].name, data), *((path.name, contents(path)) for path in options["more"])]
        reading = read_files(files, encoding=options["encoding"])
        if options["json"]:
            self.print_json(reading.as_json())
        elif campaign:
            self._save(campaign, reading, Existing.UPDATE if options["update"] else Existing.SKIP)
        else:
            for creature in reading.creatures:
                size = "no size" if creature.size is None else creature.size.label
                self.stdout.write(f"{creature.name}: {size}, AC {creature.ac or '-'}, {creature.hp or '-'} hp")
                self._detail([*creature.assumed, preview.kept_in(creature)])
            self.warn(reading.notes + _briefly(reading.problems))
        if not reading.creatures:
            raise CommandError("No creature could be read.")

    def _save(self, campaign: Campaign, reading: Reading, existing: Existing) -> None:
        plan = creatures.plan(campaign, reading)
        for arrival in plan.arrivals:
            self.stdout.write(arrival.name)
            self._detail(edition_notice(arrival.stated, campaign.ruleset))
            if arrival.update is None:
                abilities = [f"{label}: {words}" for label, words in phrases.summary(arrival.sheet, campaign.ruleset)]
                self._detail([*abilities, *arrival.assumed, preview.kept_in(arrival.stated)])
            elif existing is Existing.UPDATE:
                self._detail([*arrival.update.changes, *arrival.update.assumed, preview.kept_in(arrival.stated)])
        self.warn(reading.notes + _briefly(plan.left_out + preview.unread_in(plan)))
        if not plan.arrivals:
            raise CommandError("No creature could be imported.")
        outcome = creatures.save(campaign, [each.stated for each in plan.arrivals], existing=existing)
        self.stdout.write(f"{outcome} Add --update to update those." if outcome.skipped else str(outcome))

    def _detail(self, lines: list[str]) -> None:
        for line in filter(None, lines):
            self.stdout.write(f"  {line}")


def _briefly(problems: list[str]) -> list[str]:
    more = " And {:,} more like it, which --dry-run --json lists."
    return [first + (more.format(len(rest)) if rest else "") for first, rest in preview.grouped(problems)]
