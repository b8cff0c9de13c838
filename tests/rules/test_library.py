"""``rules`` by itself: with no Django, and open to a third game."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rules
from rules.games import games
from tests.rules.write_docs import DOCS

PACKAGE = Path(rules.__file__).parent
SUMO = Path(__file__).parents[1] / "web" / "third_game" / "rules" / "sumo"

BOUT = """
import json
from rules import Command, Creature, Scene, gm, odds, resolve
from rules.storage import saves
from rules.games import games

sumo = games()["sumo"]
scene = Scene(sumo, {name: Creature(name, name, sumo.sheet(), (x, 0)) for x, name in enumerate("ab")})
scene = resolve(scene, gm.StartCombat()).scene
print(odds(scene, Command("hug", "a", "b"))[0].chance)
scene = resolve(scene, Command("hug", "a", "b")).scene
scene = saves.load_scene(json.loads(saves.write_scene(resolve(scene, Command("end-turn", "a")).scene)), scene.terrain)
print(scene.grips[0].stage, scene.combat.active, sumo.reference.rules["hug"].mark)
"""


def run_alone(code, folder):
    """Runs code beside a copy of ``rules``, in a Python that can see no installed package."""
    shutil.copytree(PACKAGE, folder / "rules", dirs_exist_ok=True)
    done = subprocess.run(
        [sys.executable, "-S", "-E", "-c", code], cwd=folder, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_imports_only_the_standard_library():
    imported = set()
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"rules"}


def test_the_examples_in_the_docs_print_what_they_say(tmp_path):
    page = (DOCS / "library.md").read_text("utf-8")
    code, output = ("".join(re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL)) for kind in ("python", "text"))
    assert output
    assert run_alone(code, tmp_path) == output


def test_the_docs_list_every_public_name():
    table = (DOCS / "library.md").read_text("utf-8").partition("## The public names")[2].partition("\n## ")[0]
    listed = {
        name for row in re.findall(r"^\| (`.*?) \|", table, re.MULTILINE) for name in re.findall(r"`([\w.]+)", row)
    }
    assert listed == {*rules.__all__, "rules.abilities", "rules.gm", *(f"rules.{key}" for key in games())}


def play_sumo(folder, right="", wrong=""):
    source = shutil.copytree(SUMO, folder / "rules" / "sumo") / "__init__.py"
    source.write_text(source.read_text("utf-8").replace(right, wrong), "utf-8")
    return run_alone(BOUT, folder)


def test_a_third_game_is_one_new_package(tmp_path):
    assert play_sumo(tmp_path) == "1\nhugged b Ruling\n"


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('key="sumo"', 'key="game"', "The key of rules.sumo.RULESET must be"),
        ("everyday.END_TURN", "", "needs everyday.END_TURN"),
        ("RULESET =", "RULES =", "needs a Ruleset named RULESET"),
    ],
)
def test_a_game_that_could_not_be_played_is_refused_as_it_loads(right, wrong, complaint, tmp_path):
    with pytest.raises(AssertionError, match=complaint):
        play_sumo(tmp_path, right, wrong)
