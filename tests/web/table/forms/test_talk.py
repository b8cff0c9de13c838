"""Remarks and free rolls."""

import pytest

from tests.support.people import refusal


def test_a_remark_is_read_by_all_as_plain_text(yard, ann):
    ann.talk().press(text="<b>Duck</b>   & run")
    assert yard.tv().log() == yard.gm.log() == ["Ann: <b>Duck</b> & run"]


@pytest.mark.parametrize("text", ["/r 2d6+3", "/roll 2d6 + 3", "/R2d6+3"])
def test_a_free_roll_shows_its_working(ann, dice, text):
    dice.load(2, 5)
    ann.talk().press(text=text)
    assert "Ann's roll 10: d6 shows 2, d6 shows 5, +3 fixed" in ann.log()[0]


def test_a_roll_sent_twice_is_rolled_once(ann, dice):
    form = ann.talk()
    form.press(text="/r d20")
    form.press(text="/r d20")
    assert (len(ann.log()), dice.rolled) == (1, [10])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("/r", "type something like /r 2d6+3"),
        ("/dance", "type something like /r 2d6+3"),
        ("/r 2d", "at character 2"),
        ("/r 101d6", "at most 100 dice"),
        ("/gr d20", "Only the GM can roll in secret"),
        ("a" * 501, "at most 500 characters"),
    ],
)
def test_what_cannot_be_said_is_explained(ann, text, reason):
    assert reason in refusal(ann.talk().send(text=text))
    assert ann.log() == []


@pytest.mark.parametrize(
    "typed", [{"text": "/gr d20"}, {"text": "/r d20", "secret": True}, {"text": "A trap", "secret": True}]
)
def test_the_gm_rolls_and_makes_notes_in_secret(yard, ann, connect, typed):
    socket = connect(ann)
    socket.frames()
    yard.gm.talk().press(**typed)
    assert "Secret" in yard.gm.log()[0]
    assert ann.log() == yard.tv().log() == []
    assert "log-" not in "".join(socket.frames())


def test_a_player_cannot_keep_a_roll_from_the_others(yard, ann):
    assert ann.talk().forge(text="/r d20", secret="on").status_code == 204
    assert len(yard.tv().log()) == 1


def test_the_gagged_are_muffled(raid):
    ann = raid.join("Ann", "Vex")
    raid.gm.grip("Guard 1", "grappled", "Vex", "gag")
    ann.talk().press(text="Help!")
    assert ann.log()[-1] == "Ann (muffled): Help!"
