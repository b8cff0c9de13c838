"""Players whose GM turns to another campaign."""

import pytest

from tabletop.campaigns.models import Campaign
from tabletop.campaigns.signals import editing
from tests.support.people import Table


@pytest.fixture
def other(yard):
    return Table(yard.campaign.owner.campaigns.get(game="stormchaser"))


def told(person):
    return bool(person.page().with_id("away-"))


def test_a_player_with_a_seat_there_follows_and_one_without_learns_nothing_of_it(yard, ann, other):
    bo = yard.join("Bo", "Pip")
    other.join("Ann")
    ann.client.get(f"/seat/{other.campaign.seats.get().token}/")
    other.gm.get()
    assert all(map(told, (ann, bo)))
    assert [link["href"] for link in ann.page("follow/").all("a")] == [other.base]
    assert "ask the GM for its invitation" in bo.source("follow/")
    for page in (bo.source(), bo.source("follow/"), yard.tv().source("follow/")):
        assert other.campaign.name not in page
        assert other.base not in page
    with editing(other.campaign):
        other.campaign.seats.all().delete()
    assert not ann.page("follow/").all("a")


def test_the_notice_comes_and_goes_by_the_socket(connect, yard, ann, other):
    socket = connect(ann)
    socket.frames()
    other.gm.get()
    assert "turned to another campaign" in "".join(socket.frames())
    yard.gm.get()
    assert 'data-gone="away-' in "".join(socket.frames())


def test_it_goes_even_if_the_other_campaign_was_deleted(yard, ann, other):
    other.gm.get()
    other.campaign.encounters.all().delete()
    other.campaign.delete()
    yard.gm.get()
    assert not told(ann)


def test_editing_peeking_and_quick_fights_are_not_turning(yard, ann, other, raid):
    assert other.gm.client.get(f"/admin/campaigns/campaign/{other.campaign.pk}/change/").status_code == 200
    with editing(other.campaign):
        other.campaign.save()
    other.gm.page(**{"as": "tv"})
    other.gm.client.get(other.base, headers={"Sec-Purpose": "prefetch"})
    raid.gm.get()  # Another GM's.
    Campaign.objects.filter(pk=other.campaign.pk).update(quick=True)
    other.gm.page()
    assert not told(ann)


def test_the_tv_is_told_too(yard, ann, other):
    tv = yard.tv()
    assert not tv.page().with_id("away-tv")
    other.gm.get()
    assert "another campaign" in tv.page().with_id("away-tv")[0].text


def test_a_table_that_was_told_is_left_alone_but_learns_where_the_gm_is_now(yard, ann, other):
    third = Table(Campaign.objects.create(owner=yard.campaign.owner, name="Third", game="d20r"))
    ann.client.get(f"/seat/{third.campaign.seats.create(name='Ann').token}/")
    other.gm.get()
    version = yard.snapshot.version
    third.gm.get()
    assert yard.snapshot.version == version
    assert [link["href"] for link in ann.page("follow/").all("a")] == [third.base]
