"""Keeping a quick fight as an encounter."""

import pytest

from tabletop.campaigns.models import Campaign
from tabletop.campaigns.site import quick_fight_of
from tests.importers.stat_blocks import BRUTE
from tests.support.people import Table


@pytest.mark.parametrize("party_lasts", [False, True])
def test_it_is_kept_with_its_state_and_log_and_nobody_is_moved(quick, yard, party_lasts):
    Campaign.objects.filter(pk=yard.campaign.pk).update(party_lasts=party_lasts)
    yard.join("Ann", "Bruna")
    playing, creatures = yard.snapshot.fight_id, yard.campaign.creatures.count()
    table = quick.start(first="Bruna", second_text=BRUTE)
    for number in range(12):  # Its table gets ahead of the campaign's.
        table.gm.talk().press(text=f"Remark {number}")
    table.gm.change("hit-points", "Bog Brute").press(hp="-5")
    table.gm.act("hold")
    log, grips = table.gm.log(), table.grips

    assert quick.send("keep/", name="Bog bout").url == "/admin/"
    assert (yard.snapshot.fight_id, quick_fight_of(quick.owner)) == (playing, None)
    assert yard.campaign.creatures.count() == creatures + 1

    yard.gm.send_everyone("Bog bout")
    assert (yard.gm.log()[: len(log)], yard.grips, yard["Bog Brute"].hp) == (log, grips, 24)
    assert grips
    assert yard.snapshot.campaign_state.seat_of(yard["Bruna"]).name == "Ann"
    if not party_lasts:  # Undo stops at a party's arrival.
        yard.gm.undo()
        assert (yard.grips, yard.names) == ([], ["Bruna", "Bog Brute"])


def test_two_of_one_side_stay_enemies_and_the_party_does_not_grow(quick, yard):
    party = yard.campaign.creatures.filter(playable=True).count()
    quick.start(first="Bruna", second="Pip").gm.act("hold")
    quick.send("keep/", name="Sparring")
    yard.gm.send_everyone("Sparring")
    assert yard["Bruna"].is_enemy_of(yard["Pip"])
    assert yard.campaign.creatures.filter(playable=True).count() == party


def test_as_a_new_campaign_it_outlasts_the_next_quick_fight(quick):
    quick.start(first="Bruna", second="Ogre").gm.act("hold")
    quick.send("keep/", name="Arena", home="")
    quick.start(first="Pip", second="Ogre")
    kept = Table(Campaign.objects.get(name="Arena"))
    assert (kept.grips, kept.snapshot.campaign_state.encounter_name) == (["Bruna held Ogre"], "Arena")


def test_it_needs_a_name_and_a_campaign_of_the_gms_own_in_its_game(quick, open_table):
    assert quick.client.get("/admin/quick/keep/").url == "/admin/"
    quick.start(first="Bruna", second="Ogre")
    assert "required" in quick.errors("keep/", name=" ")
    for home in (open_table("Up the giant").campaign, quick.owner.campaigns.get(game="stormchaser")):
        assert "valid choice" in quick.errors("keep/", name="Bout", home=home.pk)


def test_an_older_tab_does_not_keep_a_fight_that_it_never_showed(quick):
    quick.start(first="Bruna", second="Ogre")
    older_tab = quick.form("keep/")
    quick.start(first="Pip", second="Kraken")
    assert "Another quick fight" in quick.errors("keep/", older_tab, name="Bout")
