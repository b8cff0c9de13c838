"""Whose turn it is, whose creature it is, forms that arrive twice, and the GM's exceptions."""

import pytest

from tests.support import admin_pages as admin
from tests.support.markup import parse
from tests.support.people import refusal


def test_a_player_acts_only_for_their_own_creatures(yard, ann, dice):
    form, before = ann.button("attack", "Bruna", "Ogre"), yard.snapshot.version
    for actor in (yard.id("Pip"), yard.id("Ogre")):
        assert refusal(form.forge(actor=actor), 403) == "You can act only for your own creatures."
    assert (yard.snapshot.version, dice.rolled) == (before, [])


def test_a_pane_is_never_for_someone_elses_creature(yard, ann):
    assert {form.values["actor"] for form in ann.forms(ann.action_pane("Ogre"), "act/")} == {yard.id("Bruna")}


def test_out_of_turn_an_action_is_neither_offered_nor_taken(yard, ann):
    yard.gm.start_combat("Pip", "Bruna")
    assert not ann.forms(ann.action_pane("Bruna", "Ogre"), "act/", action="hold")
    reply = ann.button("bonus", "Bruna").forge(action="hold", target=yard.id("Ogre"))
    assert refusal(reply) == "It is not Bruna's turn."
    assert "Your turn" not in ann.status()
    yard.gm.skip_turn()
    assert "Your turn" in ann.status()


def test_a_turn_has_only_so_many_actions(yard, ann):
    yard.gm.start_combat("Bruna")
    first, second = ann.button("attack", "Bruna", "Ogre"), ann.button("hold", "Bruna", "Ogre")
    first.press()
    assert refusal(second.send()) == "Bruna has no action left for that this turn."


def test_in_free_play_two_players_move_at_once(yard, ann):
    ben = yard.join("Ben", "Pip")
    hers, his = ann.button("walk"), ben.button("walk")
    hers.press(to="3,4")
    his.press(to="3,6")
    assert (yard["Bruna"].at, yard["Pip"].at) == ((3, 4), (3, 6))


def test_a_form_sent_twice_rolls_once(yard, ann, dice):
    form = ann.button("attack", "Bruna", "Ogre")
    form.press()
    once = list(dice.rolled), yard.snapshot.version
    form.press()
    assert (dice.rolled, yard.snapshot.version) == once
    assert len(ann.log()) == 1


def test_a_form_sent_again_does_not_redo_what_was_undone(yard, ann):
    form = ann.button("hold", "Bruna", "Ogre")
    form.press()
    yard.gm.undo()
    form.press()
    assert yard.grips == []


def test_a_refused_form_can_be_corrected_and_sent_again(yard, ann):
    form = ann.button("walk")
    assert refusal(form.send(to="5,6")) == "Pip is in the way."
    form.press(to="5,5")
    assert yard["Bruna"].at == (5, 5)


@pytest.mark.parametrize("second_press", ["same form", "another tab", "the GM", "skip turn"])
def test_two_presses_of_end_turn_advance_once(yard, ann, second_press):
    yard.gm.start_combat("Bruna", "Pip", "Ogre")
    first = ann.button("end-turn")
    second = {
        "same form": first,
        "another tab": ann.button("end-turn"),
        "the GM": yard.gm.button("end-turn", "Bruna"),
        "skip turn": yard.gm.form(yard.gm.page(), "gm/skip-turn/"),
    }[second_press]
    first.press()
    assert second.send().status_code == (204 if second is first else 422)
    assert yard.active == "Pip"


def test_a_form_from_last_round_is_refused(yard, ann):
    yard.gm.start_combat("Bruna")
    stale = ann.button("hold", "Bruna", "Ogre")
    for _ in yard.names:
        yard.gm.skip_turn()
    assert yard.active == "Bruna"
    assert refusal(stale.send()).startswith("The turn has moved on")


def test_letting_go_needs_no_turn_and_no_fresh_form(yard, ann):
    ann.act("hold", "Bruna", "Ogre")
    release = ann.button("release", "Bruna", "Ogre")
    yard.gm.start_combat("Ogre")
    release.press()
    assert yard.grips == []


def test_a_player_cannot_use_up_the_key_of_the_gms_button(yard, ann):
    button = yard.gm.form(yard.gm.page(), "gm/start-combat/")
    assert ann.talk().forge(key=button.values["key"], text="Hello").status_code == 204
    button.press()
    assert yard.scene.combat


