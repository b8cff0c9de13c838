"""Joining, claiming characters, and the GM's tasks that undo leaves alone."""

import re

import pytest
from django.test import Client

from tabletop import limits
from tabletop.table.forms.managing import GM_TASKS
from tests.support.markup import parse, submission
from tests.support.people import Person, refusal


def link(table, kind):
    """As the GM's pane gives it."""
    return re.search(rf"http://testserver(/{kind}/[\w-]+/)", table.gm.get("tools/").text)[1]


def follow(table, address):
    person = Person(table, Client())
    assert person.client.get(address, follow=True).status_code == 200
    return person


def acts_for(person):
    return {person.table.scene[form.values["actor"]].name for form in person.forms(person.action_pane(), "act/")}


def assign(table, character, seat):
    table.gm.tool("assign", character=table.campaign.creatures.get(name=character).key).press(seat=seat)


def test_the_gms_pane_has_a_form_for_every_task(yard, ann):
    yard.gm.tool("fog").press()
    assert all(yard.gm.tool(name) for name in GM_TASKS.keys() - {"rejoin"})


def test_a_player_joins_and_keeps_the_seat(yard, ann):
    assert acts_for(ann) == {"Bruna"}
    assert ann.client.get(link(yard, "join")).url == ann.client.get("/").url == yard.base
    invitation = Client().get(link(yard, "join")).text
    assert ("Pip" in invitation, "Bruna" in invitation) == (True, False)


def test_of_two_who_pick_one_character_the_second_picks_again(yard):
    _, send = yard.invitation()
    yard.join("Ann", "Bruna")
    reply = send("Ben", "Bruna")
    assert refusal(reply) == "Someone else has just taken that character. Pick another."
    assert 'value="Ben"' in reply.text
    assert send("Ben", "Pip").status_code == 302


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *(
            (name, "Ann is already at this table")
            for name in (" aNN ", "A\u200bnn\ufffc", "\u200fAnn", "\uff21nn\u3164")
        ),
        *((name, "the GM's") for name in ("gm", "G\u200dM", "The\u00a0GM\u202e")),
        *((name, "your name") for name in (" ", "\u200e", "\u2800\ufeff")),
    ],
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
    [his], [hers] = ben.forms(ben.action_pane(), "claim/"), cat.forms(cat.action_pane(), "claim/")
    his.press()
    his.press()
    assert "just taken" in refusal(hers.send())
    assert (acts_for(ben), acts_for(cat)) == ({"Pip"}, set())


@pytest.mark.parametrize("name", ["Ogre", "Bruna"])
def test_a_creature_that_is_not_free_cannot_be_claimed(yard, ann, name):
    ben = yard.join("Ben")
    assert ben.form(ben.action_pane(), "claim/").forge(character=yard[name].origin).status_code == 422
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


@pytest.mark.usefixtures("no_lasting_party")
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


def test_a_character_can_be_given_back_but_only_by_its_player(yard, ann):
    ben = yard.join("Ben")
    second = ann.form(ann.sheet("Bruna"), "claim/")
    assert "Play Pip as well?" in second.element["hx-confirm"]
    second.press()
    give_back = ann.form(ann.sheet("Bruna"), "give-back/", character=yard["Pip"].origin)
    ben.client.post(give_back.element["hx-post"], give_back.values)
    assert not ben.forms(ben.action_pane(), "claim/")
    give_back.press()
    ben.form(ben.action_pane(), "claim/").press()
    assert (acts_for(ann), acts_for(ben)) == ({"Bruna"}, {"Pip"})


def test_joining_as_someone_who_is_elsewhere_reads_as_a_success(yard, no_lasting_party):
    pane = yard.join("Cat", "Ash").action_pane()
    assert pane.text.startswith("You have joined as Ash, and will act when")
    assert not pane.all("form")


def test_a_browser_is_refused_on_a_page_that_back_can_fetch_again(yard, ann):
    client, path = Client(headers={"Accept": "text/html"}), yard.campaign.invitation_path
    reply = client.post(path, {"name": "ann", "character": yard["Pip"].origin}, follow=True)
    assert reply.redirect_chain == [(path, 302)]
    assert "already at this table" in refusal(reply)
    assert (
        submission(parse(reply.text).all("form")[0]).items()
        >= {"name": ["ann"], "character": [yard["Pip"].origin]}.items()
    )
    assert client.get(path).status_code == 200


def test_the_tv_shows_a_replaced_invitation_only_once_the_gm_says_so(yard):
    tv = yard.tv()

    def shown():
        return bool(tv.page().all("figure")), tv.get("invitation/").status_code

    assert shown() == (True, 200)
    yard.gm.tool("new-invitation").press()
    assert shown() == (False, 404)
    yard.gm.tool("tv-invitation").press()
    assert shown() == (True, 200)
    yard.gm.tool("tv-invitation").press()
    assert shown() == (False, 404)


def test_the_gm_picks_which_of_the_laptops_addresses_the_links_use(yard, settings):
    settings.LISTENING_ON = "10.0.0.5", 80
    for asked, used in [("", "testserver"), ("http://10.0.0.5:80", "10.0.0.5:80"), ("http://other.test", "testserver")]:
        assert f'value="http://{used}/join/' in yard.gm.get("tools/", origin=asked).text


def test_a_prefetch_of_the_admins_link_opens_no_encounter(yard):
    address = yard.campaign.encounters.get(name="Up the giant").get_absolute_url()
    yard.gm.client.get(address, headers={"Sec-Purpose": "prefetch"})
    assert "Ogre" in yard.names
