"""The head of the Act tab, its default picks, and what its buttons warn of."""

import pytest

from tests.web.table.display.twins import set_odds
from tests.web.table.forms.actions.case import prone, wound


def main_actions(person, *pair):
    return [each.text for each in person.action_pane(*pair).with_id("main-actions")[0].all("b")]


def heading(person, *pair):
    return person.action_pane(*pair).all("h2")[0].text


def says(person, *button, **values):
    return person.button(*button, **values).element.all("button")[0].text


def give_condition(table, name, condition):
    table.gm.change("condition", name, condition=condition).press()


def test_the_actors_hit_points_are_in_the_head_even_below_zero(brawl):
    def shown():
        [health] = ann.action_pane().with_id("health")
        return health.all("b")[0].text, health.attrs.get("class")

    ann, most = brawl.join("Ann", "Hedda"), brawl["Hedda"].hp
    assert shown() == (f"{most}/{most}", None)
    wound("Hedda", most + 3)(brawl)
    assert shown() == (f"-3/{most}", "warning")
    assert f"Hedda: -3 of {most} hit points" in ann.action_pane().text


def test_a_fallen_enemy_is_the_target_only_if_it_is_picked_or_gripped(yard, ann):
    give_condition(yard, "Ogre", "paralysed")
    assert "Ogre" in heading(ann)
    give_condition(yard, "Ogre", "unconscious")
    assert (heading(ann), main_actions(ann)) == ("Bruna", [])
    assert "Ogre" in heading(ann, "Bruna", "Ogre")
    yard.gm.grip("Bruna", "held", "Ogre")
    assert "Ogre" in heading(ann)


def test_out_of_combat_the_gm_acts_for_someone_who_is_up(yard):
    first = heading(yard.gm).split()[0]
    give_condition(yard, first, "unconscious")
    assert not heading(yard.gm).startswith(first)


def test_standing_up_comes_before_crawling(yard):
    prone("Pip")(yard)
    assert main_actions(yard.gm, "Pip", "Ogre") == ["Stand up", "Crawl up to Ogre"]


def test_a_free_step_comes_before_a_walk_to_the_same_square(brawl):
    brawl.gm.place("Hedda", "4,3")
    brawl.gm.start_combat("Hedda")
    assert main_actions(brawl.gm, "Hedda", "Foreman")[0] == "5 ft step up to Foreman"


def test_turning_a_body_shield_comes_last(raid, dice):
    raid.gm.grip("Vex", "restrained", "Guard 1")
    dice.load(19, 19, 19)
    raid.gm.act("shield", "Vex", "Guard 1")
    pane = raid.gm.action_pane("Vex", "Guard 1")
    labels = [each.text for each in pane.all("b")]
    assert labels.index("Turn body shield") > labels.index("Strike with dagger")


@pytest.mark.parametrize(("odds", "word"), [("words", True), ("never", False)])
def test_a_player_is_warned_of_hitting_a_friend_instead(fold, odds, word):
    ash = fold.join("Ann", "Ash")
    set_odds(fold, odds)
    assert "instead" not in says(ash, "attack", "Ash", "Hill giant")
    fold.gm.grip("Pip", "aboard", "Hill giant")
    for action in ("attack", "full-attack"):
        told = says(ash, action, "Ash", "Hill giant")
        assert (told.endswith("may hit Pip instead"), ", may" in told, "%" in told) == (True, word, False)
    assert says(fold.gm, "full-attack", "Ash", "Hill giant").endswith("damage, may hit Pip instead")


@pytest.mark.parametrize(
    ("game", "name", "provokes"),
    [("yard", "Bruna", True), ("raid", "Vex", True), ("brawl", "Hedda", True), ("toll", "Dagna", False)],
)
@pytest.mark.django_db
def test_standing_up_says_if_it_provokes(request, game, name, provokes):
    table = request.getfixturevalue(game)
    prone(name)(table)
    assert "provokes" not in says(table.gm, "stand", name)
    table.gm.start_combat(name)
    assert ("provokes" in says(table.gm, "stand", name)) == provokes
    table.gm.act("stand", name)
    assert ("provokes" in table.gm.log()[-1]) == provokes


def test_a_shot_provokes_only_from_an_enemy_that_the_player_knows_of(fold):
    ash = fold.join("Ann", "Ash")
    fold.gm.add("Ogre", to="3,9", concealed=True)
    fold.gm.start_combat("Ash")
    assert "provokes" not in says(ash, "attack", "Ash", "Hill giant")
    fold.gm.change("conceal", "Ogre").press()
    for action in ("attack", "full-attack"):
        assert says(ash, action, "Ash", "Hill giant").endswith(", provokes")


def test_in_3_5_a_grapple_provokes_unless_it_is_improved(brawl):
    brawl.gm.start_combat("Corvin", "Hedda")
    assert "provokes" in says(brawl.gm, "grapple", "Corvin", "Carter 1")
    brawl.gm.skip_turn()
    assert "provokes" not in says(brawl.gm, "grapple", "Hedda", "Foreman")


def test_a_power_shows_a_cost_that_is_not_the_usual_one(toll):
    powers = [each.text for each in toll.gm.action_pane("Sorrel").with_id("powers")[0].all("button")]
    assert powers[:3] == ["Ember dart…", "Dazzle… 2 left", "Knit flesh… bonus action, 2 left"]


def test_only_the_gm_has_a_link_to_edit_a_sheet(yard, ann):
    [link] = yard.gm.sheet("Ogre").with_id("edit-sheet")
    assert yard.gm.client.get(link["href"]).context["original"].name == "Ogre"
    assert "/admin/" not in ann.source("sheet/")
