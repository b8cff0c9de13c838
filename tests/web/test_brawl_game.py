"""The documented names are enough for a game that rolls, asks, walks and deals damage."""

import ast
import re
from pathlib import Path

import pytest
from django.urls import reverse

from tests.support.added_games import add_game, documented_names, new_campaign, prepare_bout
from tests.support.people import Table, refusal

GAME = Path(__file__).parent / "brawl_game"
TROLL = "Bridge troll"


@pytest.fixture
def bout(client, giants, monkeypatch):
    add_game(monkeypatch, GAME, "brawl")
    campaign = new_campaign(client, "Tavern", "brawl")
    prepare_bout(client, campaign)
    return Table(campaign)


@pytest.fixture
def ann(bout):
    player = bout.join("Ann", "Cutpurse")
    bout.gm.start_combat("Cutpurse")
    return player


@pytest.fixture
def faces(monkeypatch):
    """The faces that the server's next dice will show."""
    waiting = []
    monkeypatch.setattr("tabletop.table.state.writer.system_dice", lambda sides: waiting.pop(0))
    return waiting


def names_used(source):
    """What it imports from Clinch, what it reads from the modules among those, and the verbs of a play."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and re.match("rules|tabletop", node.module)]
    modules = {each.name: f"rules.{each.name}" for node in imports if node.module == "rules" for each in node.names}
    yield from (f"{node.module}.{each.name}" for node in imports if node.module != "rules" for each in node.names)
    for node in nodes:
        if isinstance(node, ast.Attribute) and (module := modules.get(getattr(node.value, "id", ""))):
            yield f"{module}.{node.attr}"
    yield from re.findall(r"\b(play\.\w+)\(", source)


def test_both_sample_games_use_only_documented_names():
    used = {name for path in GAME.parent.glob("*_game/**/*.py") for name in names_used(path.read_text("utf-8"))}
    assert used == documented_names()


def test_a_punch_shows_its_odds_rolls_and_deals_damage(bout, ann, faces):
    assert "58%" in bout.gm.button("punch", "Cutpurse", TROLL).element.text  # 7 or more on 2d6
    faces += [3, 4, 5]
    ann.act("punch", "Cutpurse", TROLL)
    assert bout[TROLL].damage == 6
    assert f"Cutpurse deals 6 damage to {TROLL}." in ann.log()[-1]


def test_a_roll_that_is_one_short_misses(bout, ann, faces):
    faces += [3, 3]
    ann.act("punch", "Cutpurse", TROLL)
    assert (bout[TROLL].damage, faces) == (0, [])


def test_the_victims_player_is_asked(bout, ann, faces):
    ann.set_habits("Cutpurse", blow="ask")
    ann.act("end-turn", "Cutpurse")
    faces += [6, 6]
    bout.gm.act("punch", TROLL, "Cutpurse")
    assert "How does Cutpurse take it?" in ann.question().text
    ann.choice("roll").press()
    assert (bout["Cutpurse"].damage, bout["Cutpurse"].has("prone")) == (0, True)


def test_shared_walking_provokes_costs_the_move_and_has_a_rule(bout, ann, faces, client):
    walk = ann.button("walk", "Cutpurse")
    assert "cannot get there in one move" in refusal(walk.forge(to="9,0"))
    faces += [6, 6, 2]
    walk.press(to="6,0")
    assert (bout["Cutpurse"].at, bout["Cutpurse"].damage) == ((6, 0), 3)
    assert "no action left" in refusal(walk.forge(to="5,0", start="6,0"))
    assert "Travel up to your speed" in client.get(reverse("rule", args=["brawl", "walk"])).text


def test_a_shared_step_provokes_nothing_and_the_held_cannot_move(bout, ann, faces):
    step = ann.form(ann.action_pane("Cutpurse", move="step"), "act/", action="step")
    bout.gm.grip(TROLL, "clinches", "Cutpurse")
    assert refusal(step.forge(to="3,0")) == "Cutpurse is held, and cannot move."
    bout.gm.undo()
    step.press(to="3,0")
    assert (bout["Cutpurse"].at, bout["Cutpurse"].damage) == ((3, 0), 0)
