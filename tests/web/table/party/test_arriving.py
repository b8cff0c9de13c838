"""Where characters arrive when an encounter does not place them."""

import pytest

from tabletop.campaigns.signals import editing
from tests.support.people import refusal

WALL = [[6, 0, 6, 8]]


def pick_spot(dungeon, to):
    return dungeon.gm.form(dungeon.gm.page(), "arrive/").send(to=to)


def send(dungeon, encounter, to):
    return dungeon.gm.tool("send-everyone", encounter=str(encounter.pk)).forge(to=to)


def places(dungeon):
    return {each.at for each in dungeon.scene if each.playable}


@pytest.mark.parametrize("fog", [False, True])
def test_with_no_spot_they_join_whoever_is_placed(dungeon, fog):
    dungeon.room("Lair", walls=WALL, fog=fog, Bruna=(6, 0))
    dungeon.hurt("Pip", 2)
    dungeon.gm.send_everyone("Lair")
    assert dungeon["Pip"].at in {(7, 0), (6, 1)}
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 2}
    assert "Just arrived: Pip" in dungeon.notice(dungeon.gm)
    pick_spot(dungeon, "2,2")
    assert (places(dungeon), dungeon.notice(dungeon.gm)) == ({(6, 0), (2, 2)}, "")


def test_a_full_room_is_crowded_and_nobody_is_put_through_its_wall(dungeon):
    send(dungeon, dungeon.room("Cupboard", walls=[[1, 0, 1, 1], [0, 1, 1, 1]], fog=True), "0,0")
    assert (places(dungeon), len(dungeon.names)) == ({(0, 0)}, 2)


@pytest.mark.parametrize("under_way", [False, True])
def test_under_fog_they_wait_for_the_gms_tap(dungeon, under_way):
    ann, bo = dungeon.join("Ann", "Bruna"), dungeon.join("Bo")
    dungeon.room("Crypt", walls=WALL, fog=True, Ogre=(8, 4))
    dungeon.hurt("Bruna", 5)
    dungeon.gm.send_everyone("Crypt")
    if under_way:
        dungeon.hurt("Ogre", 1)
    assert (dungeon.names, ann.tokens()) == (["Ogre"], {})
    assert "Waiting off the map: Bruna and Pip" in dungeon.notice(dungeon.gm)
    assert (dungeon.notice(ann), dungeon.notice(bo)) == (
        "Bruna will be on the map once the GM picks where the party arrives.",
        "",
    )
    assert refusal(pick_spot(dungeon, "12,0")) == "That is off the map."
    pick_spot(dungeon, "5,4")
    assert all(x < 6 for x, _ in places(dungeon))
    assert (dungeon.wounds(), set(ann.tokens())) == ({"Bruna": 5, "Pip": 0}, {"Bruna", "Pip"})
    assert dungeon.notice(dungeon.gm) == dungeon.notice(ann) == ""
    dungeon.gm.form(dungeon.gm.page("tools/"), "arrive/").press(to="0,0")
    assert dungeon["Bruna"].at == (0, 0)


def test_those_who_wait_go_on_with_everyone(dungeon):
    dungeon.room("Crypt", fog=True)
    dungeon.room("Field")
    dungeon.hurt("Bruna", 5)
    dungeon.gm.send_everyone("Crypt")
    dungeon.gm.send_everyone("Field")
    assert dungeon.wounds() == {"Bruna": 5, "Pip": 0}


def test_an_arrival_joins_a_running_combat(dungeon):
    dungeon.gm.start_combat("Ogre")
    dungeon.gm.send_everyone("Hall")
    dungeon.gm.add("Ash", to="4,4")
    dungeon.gm.send_everyone(dungeon.YARD)
    assert dungeon.id("Ash") in [slot.creature for slot in dungeon.scene.combat.order]
    assert dungeon.active == "Ogre"
    dungeon.gm.undo()
    assert "Waiting off the map: Ash" in dungeon.notice(dungeon.gm)
    pick_spot(dungeon, "2,2")
    assert dungeon["Ash"].at == (2, 2)


def test_a_newcomer_waits_for_an_open_question(dungeon):
    dungeon.gm.set_habits("Bruna", own_dice=True)
    dungeon.gm.act("hold", "Bruna", "Ogre")
    dungeon.gm.send_everyone("Hall")
    dungeon.gm.add("Ash", to="4,4")
    dungeon.gm.send_everyone(dungeon.YARD)
    assert "waiting for an answer" in refusal(pick_spot(dungeon, "2,2"))
    dungeon.gm.undo()
    pick_spot(dungeon, "2,2")
    assert dungeon["Ash"].at == (2, 2)


def test_arrivals_outlast_edits_and_a_reset(dungeon):
    lair = dungeon.room("Lair", Ogre=(8, 4))
    send(dungeon, lair, "2,2")
    arrived = {each.id: each.at for each in dungeon.scene}
    dungeon.join("Ann", "Bruna")
    dungeon.gm.place("Pip", "5,5")
    assert "Nobody is arriving" in refusal(dungeon.gm.client.post(f"{dungeon.base}arrive/", {"to": "1,1"}))
    dungeon.gm.tool("reset").press()
    assert {each.id: each.at for each in dungeon.scene} == arrived
    with editing(dungeon.campaign):
        lair.placements.create(creature=dungeon.campaign.creatures.get(name="Pip"))
    assert sorted(dungeon.names) == ["Bruna", "Ogre", "Pip"]


def test_a_spot_off_the_map_sends_nobody(dungeon):
    assert refusal(send(dungeon, dungeon.room("Lair"), "40,2")) == "That is off the map."
    assert dungeon.snapshot.campaign_state.encounter_name == dungeon.YARD


def test_a_gm_who_only_looks_at_another_encounter_takes_nobody_there(dungeon):
    dungeon.gm.client.get(dungeon.room("Lair", Ogre=(8, 4)).get_absolute_url())
    assert dungeon.names == ["Ogre"]
