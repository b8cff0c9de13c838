"""The commands' flags, the keys of the JSON that they print, and the environment's variables."""

import io
import json
import os
import pkgutil
import runpy
import tomllib
from argparse import ArgumentParser
from collections import UserDict
from contextlib import redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command, get_commands, load_command_class

from tests.benchmark import cli as benchmark
from tests.benchmark.report import Figure
from tests.importers.map_files import uvtt
from tests.importers.stat_blocks import BRUTE
from tests.released.facts import needs_only, of_json


def describe():
    scripts = tomllib.loads((settings.BASE_DIR / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    for name, main in scripts.items():
        yield from of_parser(name, _parser_in(pkgutil.resolve_name(main)))
    djangos = {each.dest for each in BaseCommand().create_parser("", "")._actions}
    for name, app in get_commands().items():
        if app.startswith("tabletop."):
            yield from of_parser(f"clinch {name}", load_command_class(app, name).create_parser("", name), djangos)
    yield from _imports("import_creatures", BRUTE.encode())
    yield from _imports("import_map", uvtt())
    yield from _benchmark()
    yield from _variables()


def of_parser(name, parser, leave_out=("help",)):
    subject, actions = f"command: {name}", [each for each in parser._actions if each.dest not in leave_out]
    positions = [each for each in actions if not each.option_strings]

    def spellings(action):
        return action.option_strings or [f"argument-{positions.index(action) + 1}"]

    for action in actions:
        for flag in spellings(action):
            yield f"{subject} takes {flag} {'alone' if action.nargs == 0 else 'with a value'}"
            if action.nargs != 0 and isinstance(action.default, str | int):
                yield f"{subject} takes {flag} with the default {action.default}"
    yield needs_only(subject, [spellings(each)[0] for each in actions if each.required])


def _parser_in(main):
    """Stops `main` as it is about to read its arguments."""
    with patch.object(ArgumentParser, "parse_known_args", autospec=True, side_effect=SystemExit) as parse:
        with suppress(SystemExit):
            main()
        return parse.call_args.args[0]


def _imports(command, data):
    for outcome, content in {"prints": data, "fails with": b""}.items():
        printed = io.StringIO()
        with TemporaryDirectory() as folder, suppress(CommandError):
            Path(folder, "input").write_bytes(content)
            call_command(command, Path(folder, "input"), "--dry-run", "--json", stdout=printed)
        yield from of_json(f"command: clinch {command} --json {outcome}", json.loads(printed.getvalue() or "{}"))


def _benchmark():
    """Runs it with made-up figures in place of its measuring."""
    yield from of_parser("benchmark", _parser_in(benchmark.main))
    yield from (f"command: benchmark takes --only {key}" for key in benchmark.KEYS)
    with (
        patch.object(benchmark, "run", lambda keys, deadline: [Figure(key, 1, "Made up.") for key in keys]),
        patch("signal.signal"),
        patch("sys.argv", ["benchmark", "--json"]),
        redirect_stdout(io.StringIO()) as printed,
    ):
        benchmark.main()
    yield from of_json("command: benchmark --json prints", json.loads(printed.getvalue().splitlines()[-1]))


def _variables():
    read = set()

    class Environment(UserDict):
        def get(self, name, default=None):
            read.add(name)
            return self.data.get(name, default)

    with patch.object(os, "environ", Environment(CLINCH_DATA=str(settings.DATA_DIR))):
        runpy.run_path(str(settings.BASE_DIR / "tabletop/settings.py"))
    return (f"variable: {name} is read" for name in read)
