"""Choices, real dice and bonuses."""

from dataclasses import replace

import pytest

from rules import Command, Habits, RefusedError, odds, resolve
from rules.engine.run import TapeMismatchError
from rules.questions import Question
from tests.support.scenes import after, d20r, played, stormchaser

PIN = Command("pin", "ann", "bob")
OWN_DICE = {"ann": Habits(own_dice=True)}


def wrestlers(**bob):
    return d20r({"ann": ((3, 4), {}), "bob": ((4, 4), bob)}, "ann>bob grappled")


def brawlers():
    return stormchaser({"ann": ((3, 4), {"unarmed": 3}), "bob": ((4, 4), {})})


def test_by_default_nothing_waits_for_the_defender():
    result = played(wrestlers(), PIN, 11, 10)
    assert result.question is None
    assert result.events[0].against[0].label == "Grapple check"


def test_a_defender_who_wants_to_is_asked_before_any_die():
    question = played(wrestlers(), PIN, habits={"bob": Habits({"defence": "ask"})}).question
    assert (question.owner, list(question.choices)) == ("bob", ["gd", "grapple", "acrobatics"])
    with pytest.raises(RefusedError, match="not one of the choices"):
        question.answer("run")


def test_a_standing_answer_shapes_the_roll_and_the_odds():
    habits = {"bob": Habits({"defence": "gd"})}
    assert played(wrestlers(), PIN, 10, habits=habits).scene.grips[0].stage == "pinned"
    assert odds(wrestlers(), PIN, habits)[0].chance * 20 == 11


def test_a_standing_answer_that_is_not_open_gives_way():
    result = played(wrestlers(arms=0), PIN, 11, 10, habits={"bob": Habits({"defence": "grapple"})})
    assert result.events[0].against[0].label == "Acrobatics check"


def test_a_choice_of_one_is_not_asked():
    habits = {"bob": Habits({"skill": "ask"})}
    assert played(wrestlers(arms=0), Command("escape", "bob", "ann"), 2, 2, habits=habits).question is None


def test_dice_rolled_before_a_question_stand():
    scene, move = wrestlers(), Command("move", "ann", "bob")
    paused = played(scene, move, 20, 5)
    result = resolve(scene, move, (*paused.tape, paused.question.answer("6,4")), dice=pytest.fail)
    assert result.scene["bob"].at == (7, 4)


def test_typed_faces_are_used_and_marked():
    scene, grab = brawlers(), Command("grapple", "ann", "bob")
    question = played(scene, grab, habits=OWN_DICE).question
    assert question.prompt == "Roll 3d20 for ann's unarmed pool, to grapple."
    roll = resolve(scene, grab, (question.answer("4, 17 9"),), pytest.fail, OWN_DICE).events[0].roll
    assert ([die.face for die in roll.dice], roll.total, roll.typed) == ([4, 17, 9], 17, True)
    assert not resolve(scene, grab, (question.answer("roll"),), habits=OWN_DICE).events[0].roll.typed


@pytest.mark.parametrize("text", ["", "4 17", "1 2 3 4", "0 1 2", "1 2 21", "1 2 -3", "1 2 x", "1 2 ²", "1 2 3.0"])
def test_faces_that_the_dice_do_not_have_are_refused(text):
    question = played(brawlers(), Command("grapple", "ann", "bob"), habits=OWN_DICE).question
    with pytest.raises(RefusedError, match="Type"):
        question.answer(text)


def test_zeros_are_the_highest_face_of_a_d100_and_a_d10_only():
    question = Question("dice", "ann", "Roll.", sides=(100, 100, 10, 20))
    assert question.answer("00 07 0 20").faces == (100, 7, 10, 20)
    for text in ("0 1 1 1", "1 1 00 1", "1 1 1 0", "1 1 1 00"):
        with pytest.raises(RefusedError, match="no face"):
            question.answer(text)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda tape: tape[1:],
        lambda tape: (*tape, tape[-1]),
        lambda tape: (replace(tape[0], choice="run"), *tape[1:]),
        lambda tape: (*tape[:2], replace(tape[2], faces=(21,))),
        lambda tape: (*tape[:2], replace(tape[2], faces=(1, 1))),
    ],
)
def test_a_tape_that_does_not_fit_cancels_the_action(spoil):
    result = played(wrestlers(), PIN, 11, 10)
    assert resolve(wrestlers(), PIN, result.tape, pytest.fail) == result
    with pytest.raises(TapeMismatchError):
        resolve(wrestlers(), PIN, spoil(result.tape))


def test_a_bonus_is_named_in_the_next_roll_only():
    scene = d20r({"ann": ((3, 4), {}), "bob": ((4, 4), {})})
    scene = after(scene, Command("bonus", "ann", bonus="+2", text="aid"))
    result = played(scene, Command("hold", "ann", "bob", follow="grapple"), 8, 10, 10)
    modifiers = [[(each.label, each.amount) for each in event.roll.modifiers] for event in result.events]
    assert modifiers == [[("aid", 2)], []]
    assert after(scene, Command("clear-bonuses", "ann"))["ann"].bonuses == ()


def test_a_defender_spends_its_bonus_only_by_rolling():
    scene = after(wrestlers(), Command("bonus", "bob", bonus="−3"))
    assert played(scene, PIN, 2).scene["bob"].bonuses
    assert not played(scene, PIN, 2, 2, habits={"bob": Habits({"defence": "grapple"})}).scene["bob"].bonuses


@pytest.mark.parametrize(
    ("scene", "bonus"),
    [(wrestlers(), "+1d"), (wrestlers(), None), *((brawlers(), each) for each in ("", "0", "+100", "+6d", "lots"))],
)
def test_a_bonus_that_makes_no_sense_is_refused(scene, bonus):
    with pytest.raises(RefusedError, match="bonus"):
        after(scene, Command("bonus", "ann", bonus=bonus))
