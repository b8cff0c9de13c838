"""The `clinch` command: Django's management commands, on a data folder that is ready for them."""

import argparse
import os
import sys
from importlib.metadata import version

import django
from django.core.management import CommandError, execute_from_command_line, get_commands

DJANGO_DATA_COMMANDS = {"changepassword", "clearsessions", "createsuperuser", "dumpdata", "loaddata", "shell"}


def main() -> None:
    # Settings depend on --data, so it is read before Django sees the rest.
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    parser.add_argument("--version", action="store_true")
    options, arguments = parser.parse_known_args()
    if options.version:
        sys.stdout.write(f"Clinch {version('clinch-tabletop')}\n")
        return
    if options.data:
        os.environ["CLINCH_DATA"] = options.data
    os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
    try:
        django.setup()
        if arguments and not {"--dry-run", "--help", "-h"} & set(arguments):
            _prepare_for(arguments[0])
        execute_from_command_line([sys.argv[0], *arguments])
    except CommandError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _prepare_for(command: str) -> None:
    from tabletop.server import startup

    app = get_commands().get(command, "")
    if command == "migrate":
        startup.prepare(migrate=False)
    elif command in DJANGO_DATA_COMMANDS:
        startup.prepare()
    elif app.startswith("tabletop.") and app != "tabletop.server":
        startup.prepare()
        startup.first_gm()
