"""A case that is wrong must fail."""

import pytest
import yaml

from rules import RefusedError
from tests.rules.runner import run_case
from tests.rules.write_docs import DOCS

FILE = {"ruleset": "d20r", "sheets": {"plain": {}}}
CASE = {"name": "a hold", "cast": {"ann": ["plain", 3, 4], "bob": ["plain", 4, 4]}}
HOLD = {"by": "ann", "do": "hold", "target": "bob", "dice": [10]}
REFUSED = {"dice": [], "then": {"refused": True}}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"dice": [10, 10]}, "left over"),
        ({"dice": [21]}, "no face 21"),
        (REFUSED, "ran out of dice"),
        ({"then": {"refused": True}}, "DID NOT RAISE"),
        ({"do": "pin"}, "must grapple"),
        ({"then": {"grips": []}}, "the grips are"),
        ({"then": {"at": {"bob": [0, 0]}}}, "bob is at"),
        ({"then": {"hp": {"bob": 1}}}, "10 left"),
        ({"then": {"has": {"bob": ["prone"]}}}, "not prone"),
        ({"then": {"hidden": {"bob": ["ann"]}}}, "hidden from"),
        ({"then": {"turn": "bob"}}, "the turn is"),
        ({"then": {"offered": [[0, 0]]}}, "not offered"),
        ({"then": {"effects": {"bob": ["luck"]}}}, "has the effects"),
        ({"then": {"temporary_hp": {"bob": 1}}}, "has the temporary_hp"),
        ({"do": "power", "power": "luck", **REFUSED}, "unknown"),
        ({"targets": ["bbo"]}, "unknown"),
        ({"luck": 1}, "unknown"),
        ({"then": {"luck": 1}}, "unknown"),
        ({"choose": {"luck": 1}}, "unknown"),
        ({"then": {"lacks": {"bob": ["luck"]}}}, "unknown"),
        ({"do": "hodl", **REFUSED}, "unknown"),
        ({"target": "bbo", **REFUSED}, "unknown"),
    ],
)
def test_a_wrong_step_fails(change, complaint):
    run_case(FILE, CASE | {"steps": [HOLD]})
    with pytest.raises((AssertionError, RefusedError, pytest.fail.Exception), match=complaint):
        run_case(FILE, CASE | {"steps": [HOLD | change]})


@pytest.mark.parametrize(
    "change",
    [{"luck": 1}, {"house": ["luck"]}, {"grips": ["ann>bob lucky"]}, {"cast": {"ann": ["plain", 0, 0, {"luck": 1}]}}],
)
def test_an_unknown_key_in_a_case_fails(change):
    with pytest.raises(AssertionError, match="unknown"):
        run_case(FILE, CASE | {"steps": []} | change)


def test_the_example_in_the_docs_passes():
    file = yaml.safe_load((DOCS / "cases.md").read_text("utf-8").split("```yaml")[1].split("```")[0])
    (case,) = file["cases"]
    run_case(file, case)
