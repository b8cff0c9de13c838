"""Choices that belong to their owner, and dice that are rolled at the table."""

import json

import pytest

from tests.support import admin_pages as admin
from tests.support.people import refusal


def ogre_grapples(yard):
    yard.gm.button("hold", "Ogre", "Bruna", follow="grapple").press()


@pytest.fixture
def asked(yard, ann, dice):
    """The Ogre has got hold of Bruna with a 17, and Ann is asked how Bruna resists the grapple."""
    ann.set_habits("Bruna", defence="Ask me")
    dice.load(17)
    ogre_grapples(yard)
    return ann


@pytest.mark.parametrize(("standing", "skill"), [("", "Grapple check"), ("acrobatics", "Acrobatics check")])
def test_a_standing_answer_keeps_play_going(yard, ann, dice, standing, skill):
    ann.set_habits("Bruna", defence=standing)
    dice.load(17)
    ogre_grapples(yard)
    assert ann.question() is None
    assert f"Bruna's {skill}" in ann.log()[-1]
    assert ann.form(ann.sheet("Bruna"), "habits/").values["defence"] == standing


def test_a_player_sets_answers_only_for_their_own_creatures(yard, ann):
    reply = ann.form(ann.sheet("Bruna"), "habits/").forge(creature=yard.id("Pip"), defence="ask")
    assert refusal(reply) == "You can set answers only for your own creatures."


def test_undo_leaves_standing_answers_alone(yard, ann):
    ann.act("drop-prone")
    ann.set_habits("Bruna", defence="Ask me")
    yard.gm.undo()
    assert ann.form(ann.sheet("Bruna"), "habits/").values["defence"] == "ask"


def test_a_question_is_shown_to_its_owner_and_the_gm(yard, asked):
    ben = yard.join("Ben", "Pip")
    assert "How does Bruna resist?" in asked.question().text
    assert "Ann is being asked" in yard.gm.question().text
    assert ben.question() is None
    assert "Waiting for Ann" in ben.status()
    assert "How does Bruna resist?" not in yard.tv().source()


@pytest.mark.parametrize("by_gm", [False, True], ids=["its owner", "the GM"])
def test_an_answer_finishes_the_action_with_its_dice_unchanged(yard, asked, dice, by_gm):
    dice.load(19, 2)
    (yard.gm if by_gm else asked).choice("acrobatics").press()
    assert dice.rolled == [17, 19, 2]
    assert (yard.grips, asked.question()) == (["Ogre grappled Bruna"], None)
    [row] = yard.gm.log()
    assert "d20 shows 17" in row
    assert "Bruna's Acrobatics check" in row


def test_another_player_cannot_answer(yard, asked):
    form = asked.choice("grapple")
    form.client = yard.join("Ben", "Pip").client
    assert refusal(form.send(), 403) == "That choice belongs to someone else."


def test_an_answer_must_be_one_of_the_choices(asked):
    assert refusal(asked.choice("grapple").forge(choice="gd")) == "That is not one of the choices."
    assert asked.question()


def test_of_two_answers_the_first_counts(yard, asked, dice):
    hers, gms = asked.choice("acrobatics"), yard.gm.choice("grapple")
    hers.press()
    gms.press()
    assert len(dice.rolled) == 3
    assert "Bruna's Acrobatics check" in asked.log()[-1]


def test_cancelling_takes_back_the_whole_action(yard, asked):
    late = asked.choice("grapple")
    assert yard.grips == ["Ogre held Bruna"]
    yard.gm.undo()
    late.press()
    assert (yard.grips, asked.question()) == ([], None)
    assert "Undone" in asked.log()[-1]


def test_actions_and_changes_wait_for_the_answer(yard, ann):
    forms = [yard.join("Ben", "Pip").button("drop-prone"), yard.gm.change("remove", "Bruna"), yard.gm.tool("reset")]
    ann.set_habits("Bruna", own_dice=True)
    ann.act("hold", "Bruna", "Ogre")
    for form in forms:
        assert refusal(form.send()).startswith("The table is waiting for an answer")
    assert {"disabled" in form.element.all("button")[0].attrs for form in ann.forms(ann.action_pane(), "act/")} == {
        True
    }
    ann.choice("roll").press()
    forms[0].press()
    assert yard["Pip"].has("prone")


def test_talk_free_rolls_and_joining_do_not_wait(yard, asked):
    answer = asked.choice("grapple")
    ben = yard.join("Ben", "Pip")
    ben.talk().press(text="Come on!")
    ben.talk().press(text="/r d6")
    answer.press()
    action, remark, roll = ben.log()
    assert ("fails to grapple" in action, "Come on!" in remark, "rolls d6" in roll) == (True, True, True)


def test_the_gm_inherits_the_question_of_a_player_who_is_removed(yard, asked):
    yard.gm.tool("remove-seat").press()
    assert "Waiting for the GM" in yard.tv().status()
    yard.gm.choice("grapple").press()
    assert yard.gm.question() is None


def test_a_question_waits_while_everyone_is_elsewhere(yard, asked, dice):
    early = asked.choice("acrobatics")
    yard.gm.send_everyone("Up the giant")
    early.press()
    assert (asked.question(), dice.rolled) == (None, [17])
    yard.gm.send_everyone("The ogre by the wall")
    asked.choice("acrobatics").press()
    assert "d20 shows 17" in yard.gm.log()[-1]


