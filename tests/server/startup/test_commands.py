"""Other commands, and the data folder that they share with `play`."""

import json
import re
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.importers.map_files import picture

pytestmark = pytest.mark.slow


@pytest.fixture
def bestiary(tmp_path):
    path = tmp_path / "bestiary.csv"
    path.write_text("name,size,hp,ac\nBog wrestler,Large,30,14\n")
    return path


def test_a_dry_run_needs_no_folder_and_prints_only_json(new_server, bestiary):
    server = new_server()
    result = server.manage("import_creatures", bestiary, "--dry-run", "--json")
    assert [creature["name"] for creature in json.loads(result.stdout)["creatures"]] == ["Bog wrestler"]
    assert not server.data.exists()


def test_output_that_windows_redirects_can_hold_any_name(stopped_server, bestiary, tmp_path):
    server, name, escaped = stopped_server, "Ōkami é 🐺", r"\u014ckami é \U0001f43a"
    server.env |= {"PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1252"}
    bestiary.write_text(f"name,size,hp,ac\n{name},Large,30,14\n", encoding="utf-8")
    server.python(f"Campaign.objects.filter(pk=1).update(name={name!a})")
    for command in (
        ["import_creatures", bestiary, "--campaign", 1],
        ["export_campaign", tmp_path / "saved.zip", "--campaign", 1],
        ["import_campaign", tmp_path / "saved.zip"],
    ):
        result = server.manage(*command, encoding="cp1252")
        assert (result.returncode, escaped in result.stdout) == (0, True), result.stderr
    read = json.loads(server.manage("import_creatures", bestiary, "--dry-run", "--json").stdout)
    assert read["creatures"][0]["name"] == name
    assert name in [row["fields"]["name"] for row in json.loads(server.manage("dumpdata", "campaigns.campaign").stdout)]


def test_an_import_can_be_the_first_use_of_a_folder(new_server, bestiary, tmp_path):
    chosen = new_server(tmp_path / "chosen")
    result = new_server().manage("import_creatures", bestiary, "--campaign", 1, "--data", chosen.data)
    assert result.returncode == 0, result.stderr
    assert chosen.python("print(Creature.objects.filter(name='Bog wrestler').count())") == "1"
    assert not (tmp_path / "data").exists()


def test_an_import_runs_beside_the_server(server, bestiary):
    assert server.manage("import_creatures", bestiary, "--campaign", 1).returncode == 0
    assert server.python("print(Creature.objects.filter(name='Bog wrestler').count())") == "1"


def test_an_import_that_cannot_be_saved_says_so_in_a_line(stopped_server, bestiary):
    with closing(sqlite3.connect(stopped_server.data / "clinch.sqlite3")) as database:
        database.execute("DROP TABLE campaigns_creature")
    result = stopped_server.manage("import_creatures", bestiary, "--campaign", 1)
    assert result.returncode == 1
    assert result.stderr.startswith("The database could not be used: no such table")


def test_a_picture_that_cannot_be_saved_says_so_in_a_line(stopped_server, tmp_path):
    [maps] = stopped_server.data.rglob("maps")
    maps.rename(tmp_path / "elsewhere")
    maps.touch()
    (tmp_path / "mill.png").write_bytes(picture())
    result = stopped_server.manage("import_map", tmp_path / "mill.png", "--campaign", 1, "--grid", "8x6")
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.startswith("A file could not be used")) == (1, True)


def test_no_command_upgrades_under_a_running_server(server):
    server.manage("migrate", "server", "zero")
    assert "already running" in server.manage("clearsessions").stderr
    assert not (server.data / "backups").exists()


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_help_lists_clinchs_own_commands_with_play_first(new_server, arguments):
    listed = re.findall(r"^  (\w+) +\w", new_server().manage(*arguments).stdout, re.MULTILINE)
    assert listed == ["play", "serve", "export_campaign", "import_campaign", "import_creatures", "import_map"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["runserver", "127.0.0.1:0"], "Use the play command"),
        (["test"], "python manage.py test"),
        (["clearsessions", "--data", ""], "--data needs the name of a folder"),
        (["serve", "--port", "0", "--dat", "elsewhere"], "unrecognized arguments: --dat"),
    ],
)
def test_a_mistaken_command_opens_no_folder(new_server, arguments, advice):
    server = new_server(program=[sys.executable, "-c", "from tabletop.server.cli import main; main()"])
    result = server.manage(*arguments)
    assert result.returncode != 0
    assert advice in result.stderr
    assert not server.data.exists()
