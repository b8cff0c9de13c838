from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from tabletop import limits
from tabletop.campaigns.importing import maps
from tabletop.campaigns.importing.command import ImportCommand
from tabletop.campaigns.models import Campaign
from tabletop.importers.maps import name_in, read_map
from tabletop.importers.pictures import grid_in_name


def _grid(text: str) -> tuple[int, int]:
    if grid := grid_in_name(text):
        return grid
    raise ArgumentTypeError(f"give columns and rows as 30x20, each from 1 to {limits.MAP_SQUARES}")


class Command(ImportCommand):
    help = "Import a Universal VTT map, or a picture of a map."
    nothing = {"grid": None, "walls": [], "doors": [], "windows": [], "has_picture": False}

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--grid", type=_grid, metavar="30x20", help="a picture's columns and rows")
        parser.add_argument("--objects", action="store_true", help="make object outlines block like walls")

    def import_file(self, data: bytes, campaign: Campaign | None, options: dict[str, Any]) -> None:
        filename = options["file"].name
        reading = read_map(
            data, filename, grid=options["grid"], objects_block=options["objects"], encoding=options["encoding"]
        )
        if options["json"]:
            self.print_json(reading.as_json())
            return
        self.warn(reading.stated.notes + reading.stated.problems)
        name = maps.save(campaign, name_in(filename), reading).name if campaign else name_in(filename)
        self.stdout.write(f"{'Imported' if campaign else 'Read'} “{name}”: {maps.summary(reading)}.")
