"""What the table puts forward: the likeliest action, what a grip does, and the end of a fight."""

import json
import re

import pytest


def main_actions(person, *pair):
    return [button.all("b")[0].text for button in person.action_pane(*pair).with_id("main-actions")[0].all("button")]


def gm_bar(table):
    return table.gm.page().with_id("undo-holder")[0].all("button")[0].text


def fell(table, *names):
    for name in names:
        table.gm.change("hit-points", name).press(hp="-999")


def test_the_way_up_to_a_target_is_a_step_when_a_walk_would_provoke(yard):
    assert main_actions(yard.gm, "Pip", "Ogre") == ["Walk up to Ogre"]
    yard.gm.start_combat("Pip")
    assert main_actions(yard.gm, "Pip", "Ogre") == ["5 ft step up to Ogre"]
    yard.gm.act("step", "Pip", "Ogre")
    assert yard.scene.reaches(yard["Pip"], yard["Ogre"])
    assert "provokes" not in yard.gm.log()[-1]


def test_a_move_says_whom_it_lets_go_of(yard):
    yard.gm.grip("Bruna", "pinned", "Ogre")
    squares = json.loads(yard.gm.button("walk", "Bruna").element["data-move"])["squares"]
    released = {(x, y): ids for x, y, _, _, *ids in squares}
    for x, y, ids in [(5, 3, []), (6, 5, []), (4, 4, [yard.id("Ogre")]), (6, 6, [yard.id("Ogre")])]:
        assert released[x, y] == ids
        yard.gm.act("walk", "Bruna", to=f"{x},{y}")
        assert yard.grips == ([] if ids else ["Bruna pinned Ogre"])
        yard.gm.undo()


def test_the_way_up_to_another_target_says_if_it_lets_go(yard):
    yard.gm.place("Pip", "2,4")
    assert yard.gm.button("walk", "Bruna", "Pip", to="3,4").element.all("button")[0].text.endswith("10 ft")
    yard.gm.grip("Bruna", "held", "Ogre")
    assert yard.gm.button("walk", "Bruna", "Pip", to="3,4").element.all("button")[0].text.endswith("10 ft, lets go")


def test_whoever_is_dragged_is_not_let_go(raid):
    raid.gm.grip("Vex", "grappled", "Guard 1")
    move = json.loads(raid.gm.button("walk", "Vex").element["data-move"])
    assert move["party"] == [raid.id("Vex"), raid.id("Guard 1")]
    assert {len(square) for square in move["squares"]} == {4}


@pytest.mark.parametrize("picked", ["Pip", "Ogre", "Ash"])
def test_escape_and_release_are_offered_once_whoever_is_picked(yard, ann, picked):
    yard.gm.add("Ash", to="4,4")
    yard.gm.grip("Ogre", "grappled", "Bruna")
    yard.gm.grip("Bruna", "held", "Ash")
    pane = ann.action_pane("Bruna", picked)
    [escape], [release] = (ann.forms(pane, "act/", action=action) for action in ("escape", "release"))
    assert (escape.values["target"], release.values["target"]) == (yard.id("Ogre"), yard.id("Ash"))
    assert main_actions(ann, "Bruna", picked)[0] == ("Escape" if picked == "Ogre" else "Escape from Ogre")
    release.press()
    assert yard.grips == ["Ogre grappled Bruna"]


def test_an_archer_is_offered_the_bow_before_the_walk(fold):
    assert main_actions(fold.gm, "Ash", "Hill giant")[1:3] == ["Attack with longbow", "Walk up to Hill giant"]


def test_letting_go_never_takes_the_place_of_the_button_that_won_the_grip(yard, ann):
    yard.gm.start_combat("Bruna")
    ann.act("hold", "Bruna", "Ogre")
    assert "Release" not in main_actions(ann, "Bruna", "Ogre")
    ann.act("release", "Bruna", "Ogre")
    assert yard.grips == []


def test_the_odds_of_anothers_roll_say_whose_they_are(fold):
    fold.gm.grip("Pip", "aboard", "Hill giant")
    assert "Pip to stay on" in fold.gm.button("shake", "Hill giant").element.text


