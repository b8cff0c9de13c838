"""The rules pages, which need no seat."""

import pytest

from rules.games import games
from tests.support.markup import parse

GAMES = pytest.mark.parametrize("ruleset", games().values(), ids=games())


@GAMES
def test_the_whole_reference_has_every_clause_and_the_credit(client, ruleset):
    text = parse(client.get(f"/rules/{ruleset.key}/").text).text
    clauses = [clause for rule in ruleset.reference.rules.values() for clause in rule.clauses]
    assert len(clauses) > 50
    assert [each for each in clauses if f"{each.mark} {' '.join(each.text.split())}" not in text] == []
    assert "not affiliated" in text


@GAMES
def test_every_rule_has_a_page_and_every_button_a_rule(client, ruleset):
    assert {each.key for each in ruleset.manoeuvres} <= ruleset.reference.rules.keys()
    for key, rule in ruleset.reference.rules.items():
        assert rule.title in parse(client.get(f"/rules/{ruleset.key}/{key}/").text).text


def test_the_table_gets_a_rule_without_its_page(client):
    page, part = (client.get("/rules/d20r/pin/", headers=headers) for headers in ({}, {"HX-Request": "true"}))
    assert part.text.strip() in page.text
    assert "<html" not in part.text
    assert "HX-Request" in part["Vary"]


@pytest.mark.parametrize("path", ["/rules/chess/", "/rules/d20r/restrain/"])
def test_an_unknown_rule_is_not_found(client, path):
    assert client.get(path).status_code == 404
