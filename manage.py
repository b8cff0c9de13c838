#!/usr/bin/env python3
"""Clinch's command line. Outside a virtual environment it first makes one, in .venv."""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(step: str, *command: "str | Path", advice: str) -> None:
    # Everything goes to stderr, because some commands print JSON.
    print(f"Clinch: {step}...", file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"Clinch: {step} failed. {advice}")


def runs(code: str) -> bool:
    """Whether .venv's Python can run this. It only points to another, which an upgrade may have removed or changed."""
    try:
        return subprocess.call([PYTHON, "-I", "-c", code], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def install(extras: "set[str]") -> None:
    """Install the project and these extras into .venv, unless they are there and up to date."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (ROOT / "constraints.txt").read_bytes()
    needs = project["version"], project["dependencies"], project["optional-dependencies"], pins
    digest = hashlib.sha256(repr(needs).encode()).hexdigest()
    stamp = VENV / "clinch-installed"
    # An environment whose Python has become a newer one sees none of its libraries, pip among them.
    if not runs("import pip"):
        clear = [] if runs("") else ["--clear"]
        step = f"making a virtual environment in {VENV}"
        if clear and stamp.exists():
            step += " again, because its Python has gone"
        advice = "On Debian and Ubuntu, install python3-venv. If that folder is there, delete it."
        stamp.unlink(missing_ok=True)
        set_up(step, sys.executable, "-m", "venv", *clear, VENV, advice=advice)
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if {digest, *extras} <= installed:
        return
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    pip = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary", "-c", "constraints.txt"
    set_up("installing its libraries", PYTHON, *pip, "-e", target, advice="This step needs the internet, once.")
    stamp.write_text(" ".join([digest, *extras]))


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Clinch needs Python 3.11 or newer.")
    testing = sys.argv[1:2] == ["test"]
    if sys.prefix == sys.base_prefix:
        hosted = os.environ.get("DATABASE_URL") or os.environ.get("REDIS_URL")
        install({"dev", "server"} if testing else {"server"} if hosted else set())
        command = [str(PYTHON), __file__, *sys.argv[1:]]
        if os.name != "nt":
            os.execv(PYTHON, command)
        # Windows has no real exec. Its console sends Ctrl-C to the child too, so just wait.
        import signal

        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    if not find_spec("pytest_django" if testing else "daphne"):
        sys.exit("This environment lacks Clinch's libraries. Leave it, or run: pip install -e '.[dev,server]'")
    if testing:
        import pytest

        # Naming the file stops pytest from looking for its root above a folder given to --cases.
        sys.exit(pytest.main(["-c", str(ROOT / "pyproject.toml"), *sys.argv[2:]]))
    from tabletop.server.cli import main as clinch

    clinch()


if __name__ == "__main__":
    main()
