import os
import socket
import sqlite3
import stat
import sys
from contextlib import closing

import psutil
import pytest
import segno

from tests.support.servers import wait_for

pytestmark = pytest.mark.slow

PLAY = "play", "--host", "127.0.0.1", "--no-browser"
COUNTS = "print(User.objects.count(), Campaign.objects.count())"


def refusal(result):
    """The one line of a failed command."""
    assert result.returncode != 0
    assert not result.stdout
    (line,) = result.stderr.splitlines()
    return line


def sql(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_first_use_makes_a_gm_and_samples_once(new_server):
    server = new_server().start()
    gm = server.gm()
    assert gm.page.path.startswith("/table/")
    assert server.visitor().get(server.players_url).status == 200
    assert server.python("print(User.objects.get().has_usable_password())") == "False"
    counts, invitation = server.python(COUNTS), server.players_url

    server.restart()
    assert (server.python(COUNTS), server.players_url) == (counts, invitation)
    assert gm.get("/admin/", follow=False).status == 200


def test_the_code_is_the_invitation(module_server):
    halves = {" ": (1, 1), "▀": (0, 1), "▄": (1, 0), "█": (0, 0)}
    rows = [line for line in module_server.output.splitlines() if line.startswith("█")]
    drawn = [[halves[block][half] for block in row] for row in rows for half in (0, 1)]
    code = [list(row) for row in segno.make(module_server.players_url, error="L").matrix]
    assert [row[2:-2] for row in drawn[2 : 2 + len(code)]] == code


def test_a_terminal_without_unicode_gets_its_links(stopped_server):
    stopped_server.env["PYTHONIOENCODING"] = "ascii"
    assert stopped_server.start().gm().page.status == 200


def test_deleted_samples_stay_deleted(stopped_server):
    stopped_server.python("Campaign.objects.all().delete()")
    server = stopped_server.start()
    assert server.gm().page.path == "/admin/"
    assert "Players: make a campaign" in server.output


@pytest.mark.skipif(os.name == "nt", reason="The stand-in browser is a POSIX command")
def test_the_browser_gets_a_link_of_its_own(stopped_server, tmp_path):
    opened = tmp_path / "opened"
    stopped_server.env["BROWSER"] = f"""{sys.executable} -c 'open("{opened}", "w").write("%s")'"""
    server = stopped_server.start(browser=True)
    link = wait_for(lambda: opened.exists() and opened.read_text(), "the browser")
    assert server.visitor().get(link).path == server.gm().page.path


def test_a_busy_port(stopped_server):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Cannot listen on port {port}" in refusal(stopped_server.manage(*PLAY, "--port", port))


def test_a_folder_that_cannot_be_written(new_server, tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot write to {folder}" in refusal(new_server().manage(*PLAY, "--data", folder))


def test_a_damaged_database(stopped_server):
    (stopped_server.data / "clinch.sqlite3").write_bytes(b"not a database" * 100)
    assert "Cannot use the database" in refusal(stopped_server.manage(*PLAY, "--port", 0))


def test_a_second_play_is_refused_until_the_first_is_killed(server):
    assert "already running" in refusal(server.manage(*PLAY, "--port", 0))
    assert server.visitor().get("/health/").status == 200
    server.kill()
    assert server.start().visitor().get("/health/").status == 200


def test_newer_data_is_refused_and_left_alone(stopped_server):
    database = stopped_server.data / "clinch.sqlite3"
    sql(database, "INSERT INTO django_migrations (app, name, applied) VALUES ('table', '9999_later', '2099-01-01')")
    before = database.read_bytes()
    assert "newer version of Clinch" in refusal(stopped_server.manage(*PLAY, "--port", 0))
    assert "newer version of Clinch" in refusal(stopped_server.manage("migrate"))
    assert database.read_bytes() == before


def test_older_data_is_backed_up_first_and_the_backup_restores(stopped_server):
    server, backups = stopped_server, stopped_server.data / "backups"
    counts = server.python(COUNTS)
    assert not backups.exists()
    assert server.manage("migrate", "server", "zero").returncode == 0

    server.start().stop()
    (backup,) = backups.iterdir()
    assert str(backup) in server.output
    assert not sql(backup, "SELECT * FROM django_migrations WHERE app = 'server'")

    server.python("Campaign.objects.all().delete()")
    backup.replace(server.data / "clinch.sqlite3")
    assert server.python(COUNTS) == counts


def test_nothing_is_migrated_without_a_backup(stopped_server):
    stopped_server.manage("migrate", "server", "zero")
    (stopped_server.data / "backups").touch()
    assert "could not be backed up" in refusal(stopped_server.manage(*PLAY, "--port", 0))
    assert not sql(stopped_server.data / "clinch.sqlite3", "SELECT * FROM django_migrations WHERE app = 'server'")


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a user's folders private in its own way")
def test_files_are_private(first_use, stopped_server):
    assert [path for path in (first_use, *first_use.rglob("*")) if path.stat().st_mode & 0o077] == []
    copied = [stopped_server.data / "secret.key", stopped_server.data / "clinch.sqlite3"]
    for path in copied:
        path.chmod(0o644)
    stopped_server.start()
    assert [stat.S_IMODE(path.stat().st_mode) for path in copied] == [0o600, 0o600]


def test_sqlite_is_durable_and_held_open(module_server):
    names = "journal_mode", "synchronous", "fullfsync"
    pragmas = f"[connection.cursor().execute('PRAGMA ' + name).fetchone()[0] for name in {names}]"
    assert module_server.python(f"from django.db import connection; print({pragmas})") == "['wal', 2, 1]"
    assert any(file.path.endswith("-wal") for file in psutil.Process(module_server.process.pid).open_files())


@pytest.mark.parametrize("command", [["check"], ["play", "--help"], ["makemigrations", "--check", "--dry-run"]])
def test_a_command_that_needs_no_data_makes_no_folder(new_server, command):
    server = new_server()
    assert server.manage(*command).returncode == 0
    assert not server.data.exists()


@pytest.mark.parametrize("name", ["CLINCH_URL", "DATABASE_URL", "REDIS_URL"])
def test_a_malformed_variable(new_server, name):
    assert refusal(new_server(env={name: "nonsense"}).manage(*PLAY)).startswith(f"{name} must start with")
