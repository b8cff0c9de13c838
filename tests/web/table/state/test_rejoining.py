"""A player whose browser has no cookie for their seat, as after the laptop's address changes."""

import re

import pytest
from django.test import Client

from tests.support.people import Person, refusal


def ask(table, name="ann"):
    """Returns the person, and the number that their page shows."""
    person = Person(table, Client())
    reply = person.client.post(table.campaign.invitation_path, {"name": name, "rejoin": "1"}, follow=True)
    return person, re.search(r"Tell the GM: (\d+)", reply.text)[1]


def look_again(person, query=""):
    return person.client.get(person.table.campaign.invitation_path + query, follow=True)


def cards(table):
    return {card.all("b")[0].text: card for card in table.gm.page().with_id("rejoin-holder")[0].all(having="role")}


def decide(table, number, approve):
    return table.gm.form(cards(table)[number], "gm/rejoin/", approve=approve)


def test_only_the_browser_that_the_gm_lets_in_gets_the_seat(yard, ann):
    (again, hers), (impostor, theirs) = ask(yard), ask(yard)
    assert cards(yard).keys() == {hers, theirs}
    assert "Tell the GM" in look_again(again).text
    assert again.get().status_code == 403
    assert "back in" not in ann.source() + yard.tv().source()

    decide(yard, hers, "1").press()
    assert "Tell the GM" in look_again(impostor).text
    decide(yard, theirs, "").press()
    assert look_again(again).redirect_chain == [(yard.base, 302)]
    again.act("drop-prone", "Bruna")
    assert "did not let you back in" in look_again(impostor).text
    assert (impostor.get().status_code, cards(yard), yard.campaign.seats.count()) == (403, {}, 1)


def test_a_name_that_has_no_seat_is_told_so(yard, ann):
    reply = Client().post(yard.campaign.invitation_path, {"name": "Anne", "rejoin": "1"})
    assert refusal(reply).startswith("Nobody at this table is called Anne")


def test_a_request_that_was_taken_back_cannot_be_granted(yard, ann):
    again, number = ask(yard)
    late = decide(yard, number, "1")
    assert "Join the table" in look_again(again, "?cancel").text
    assert (cards(yard), refusal(late.send())[:30]) == ({}, "That request is no longer open")


@pytest.mark.parametrize("task", ["new-seat-link", "remove-seat", "new-invitation"])
def test_an_approval_does_not_outlast_the_links(yard, ann, task):
    again, number = ask(yard)
    decide(yard, number, "1").press()
    ask(yard)
    yard.gm.tool(task).press()
    look_again(again)
    assert (again.get().status_code, cards(yard)) == (403, {})


def test_requests_cannot_bury_the_gms_screen(yard, ann):
    numbers = [ask(yard)[1] for _ in range(6)]
    assert list(cards(yard)) == numbers[-3:]


def test_another_gm_cannot_let_anyone_in(yard, ann, raid):
    again, number = ask(yard)
    assert raid.gm.client.post(f"{raid.base}gm/rejoin/", decide(yard, number, "1").values).status_code == 422
    assert "Tell the GM" in look_again(again).text
