from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from tabletop.campaigns.importing import creatures
from tabletop.campaigns.importing.command import ImportCommand
from tabletop.campaigns.importing.creatures import Existing
from tabletop.campaigns.models import Campaign
from tabletop.importers.creatures import read_creatures
from tabletop.importers.creatures.stated import Reading


class Command(ImportCommand):
    help = "Import creatures from stat blocks, a spreadsheet or JSON."
    nothing = {"creatures": []}

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--update", action="store_true", help="update creatures that the campaign already has")

    def import_file(self, data: bytes, campaign: Campaign | None, options: dict[str, Any]) -> None:
        reading = read_creatures(data, encoding=options["encoding"])
        if options["json"]:
            self.print_json(reading.as_json())
        elif campaign:
            self._save(campaign, reading, Existing.UPDATE if options["update"] else Existing.SKIP)
        else:
            for creature in reading.creatures:
                size = "no size" if creature.size is None else creature.size.label
                self.stdout.write(f"{creature.name}: {size}, AC {creature.ac or '-'}, {creature.hp or '-'} hp")
            self.warn(reading.notes + reading.problems)
        if not reading.creatures:
            raise CommandError("No creature could be read.")

    def _save(self, campaign: Campaign, reading: Reading, existing: Existing) -> None:
        plan = creatures.plan(campaign, reading)
        for arrival in plan.arrivals:
            self.stdout.write("\n  ".join([arrival.name, *arrival.assumed]))
        unread = [f"{each.stated.title}: {line}" for each in plan.arrivals for line in each.stated.unread]
        self.warn(reading.notes + plan.left_out + unread)
        if not plan.arrivals:
            raise CommandError("No creature could be imported.")
        outcome = creatures.save(campaign, [(each.name, each.sheet) for each in plan.arrivals], existing=existing)
        self.stdout.write(f"{outcome} Add --update to update those." if outcome.skipped else str(outcome))
