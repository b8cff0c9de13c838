import ast
from functools import cache
from pathlib import Path

import pytest

import rules
from rules.games import games
from rules.reference import MARKS
from rules.ruleset import Effect
from rules.scene import CLINGING
from tests.rules.write_docs import DOCS, page

pytestmark = pytest.mark.parametrize("ruleset", games().values(), ids=games())
ROOT = Path(rules.__file__).parent


@cache
def modules():
    """The syntax of every module under ``rules``, by its name."""
    names = {path: ".".join(path.relative_to(ROOT.parent).with_suffix("").parts) for path in ROOT.rglob("*.py")}
    return {name.removesuffix(".__init__"): ast.parse(path.read_text("utf-8")) for path, name in names.items()}


def imports_of(module):
    yield module.rpartition(".")[0]
    for node in ast.walk(modules()[module]):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))


@cache
def imported_by(game):
    found, waiting = set(), {f"rules.{game}"}
    while waiting:
        found |= waiting
        waiting = {name for module in waiting for name in imports_of(module) if name in modules()} - found
    return found


def modules_of(game):
    """Those that it imports, and those that no game does, such as the GM's changes, which run in them all."""
    return imported_by(game) | modules().keys() - set().union(*map(imported_by, games()))


def keys_in_events(ruleset):
    """Every string that a game's modules pass as a parameter called ``rule``."""
    nodes = [node for module in sorted(modules_of(ruleset.key)) for node in ast.walk(modules()[module])]
    parameters = {
        node.name: [each.arg for each in node.args.args] for node in nodes if isinstance(node, ast.FunctionDef)
    }
    parameters["Effect"] = Effect._fields
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        function, values = call.func, call.args
        if getattr(function, "attr", "") == "apart":
            function = values[0]  # It is handed the play in this place.
        named = dict(zip(parameters.get(getattr(function, "id", ""), ()), values, strict=False))
        if value := (named | {each.arg: each.value for each in call.keywords}).get("rule"):
            yield from (node.value for node in ast.walk(value) if isinstance(node, ast.Constant))


def test_a_game_answers_for_the_code_that_it_runs_and_no_other(ruleset):
    scanned = modules_of(ruleset.key)
    assert {f"rules.{ruleset.key}", "rules.changes.grips", "rules.specialities.riding.throwing"} <= scanned
    assert not scanned & {f"rules.{other}" for other in games() if other != ruleset.key}
    assert ("rules.d20.third.attacks" in scanned) == (ruleset.key in ("d20r", "srd35"))


def test_every_button_and_log_line_has_an_entry(ruleset):
    in_events = set(keys_in_events(ruleset))
    assert {"grips", "walking", "escape", "thrown", "jolt", "aboard", "limp-shield"} <= in_events
    if CLINGING not in ruleset.stages:
        in_events.discard("cling")  # A game with a hold of its own imports this step, and never takes it.
    wanted = in_events | {manoeuvre.key for manoeuvre in ruleset.manoeuvres} | {"dice", "odds"}
    assert wanted - ruleset.reference.rules.keys() == set()


def test_what_is_borrowed_says_so(ruleset):
    lenders = {"hanging_on": "d20r", "stealth_holds": "Stormchaser"}
    for manoeuvre in (each for each in ruleset.manoeuvres if each.house_rule in lenders):
        rule = ruleset.reference.rules[manoeuvre.key]
        assert rule.chapter.endswith(f"borrowed from {lenders[manoeuvre.house_rule]}"), rule.key
        assert {clause.mark for clause in rule.clauses} == {"Ruling"}, rule.key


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
