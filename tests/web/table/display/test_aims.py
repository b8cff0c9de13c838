"""Where an area is first aimed, and what its card says of those whom it is not meant for."""

import pytest

from rules.abilities import Power
from rules.actions import aiming
from tests.web.table.forms.actions.case import gift


def caught(card):
    return [each.text for each in card.with_id("pick-")]


def use(card):
    return card.with_id("use-power")[0].all("b")[0].text


def give(table, name, **power):
    gift(name, powers=(Power(name="Blast", **power),))(table)


@pytest.mark.parametrize(
    ("game", "user", "foe"),
    [
        ("yard", "Bruna", "Ogre"),
        ("raid", "Vex", "Guard 1"),
        ("brawl", "Hedda", "Foreman"),
        ("toll", "Dagna", "Toll keeper"),
    ],
)
@pytest.mark.django_db
def test_a_burst_opens_on_the_foe_beside_its_user_and_clear_of_the_party(request, game, user, foe):
    table = request.getfixturevalue(game)
    give(table, user, shape="burst", range=150, length=20, damage="8d6")
    player = table.join("Ann", user)
    assert "with you" in use(player.card("power:Blast", user, aim="{},{}".format(*table[foe].at)))
    player.form(player.card("power:Blast", user), "act/").press()
    assert table[foe].damage
    assert not any(each.damage for each in table.scene if each.playable)


def test_a_cone_is_turned_away_from_an_ally(toll):
    give(toll, "Sorrel", shape="cone", length=15, damage="3d6")
    toll.gm.place("Sorrel", "4,3")
    assert "Dagna (ally)" in caught(toll.gm.card("power:Blast", "Sorrel", aim="6,4"))
    assert caught(toll.gm.action_pane("Sorrel", "Toll keeper", task="power:Blast")) == ["Toll keeper"]


def test_friends_who_are_caught_are_named_on_their_chips_and_counted_on_the_button(yard, ann):
    give(yard, "Bruna", shape="burst", range=150, length=20, damage="8d6")
    card = ann.card("power:Blast", "Bruna", aim="6,5")
    assert (caught(card), use(card)) == (["Bruna (you)", "Pip (ally)", "Ogre"], "Use on 3, with you and 1 ally")
    assert use(ann.card("power:Blast", "Bruna", aim="5,10")) == "Use on Pip (ally)"


def test_a_helpful_area_opens_on_friends_and_marks_enemies(yard, ann):
    give(yard, "Bruna", shape="burst", range=60, length=10, healing="1d8")
    assert set(caught(ann.card("power:Blast", "Bruna"))) <= {"Bruna", "Pip"}
    card = ann.card("power:Blast", "Bruna", aim="6,5")
    assert ("Ogre (enemy)" in caught(card), use(card)) == (True, "Use on 3, with 1 enemy")


def test_the_first_aim_tells_nothing_of_the_concealed(yard, ann):
    give(yard, "Bruna", shape="burst", range=150, length=20, damage="8d6")
    before = ann.button("power", "Bruna", power="Blast").values["to"]
    yard.gm.add("Ogre", to="8,7", concealed=True)
    assert ann.button("power", "Bruna", power="Blast").values["to"] == before


def test_a_fallen_enemy_is_aimed_at_only_when_it_is_picked(yard, ann):
    give(yard, "Bruna", range=60, damage="1d6")
    yard.gm.change("condition", "Ogre", condition="unconscious").press()
    assert "Pick a creature" in ann.card("power:Blast", "Bruna").text
    assert use(ann.action_pane("Bruna", "Ogre", task="power:Blast")) == "Use on Ogre"


@pytest.mark.parametrize(("length", "most"), [(20, 35), (200, 3)])
def test_few_aims_are_tried(yard, ann, monkeypatch, length, most):
    give(yard, "Bruna", shape="burst", range=150, length=length, damage="8d6")
    tried, squares = set(), aiming.squares
    monkeypatch.setattr(aiming, "squares", lambda attempt: tried.add(attempt.command.to) or squares(attempt))
    ann.card("power:Blast", "Bruna")
    assert len(tried) <= most