def test_the_gm_is_told_that_players_get_no_odds_and_can_open_the_sheet_there(yard, ann):
    assert not ann.forms(ann.action_pane("Bruna", "Ogre"), "gm/open-sheet/")
    assert not yard.gm.forms(yard.gm.action_pane("Ogre", "Bruna"), "gm/open-sheet/")
    yard.gm.form(yard.gm.action_pane("Bruna", "Ogre"), "gm/open-sheet/").press()
    assert "85%" in ann.button("hold", "Bruna", "Ogre").element.text
    assert not yard.gm.forms(yard.gm.action_pane("Bruna", "Ogre"), "gm/open-sheet/")


def test_what_a_grip_does_is_beside_the_actions_and_on_even_a_secret_sheet(yard, ann):
    yard.gm.grip("Ogre", "grappled", "Bruna")
    assert "Threatens nobody" in ann.action_pane("Bruna").text
    yard.gm.grip("Pip", "grappled", "Ogre")
    assert "Threatens nobody" in ann.page("sheet/", focus=yard.id("Ogre")).with_id(f"sheet-{yard.id('Ogre')}")[0].text


@pytest.mark.parametrize(
    ("fallen", "words"), [(["Ogre"], "Every foe in sight is down"), (["Bruna", "Pip"], "The party is down")]
)
def test_a_decided_fight_says_so_and_leads_the_gm_on(yard, ann, fallen, words):
    yard.gm.start_combat("Bruna")
    fell(yard, *fallen[:-1])
    assert ("down" in ann.status(), gm_bar(yard)) == (False, "Skip turn")
    fell(yard, fallen[-1])
    assert words in ann.status()
    yard.gm.form(yard.gm.page(), "gm/end-combat/").press()
    assert (yard.scene.combat, gm_bar(yard)) == (None, "Next encounter")


def test_a_concealed_foe_keeps_the_fight_open_only_for_the_gm(raid):
    vex = raid.join("Ann", "Vex")
    raid.gm.start_combat("Vex")
    fell(raid, "Guard 1", "Guard 2", "Sentry")
    assert "Every foe in sight is down" in vex.status()
    assert ("down" in raid.gm.status(), gm_bar(raid)) == (False, "Skip turn")


def test_a_table_with_no_foes_has_won_nothing(yard):
    yard.gm.change("remove", "Ogre").press()
    assert gm_bar(yard) == "Start combat"


def test_a_lone_die_is_not_added_up(ann):
    ann.talk().press(text="/r d20")
    assert "=" not in ann.log()[-1]
    ann.talk().press(text="/r d20+1")
    assert "10 +1 = 11" in ann.log()[-1]


def test_a_grips_label_keeps_off_a_rider(open_table):
    ship = open_table("Ride the kraken")
    ship.gm.place("Oswin", "5,6")
    ship.gm.grip("Jory", "aboard", "Kraken")
    ship.gm.grip("Kraken", "grappled", "Oswin")
    [label] = ship.gm.page().with_id(f"grip-{ship.id('Kraken')}")[0].all("g")
    _, top = map(int, re.findall(r"\d+", label["transform"]))
    assert (ship["Jory"].at, top // 100) == ((6, 7), 5)


def test_whoever_is_asked_reads_that_the_table_waits_for_them(yard, ann):
    ann.set_habits("Bruna", own_dice=True)
    ann.act("hold", "Bruna", "Ogre")
    assert "Waiting for you" in ann.status()
    assert "Waiting for Ann" in yard.gm.status()


def test_only_the_gm_reads_a_samples_advice_and_only_until_play_begins(raid):
    assert "reveal the captain" in raid.gm.page().text
    assert "captain" not in raid.join("Ann", "Vex").page().text.lower()
    raid.gm.act("hide", "Vex")
    assert "reveal the captain" not in raid.gm.page().text


def test_a_body_shield_lists_conscious_enemies_and_ticks_those_whom_it_faces(raid, dice):
    def listed():
        labels = raid.gm.button("shield", "Vex", "Guard 1").element.all("label")
        return {label.text: "checked" in label.all("input")[0].attrs for label in labels}

    raid.gm.add("Guard", to="4,9")
    raid.gm.grip("Vex", "restrained", "Guard 1")
    raid.gm.change("hit-points", "Guard 2").press(hp=0)
    assert listed() == {"Sentry": True, "Guard 3": True}
    dice.load(19, 19, 19)
    raid.gm.act("shield", "Vex", "Guard 1", against=["Sentry"])
    assert listed() == {"Sentry": True, "Guard 3": False}