def test_an_edit_waits_for_the_answer(yard, asked):
    admin.save(yard.gm.client, admin.page(yard.campaign.creatures.get(name="Ogre")), strength=40)
    assert yard["Ogre"].sheet.strength == 19
    asked.choice("grapple").press()
    assert "+4 Strength" in yard.gm.log()[-1]
    assert "+15 Strength" not in yard.gm.log()[-1]
    assert yard["Ogre"].sheet.strength == 40


def test_a_creature_deleted_during_its_question_leaves_after_the_answer(yard, asked):
    admin.act(yard.gm.client, "delete_selected", yard.campaign.creatures.get(name="Bruna"), post="yes")
    yard.gm.choice("grapple").press()
    assert (yard.names, yard.grips) == (["Pip", "Ogre"], [])


@pytest.fixture
def shoving(yard, ann, dice):
    """Bruna has won a move, and Ann is asked where to."""
    yard.gm.grip("Bruna", "grappled", "Ogre")
    dice.load(20, 1)
    ann.act("move", "Bruna", "Ogre")
    return ann.blank("to")


def test_the_winner_of_a_move_picks_a_square(yard, shoving):
    assert refusal(shoving.send(to="13,11")) == "That is not one of the choices."
    shoving.press(to="4,4")
    assert (yard["Bruna"].at, yard["Ogre"].at) == ((4, 4), (5, 3))


def test_an_answer_that_no_longer_fits_cancels_the_action_visibly(yard, ann, shoving):
    page = admin.page(yard.campaign.maps.get(name="Mill yard"))
    drawing = json.loads(admin.fields(yard.gm.client, page)["drawing"]) | {"walls": [[5, 0, 5, 12]]}
    admin.save(yard.gm.client, page, drawing=json.dumps(drawing))
    shoving.press(to="4,4")
    struck, notice = ann.log()[-2:]
    assert "Undone" in struck
    assert "so it is cancelled" in notice
    assert (yard["Bruna"].at, ann.question()) == ((5, 4), None)


def test_an_opportunity_attack_can_be_asked_for(yard):
    ben = yard.join("Ben", "Pip")
    ben.set_habits("Pip", opportunity="Ask me")
    yard.gm.place("Pip", "5,3")
    yard.gm.start_combat("Ogre")
    yard.gm.act("walk", "Ogre", to="10,4")
    assert yard["Ogre"].at == (6, 3)
    ben.choice("take").press()
    assert (yard["Ogre"].at, yard["Ogre"].damage) == ((10, 4), 7)


@pytest.fixture
def rolling(yard, ann):
    """Ann rolls her own dice, and is asked for the first of a hold and grapple."""
    ann.set_habits("Bruna", own_dice=True)
    ann.button("hold", "Bruna", "Ogre", follow="grapple").press()
    return ann


def test_typed_faces_are_used_and_marked(yard, rolling, dice):
    rolling.blank("faces").press(faces=16)
    rolling.choice("roll").press()
    assert dice.rolled == [10, 10]
    assert "d20 shows 16" in rolling.log()[-1]
    assert rolling.get("log.md").text.count("typed") == 1
    assert "typed" in rolling.log()[-1]


def test_a_face_sent_twice_does_not_answer_the_next_question(rolling):
    form = rolling.blank("faces")
    form.press(faces=16)
    form.press(faces=16)
    assert rolling.question()


@pytest.mark.parametrize("face", ["0", "21", "-3", "x", "1.5", "", "3 4"])
def test_a_face_that_the_die_lacks_is_refused(rolling, face):
    form = rolling.blank("faces")
    assert refusal(form.send(faces=face)).startswith(("A d20 has no face", "Type the face of one die"))
    form.press(faces=20)


def test_every_die_of_a_pool_is_typed(raid, dice):
    ann = raid.join("Ann", "Vex")
    ann.set_habits("Vex", own_dice=True)
    ann.act("grapple", "Vex", "Guard 1")
    form = ann.blank("faces")
    assert refusal(form.send(faces=[4, 17, ""])) == "Type the faces of all 3 dice."
    form.press(faces=[4, 17, 9])
    assert (raid.grips, dice.rolled) == (["Vex grappled Guard 1"], [])
    assert "d20 shows 4 (not kept), d20 shows 17, d20 shows 9 (not kept)" in ann.log()[-1]


def test_the_gm_can_turn_real_dice_off(yard, rolling):
    form = rolling.blank("faces")
    admin.save(yard.gm.client, admin.page(yard.campaign), typed_dice=None)
    assert refusal(form.send(faces=20)) == "The GM has turned real dice off for this campaign."
    rolling.choice("roll").press()
    assert rolling.question() is None
    assert "own_dice" not in rolling.source("sheet/")


def test_a_liking_for_real_dice_outlasts_their_being_off(yard, ann):
    ann.set_habits("Bruna", own_dice=True)
    admin.save(yard.gm.client, admin.page(yard.campaign), typed_dice=None)
    ann.set_habits("Bruna", defence="Ask me")
    admin.save(yard.gm.client, admin.page(yard.campaign), typed_dice="on")
    ann.act("hold", "Bruna", "Ogre")
    assert ann.blank("faces")
