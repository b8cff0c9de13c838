"""Each way of installing Clinch, from nothing to a table that is being served."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.servers import ROOT

pytestmark = pytest.mark.install
BIN = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, check=False, **options)
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture
def clone(tmp_path):
    """A new repository of the work tree as it stands."""
    clone = tmp_path / "a clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout.split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=Clinch", "-c", "user.email=clinch@localhost", "commit", "-m", "Copy", cwd=clone)
    return clone


def files_in(folder):
    return {path: path.stat().st_mtime for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def check_the_table(server):
    gm, player = server.gm(), server.visitor()
    assert "data-token" in gm.page.text
    pages = [gm.page, gm.get("/admin/"), player.get(server.players_url)]
    assert [page.status for page in pages] == [200, 200, 200]
    for page in pages:
        assets = re.findall(r'"(/static/[^"#]+)', page.text)
        assert {player.get(asset).status for asset in assets} == {200}
    assert server.stop() == 0


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_clinch_command(source, clone, tmp_path, new_server):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
        (package,) = (tmp_path / "dist").glob("*.whl")
    else:
        package = f"git+{clone.as_uri()}"
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", venv)
    run(venv / BIN / "pip", "install", "--prefer-binary", "-c", clone / "constraints.txt", package)
    clone.rename(tmp_path / "gone")
    installed = files_in(venv)

    server = new_server(program=[venv / BIN / "clinch"])
    check_the_table(server.start())
    assert {"import_creatures", "play", "serve"} <= set(server.manage("help", "--commands").stdout.split())
    assert files_in(venv) == installed


def test_a_fresh_clone_sets_itself_up_once(clone, new_server):
    python = Path(sys.base_prefix, "python.exe" if os.name == "nt" else "bin/python3")
    first = run(python, clone / "manage.py", "--version")
    assert re.fullmatch(r"Clinch [\d.]+\n", first.stdout)
    assert "installing" in first.stderr

    server = new_server(program=[python, clone / "manage.py"], env={"PIP_NO_INDEX": "1"})
    check_the_table(server.start())
    assert "installing" not in server.output
    assert run("git", "status", "--porcelain", cwd=clone).stdout == ""

    with (clone / "constraints.txt").open("a") as constraints:
        constraints.write("# changed\n")
    assert "installing" in run(python, clone / "manage.py", "--version").stderr
