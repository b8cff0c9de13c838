import ast
from pathlib import Path

import pytest

import rules
from rules.games import games
from rules.reference import MARKS
from tests.rules.write_docs import DOCS, page

pytestmark = pytest.mark.parametrize("ruleset", games().values(), ids=games())


def keys_in_events(ruleset):
    """Every string that the shared code or this game's passes as a parameter called ``rule``."""
    root = Path(rules.__file__).parent
    others = games().keys() - {ruleset.key}
    paths = [path for path in root.rglob("*.py") if path.relative_to(root).parts[0] not in others]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    parameters = {
        node.name: [each.arg for each in node.args.args] for node in nodes if isinstance(node, ast.FunctionDef)
    }
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        function, values = call.func, call.args
        if getattr(function, "attr", "") == "apart":
            function = values[0]  # It is handed the play in this place.
        named = dict(zip(parameters.get(getattr(function, "id", ""), ()), values, strict=False))
        if value := (named | {each.arg: each.value for each in call.keywords}).get("rule"):
            yield from (node.value for node in ast.walk(value) if isinstance(node, ast.Constant))


def test_every_button_and_log_line_has_an_entry(ruleset):
    in_events = set(keys_in_events(ruleset))
    assert {"grips", "walking", "escape"} <= in_events
    wanted = in_events | {manoeuvre.key for manoeuvre in ruleset.manoeuvres} | {"dice", "odds"}
    assert wanted - ruleset.reference.rules.keys() == set()


def test_entries_are_well_formed(ruleset):
    assert "not affiliated" in ruleset.reference.credit
    for rule in ruleset.reference.rules.values():
        assert rule.mark in MARKS
        assert all(clause.mark in MARKS and clause.text.endswith(".") for clause in rule.clauses), rule.key
        assert len({len(row) for row in rule.table}) <= 1, rule.key


def test_every_house_rule_is_described(ruleset):
    _heading, *rows = ruleset.reference.rules["house-rules"].table
    assert [name.lower().replace(" ", "_") for name, _ in rows] == list(ruleset.house_rules)


def test_the_page_in_the_docs_is_up_to_date(ruleset):
    written = (DOCS / f"{ruleset.key}.md").read_text("utf-8")
    assert written == page(ruleset), "Run: python -m tests.rules.write_docs"