@pytest.mark.parametrize(
    ("defence", "follow", "words"),
    [
        (15, "", "85%"),
        (15, "grapple", "hold 85%, grapple 63%"),
        (12, "", "certain"),
        (31, "", "5%"),
        (32, "", "cannot succeed"),
        (32, "grapple", "cannot succeed"),
    ],
)
def test_odds_in_words(yard, ann, defence, follow, words):
    """Bruna rolls +11. She then beats the Ogre's +5 in 295 of 400 ways."""
    admin.save(yard.gm.client, admin.page(yard.campaign.creatures.get(name="Ogre")), gd=defence)
    yard.gm.change("open-sheet", "Ogre").press()
    assert words in ann.button("hold", "Bruna", "Ogre", follow=follow).element.text


@pytest.mark.parametrize(("bonus", "words"), [("+5d", ">99%"), ("-5d", "<1%")])
def test_rounding_never_makes_a_chance_look_sure(raid, bonus, words):
    for _ in range(2):
        raid.gm.act("bonus", "Vex", bonus=bonus)
    assert words in raid.gm.button("grapple", "Vex", "Guard 1").element.text


def test_odds_follow_a_typed_dc(yard, ann):
    assert "60%" in ann.form(ann.action_pane("Bruna", dc=20), "act/", action="hang-on").element.text


def test_what_cannot_be_done_is_listed_with_the_reason(ann):
    assert "Bruna must grapple Ogre first." in ann.action_pane("Bruna", "Ogre").text


def test_a_bonus_counts_on_the_next_roll_only(yard, ann, dice):
    ann.act("bonus", bonus="-4", text="mud")
    assert "-4 mud" in ann.action_pane().text
    ann.act("attack", "Bruna", "Ogre")
    ann.act("attack", "Bruna", "Ogre")
    assert ["-4 mud" in row for row in ann.log()[-2:]] == [True, False]


def test_a_bonus_die_joins_a_pool(raid, dice):
    ann = raid.join("Ann", "Vex")
    ann.act("hide")
    usual = len(dice.rolled)
    ann.act("bonus", bonus="+1d", text="fog")
    ann.act("hide")
    assert len(dice.rolled) == 2 * usual + 1
    assert "+1d fog" in ann.log()[-1]


def test_a_bonus_die_is_refused_in_a_game_without_pools(ann):
    assert refusal(ann.button("bonus").send(bonus="+1d")) == "Write the bonus as a number such as +2 or -4."


def test_the_gm_allows_what_the_pane_refuses(yard, ann):
    yard.gm.start_combat("Ogre")
    yard.gm.button("hold", "Bruna", "Ogre", force="1").press()
    assert yard.grips == ["Bruna held Ogre"]
    assert "The GM allows Bruna an exception" in ann.log()[-1]


@pytest.mark.parametrize(
    ("form", "to", "reason"),
    [
        (lambda gm: gm.button("walk", "Bruna"), (13, 11), "Bruna cannot get there in one move."),
        (lambda gm: gm.change("place", "Bruna"), (5, 6), "Pip is in the way."),
    ],
    ids=["walk", "place"],
)
def test_the_gm_allows_what_the_server_refused(yard, form, to, reason):
    reply = form(yard.gm).send(to="{},{}".format(*to))
    assert refusal(reply) == reason
    yard.gm.form(parse(reply.text), reply.request["PATH_INFO"].removeprefix(yard.base)).press()
    assert yard["Bruna"].at == to


def test_a_player_has_no_exceptions(yard, ann):
    form = ann.button("walk")
    assert not parse(form.send(to="13,11").text).all("form")
    assert refusal(form.forge(to="13,11", force="1"), 403) == "Only the GM can do that."
    assert not ann.forms(ann.action_pane("Bruna", "Ogre"), "act/", force="1")


def test_not_even_the_gm_can_pin_without_a_grapple(yard):
    reply = yard.gm.button("hold", "Bruna", "Ogre").forge(action="pin", force="1")
    assert refusal(reply) == "Bruna must grapple Ogre first."
    assert not parse(reply.text).all("form")


def test_a_player_cannot_take_the_gms_own_manoeuvre(raid):
    ann = raid.join("Ann", "Vex")
    raid.gm.grip("Guard 1", "grappled", "Vex", "choke")
    assert refusal(ann.button("bonus").forge(action="suffocating"), 403) == "Only the GM can do that."
