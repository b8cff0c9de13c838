"""A character who joins under fog never lands where it would reveal a room."""

from tabletop.campaigns.signals import editing
from tests.web.characters.pages import make
from tests.web.table.fog.test_fog import WALLS, dig


def set_lasts(table):
    with editing(table.campaign):
        type(table.campaign).objects.filter(pk=table.campaign.pk).update(party_lasts=True)


def test_in_a_closet_it_crowds_in(open_table):
    table = dig(open_table, furnished=False, walls=[[4, 2, 5, 2], [4, 3, 5, 3], [4, 2, 4, 3], *WALLS])
    with editing(table.campaign):
        table.campaign.encounters.get(name="Cellars").placements.filter(creature__name="Pip").delete()
    explored = table.scene.explored
    make(table.join("Wyn"))
    assert table["Wren"].at == table["Bruna"].at
    assert table.scene.explored == explored


def test_one_too_big_for_the_room_is_left_to_the_gm(open_table):
    table = dig(open_table)
    explored = table.scene.explored
    make(table.join("Wyn"), space=25)
    assert "Wren" not in table.names
    assert "The GM will put them on the map" in table.gm.log()[-1]
    assert table.scene.explored == explored


def test_so_is_a_traveller_who_is_too_big(open_table):
    table = dig(open_table)
    set_lasts(table)
    table.gm.send_everyone("The ogre by the wall")
    make(table.join("Wyn"), space=25)
    assert "Wren" in table.names
    table.gm.send_everyone("Cellars")
    assert "Wren" not in table.names
    assert "Waiting off the map: Wren" in table.gm.page().with_id("arrivals")[0].text


def test_a_reset_takes_it_to_the_spot_where_the_party_arrived(open_table):
    table = dig(open_table)
    gm, campaign = table.gm, table.campaign
    set_lasts(table)
    table.join("Ann", "Bruna")
    with editing(campaign):
        campaign.encounters.create(name="Below", map=campaign.maps.get(name="Cellars"), fog=True)
    gm.send_everyone("Below")
    gm.client.post(f"{table.base}arrive/", {"to": "1,1"})
    gm.place("Bruna", "11,3")
    gm.place("Pip", "11,2")
    make(table.join("Wyn"))
    assert table["Wren"].at[0] >= 10
    gm.tool("reset").press()
    assert table["Wren"].at[0] < 5


def test_so_it_does_if_it_came_during_a_question(open_table):
    table = dig(open_table)
    gm, ann = table.gm, table.join("Ann", "Bruna")
    ann.set_habits("Bruna", own_dice=True)
    gm.place("Bruna", "11,4")
    gm.place("Pip", "10,4")
    gm.tool("start-combat").press()
    make(table.join("Wyn"))
    ann.choice("roll").press()
    gm.tool("reset").press()
    assert table["Wren"].at[0] < 5
