"""Joining, claiming characters, and the GM's tasks that undo leaves alone."""

import re

import pytest
from django.test import Client

from tabletop import limits
from tabletop.table.seating import GM_TASKS
from tests.web.table.markup import parse
from tests.web.table.people import Person, refusal


def link(table, kind):
    """As the GM's pane gives it."""
    return re.search(rf"http://testserver(/{kind}/[\w-]+/)", table.gm.get("tools/").text)[1]


def follow(table, address):
    person = Person(table, Client())
    assert person.client.get(address, follow=True).status_code == 200
    return person


def acts_for(person):
    return {person.table.scene[form.values["actor"]].name for form in person.forms(person.panel(), "act/")}


def assign(table, character, seat):
    table.gm.tool("assign", character=table.campaign.creatures.get(name=character).key).press(seat=seat)


def test_the_gms_pane_has_a_form_for_every_task(yard, ann):
    assert all(yard.gm.tool(name) for name in GM_TASKS)


def test_a_player_joins_and_keeps_the_seat(yard, ann):
    assert acts_for(ann) == {"Bruna"}
    assert ann.client.get(link(yard, "join")).url == ann.client.get("/").url == yard.base
    assert "Bruna" not in Client().get(link(yard, "join")).text


def test_of_two_who_pick_one_character_the_second_picks_again(yard):
    _, send = yard.invitation()
    yard.join("Ann", "Bruna")
    reply = send("Ben", "Bruna")
    assert refusal(reply) == "Someone else has just taken that character. Pick another."
    assert 'value="Ben"' in reply.text
    assert send("Ben", "Pip").status_code == 302


@pytest.mark.parametrize(
    ("name", "reason"), [(" aNN ", "already at this table"), ("gm", "the GM's"), (" ", "your name")]
)
def test_a_name_must_be_ones_own(yard, ann, name, reason):
    _, send = yard.invitation()
    assert reason in refusal(send(name, "Pip"))
    assert yard.campaign.seats.count() == 1


def test_a_table_can_be_full(yard, ann, monkeypatch):
    monkeypatch.setattr(limits, "SEATS", 1)
    _, send = yard.invitation()
    assert refusal(send("Ben", "Pip")).startswith("This table is full")


def test_a_watcher_claims_a_free_character(yard, ann):
    ben, cat = yard.join("Ben"), yard.join("Cat")
    [his], [hers] = ben.forms(ben.panel(), "claim/"), cat.forms(cat.panel(), "claim/")
    his.press()
    his.press()
    assert "just taken" in refusal(hers.send())
    assert (acts_for(ben), acts_for(cat)) == ({"Pip"}, set())


@pytest.mark.parametrize("name", ["Ogre", "Bruna"])
def test_a_creature_that_is_not_free_cannot_be_claimed(yard, ann, name):
    ben = yard.join("Ben")
    assert ben.form(ben.panel(), "claim/").forge(character=yard[name].origin).status_code == 422
    assert acts_for(ben) == set()


def test_one_player_can_run_two_characters(yard, ann):
    ann.form(ann.sheet("Bruna"), "claim/").press()
    yard.gm.start_combat("Pip", "Bruna")
    assert acts_for(ann) == {"Pip"}
    ann.act("end-turn")
    assert acts_for(ann) == {"Bruna"}


def test_the_gm_reassigns_a_character(yard, ann):
    ben, stale = yard.join("Ben"), ann.button("drop-prone")
    assign(yard, "Bruna", "Ben")
    assert (acts_for(ben), acts_for(ann), stale.send().status_code) == ({"Bruna"}, set(), 403)
    assign(yard, "Bruna", "Nobody")
    assert acts_for(ben) == set()


def test_a_character_cannot_go_to_another_tables_seat(yard, raid):
    raid.join("Ann")
    assert refusal(yard.gm.tool("assign").forge(seat=raid.campaign.seats.get().pk)) == "That player has left the table."


def test_a_link_leads_back_to_a_seat_until_it_is_replaced(yard, ann):
    old = link(yard, "seat")
    assert acts_for(follow(yard, old)) == {"Bruna"}
    yard.gm.tool("new-seat-link").press()
    assert (Client().get(old).status_code, ann.get().status_code) == (404, 403)
    assert acts_for(follow(yard, link(yard, "seat"))) == {"Bruna"}


def test_a_removed_player_is_shut_out_and_their_character_freed(yard, ann):
    yard.gm.tool("remove-seat").press()
    assert ann.get().status_code == 403
    assert acts_for(yard.join("Ben", "Bruna")) == {"Bruna"}


def test_a_new_invitation_keeps_those_who_have_joined(yard, ann):
    old = link(yard, "join")
    yard.gm.tool("new-invitation").press()
    assert [Client().get(each).status_code for each in (old, link(yard, "join"))] == [404, 200]
    assert acts_for(ann) == {"Bruna"}


def test_a_new_tv_link_shuts_out_the_old_tv(yard):
    tv = follow(yard, link(yard, "tv"))
    yard.gm.tool("new-tv-link").press()
    assert tv.get().status_code == 403
    assert "Ogre" in follow(yard, link(yard, "tv")).tokens()


def test_a_fight_waits_as_it_is_while_everyone_is_elsewhere(yard):
    ben = yard.join("Ben", "Pip")
    ben.act("drop-prone")
    left, log, stale = yard.scene, ben.log(), ben.button("stand")
    yard.gm.send_everyone("Up the giant")
    assert (ben.tokens().keys(), ben.log(), acts_for(ben)) == ({"Pip", "Ash", "Hill giant"}, [], {"Pip"})
    assert stale.send().status_code == 403
    ben.act("hold", "Pip", "Hill giant")
    yard.gm.send_everyone("The ogre by the wall")
    assert (yard.scene, ben.log()) == (left, log)
    yard.gm.undo()
    assert not yard["Pip"].has("prone")


def test_nobody_is_sent_to_another_campaigns_encounter(yard, raid):
    reply = yard.gm.tool("send-everyone").forge(encounter=raid.campaign.encounters.get().pk)
    assert refusal(reply) == "This campaign has no such encounter."


def test_the_admins_link_asks_before_moving_players(yard, ann):
    address = yard.campaign.encounters.get(name="Up the giant").get_absolute_url()
    assert parse(yard.gm.client.get(address).text).all("form")
    assert "Ogre" in ann.tokens()
    assert yard.gm.client.post(address).url == yard.base
    assert "Hill giant" in ann.tokens()
