"""The `clinch` command: Django's management commands, on a data folder that is ready for them."""

import argparse
import io
import os
import sys
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import CommandError, execute_from_command_line, get_commands, load_command_class
from django.db import OperationalError

_DJANGO_DATA_COMMANDS = {"changepassword", "clearsessions", "createsuperuser", "dumpdata", "loaddata", "shell"}
_USE_PLAY = "Django's development server has no sockets, so the table would not work. Use the play command."
_REFUSED = {
    "runserver": _USE_PLAY,
    "testserver": _USE_PLAY,
    "test": "The tests run from a clone of Clinch, with: python manage.py test",
}


def main() -> None:
    # Settings depend on --data, so it is read before Django sees the rest.
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    parser.add_argument("--version", action="store_true")
    options, arguments = parser.parse_known_args()
    _write_any_character(arguments)
    if options.version:
        sys.stdout.write(f"Clinch {version('clinch-tabletop')}\n")
        return
    if options.data == "":  # As from an unset shell variable. The usual folder is not what was meant.
        sys.exit("--data needs the name of a folder.")
    if options.data:
        os.environ["CLINCH_DATA"] = options.data
    os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
    try:
        django.setup()
        _run(arguments)
    except CommandError as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(f"The database could not be used: {error}. Check that it is running and that the disk has room.")
    except OSError as error:
        sys.exit(f"A file could not be used: {error}. Check its permissions, and that the disk has room.")
    except KeyboardInterrupt:
        sys.exit(130)


def _write_any_character(arguments: list[str]) -> None:
    """Redirected on Windows, output is in a code page that lacks most letters. Python escapes them on stderr only."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Clinch's own JSON is ASCII. Django's is not, and has to be UTF-8 to be loaded again.
        sys.stdout.reconfigure(encoding="utf-8" if arguments[:1] == ["dumpdata"] else None, errors="backslashreplace")


def _run(arguments: list[str]) -> None:
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        sys.stdout.write(_overview(Path(sys.argv[0]).name))
        return
    if arguments[0] in _REFUSED:
        raise CommandError(_REFUSED[arguments[0]])
    if not {"--dry-run", "--help", "-h"} & set(arguments):
        _prepare_for(arguments[0])
    execute_from_command_line([sys.argv[0], *arguments])


def _overview(program: str) -> str:
    ours = {name: app for name, app in get_commands().items() if app.startswith("tabletop.")}
    names = sorted(ours, key=lambda name: (ours[name] != "tabletop.server", name))
    lines = [
        f"Usage: {program} COMMAND [--data DIR]",
        "",
        *(f"  {name:18}{load_command_class(ours[name], name).help}" for name in names),
        "",
        f"'{program} COMMAND --help' gives its options, and '{program} help --commands' lists Django's commands too.",
    ]
    return "\n".join(lines) + "\n"


def _prepare_for(command: str) -> None:
    from tabletop.server.startup import preparing

    app = get_commands().get(command, "")
    if command == "migrate":
        preparing.prepare(migrate=False)
    elif command in _DJANGO_DATA_COMMANDS:
        preparing.prepare()
    elif app.startswith("tabletop.") and app != "tabletop.server":
        preparing.prepare()
        preparing.first_gm()
