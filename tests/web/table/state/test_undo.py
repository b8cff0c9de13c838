"""Undo: newest first, with all its effects."""

import pytest

from tabletop import limits
from tabletop.table.models import Entry
from tests.support.people import refusal


def test_a_shake_off_is_undone_with_all_its_effects(fold, dice):
    ann = fold.join("Ann", "Pip")
    fold.gm.grip("Pip", "aboard", "Hill giant")
    ann.act("bonus", bonus="-5")
    fold.gm.start_combat("Hill giant")
    before, token = fold.scene, ann.tokens()["Pip"].attrs
    dice.load(1, 6, 6)
    fold.gm.act("shake", "Hill giant")
    pip = fold["Pip"]
    assert (fold.grips, pip.has("prone"), pip.damage, pip.bonuses) == ([], True, 12, ())
    assert ann.tokens()["Pip"].attrs != token

    fold.gm.undo()

    assert (fold.scene, ann.tokens()["Pip"].attrs) == (before, token)
    assert "Undone" in ann.log()[-1]
    assert "Pip is shaken from Hill giant" in ann.log()[-1]


def test_the_struck_row_is_pushed_to_players(yard, ann, connect):
    ann.act("hold", "Bruna", "Ogre")
    socket = connect(ann)
    socket.frames()
    yard.gm.undo()
    frames = "".join(socket.frames())
    assert "Undone" in frames
    assert ann.rows()[0]["id"] in frames


def test_undo_goes_newest_first_and_passes_over_talk(yard, ann):
    ann.act("hold", "Bruna", "Ogre")
    ann.act("drop-prone")
    ann.talk().press(text="Oops")
    yard.gm.undo()
    assert ["Undone" in row for row in ann.log()] == [False, True, False]
    ann.act("release", "Bruna", "Ogre")
    yard.gm.undo()
    yard.gm.undo()
    assert ["Undone" in row for row in ann.log()] == [True, True, False, True]
    assert refusal(yard.gm.undo_button().send()) == "There is nothing more to undo."


def test_a_double_press_undoes_once(yard, ann):
    ann.act("hold", "Bruna", "Ogre")
    ann.act("drop-prone")
    button = yard.gm.undo_button()
    button.press()
    button.press()
    assert yard.grips == ["Bruna held Ogre"]


def test_an_action_that_the_gm_has_not_seen_is_not_undone(yard, ann):
    ann.act("hold", "Bruna", "Ogre")
    button = yard.gm.undo_button()
    ann.act("drop-prone")
    assert refusal(button.send()).startswith("Something else has just happened")


def test_a_press_that_arrives_again_late_does_not_undo_the_next_action(yard, ann):
    ann.act("drop-prone")
    button = yard.gm.undo_button()
    button.press()
    ann.act("hold", "Bruna", "Ogre")
    assert refusal(button.send()).startswith("Something else has just happened")


@pytest.mark.usefixtures("no_lasting_party")
def test_a_press_meant_for_another_encounter_undoes_nothing(yard):
    yard.gm.act("drop-prone", "Pip")
    yard.gm.send_everyone("Up the giant")
    yard.gm.act("drop-prone", "Pip")
    button = yard.gm.undo_button()
    yard.gm.send_everyone("The ogre by the wall")
    assert refusal(button.send()).startswith("Something else has just happened")


def test_only_the_last_200_actions_can_be_undone(yard):
    wound = yard.gm.change("hit-points", "Bruna")
    for number in range(1, 203):
        assert wound.forge(key=f"wound-{number:03}", hp=number % 40 + 1).status_code == 204
    assert Entry.objects.exclude(before="").count() == 200
    limits.forget_attempts()
    undo = yard.gm.undo_button()
    for depth in range(202, 2, -1):
        assert undo.forge(depth=depth).status_code == 204
    assert "Only the last 200 actions are kept" in refusal(yard.gm.undo_button().send())
    assert (yard["Bruna"].hp, Entry.objects.count()) == (3, 202)
