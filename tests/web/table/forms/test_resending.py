"""Forms that are sent again, or from a screen that has missed something."""

import pytest

from tests.support.markup import parse
from tests.support.people import Person, refusal


def test_other_words_under_a_spent_key_are_said_and_the_same_words_are_not(ann):
    form = ann.talk()
    replies = [form.send(text=text) for text in ("One", "Two", "Two", "One")]
    assert ann.log() == ["Ann: One", "Ann: Two"]
    assert ["already gone through" in each.get("Clinch-Repeated", "") for each in replies] == [False, False, True, True]


def test_the_gms_next_move_under_a_spent_key_is_made(yard):
    form = yard.gm.change("place", "Pip")
    for square in ((2, 2), (3, 3)):
        form.press(to=f"{square[0]},{square[1]}")
        assert yard["Pip"].at == square


def test_an_answer_that_comes_too_late_is_told_so(yard, ann):
    ann.set_habits("Bruna", own_dice=True)
    ann.act("hold", "Bruna", "Ogre")
    late = ann.blank("faces")
    yard.gm.choice("roll").press()
    assert "already been answered" in late.send(faces="20")["Clinch-Repeated"]


def test_a_move_chosen_from_elsewhere_is_refused(yard, ann):
    walk = ann.button("walk", "Bruna")
    yard.gm.place("Bruna", "5,2")
    assert "has been moved since" in refusal(walk.send(to="4,5", start="5,4"))
    walk.press(to="4,5", start="5,2")
    assert yard["Bruna"].at == (4, 5)


def test_changing_one_standing_answer_leaves_the_others_as_the_gm_set_them(yard, ann):
    stale = ann.form(ann.sheet("Bruna"), "habits/")
    yard.gm.set_habits("Bruna", own_dice=True, defence="Ask me")
    assert stale.forge(opportunity="pass", changed="opportunity").status_code == 204
    habits = yard.snapshot.campaign_state.habits[yard["Bruna"].origin]
    assert (habits.own_dice, habits.answers) == (True, {"defence": "ask", "opportunity": "pass"})


def test_setting_a_grip_starts_from_the_grip_as_it_stands(raid):
    raid.gm.grip("Vex", "grappled", "Guard 1", "gag", "choke")
    raid.gm.place("Tor", "3,7")
    raid.gm.grip_form("Vex").press(stage="restrained")
    assert raid.grips == ["Vex restrained Guard 1 choke gag"]


@pytest.mark.parametrize("same_run", [True, False])
def test_a_version_from_another_run_of_the_server_is_not_trusted(yard, ann, connect, same_run):
    page = ann.page().with_id("table")[0]
    query = {"since": page["data-version"], "run": page["data-run"] if same_run else "before-the-restore"}
    [frame] = connect(Person(yard, ann.client, query)).frames()
    facts = parse(frame).children[0].attrs
    assert ("data-restart" in facts, "data-token" in frame) == (not same_run, not same_run)
    assert facts.get("data-run", page["data-run"]) == page["data-run"]
