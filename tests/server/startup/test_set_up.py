"""How manage.py treats a .venv that has stopped working. The environments are real, and only installing is left out."""

import importlib.util
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.servers import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def manage(tmp_path):
    spec = importlib.util.spec_from_file_location("manage", ROOT / "manage.py")
    spec.loader.exec_module(manage := importlib.util.module_from_spec(spec))
    manage.VENV, manage.PYTHON = tmp_path / ".venv", tmp_path / manage.PYTHON.relative_to(ROOT)
    manage.steps, set_up = [], manage.set_up

    def without_installing(step, *command, advice):
        manage.steps.append(step)
        set_up(step, *((*command[:3], "--version") if "install" in command else command), advice=advice)

    manage.set_up = without_installing
    return manage


@pytest.mark.skipif(os.name == "nt", reason="It breaks the environment in POSIX's ways")
def test_an_environment_that_lost_its_python_is_made_again(manage, capfd):
    def check_mended():
        manage.steps.clear()
        manage.install(set())
        manage.install(set())
        assert [step.split()[0] for step in manage.steps] == ["making", "installing"]
        version = subprocess.check_output([manage.PYTHON, "-c", "import pip, sys; print(sys.version)"], text=True)
        assert version == f"{sys.version}\n"
        return capfd.readouterr().err

    assert "has gone" not in check_mended()

    # On Windows, .venv's Python is a program that stays and fails.
    for target in (manage.VENV / "gone", shutil.which("false")):
        for link in list(manage.PYTHON.parent.glob("python*")):
            link.unlink()
            link.symlink_to(target)
        assert "its Python has gone" in check_mended()

    (libraries,) = (manage.VENV / "lib").iterdir()
    libraries.rename(libraries.with_name("python3.0"))  # As if the system's Python had become a newer one.
    check_mended()
