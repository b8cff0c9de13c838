"""Players' characters who have never been in a scene."""

import pytest

from tabletop.campaigns.signals import editing
from tests.support.markup import parse
from tests.web.characters.pages import make
from tests.web.table.party.test_arriving import pick_spot, places


@pytest.fixture
def new(dungeon):
    """A campaign with creatures, and no encounter."""
    with editing(dungeon.campaign):
        dungeon.campaign.encounters.all().delete()
    return dungeon


def crypt(dungeon, *, fog=True):
    return dungeon.room("Crypt", fog=fog, Ogre=(8, 4))


@pytest.mark.parametrize("comes", ["first", "later", "once play has begun"])
@pytest.mark.parametrize("brought", [False, True])
def test_under_fog_it_waits_for_the_spot_and_outlasts_a_reset(new, comes, brought):
    name = "Wren" if brought else "Bruna"
    if comes != "first":
        crypt(new)
    if comes == "once play has begun":
        new.hurt("Ogre", 1)
    ann = new.join("Ann", None if brought else name)
    if brought:
        make(ann)
    if comes == "first":
        crypt(new)
    assert f"Waiting off the map: {name}" in new.notice(new.gm)
    assert "will be on the map" in new.notice(ann)
    pick_spot(new, "2,2")
    new.hurt(name, 3)
    new.gm.tool("reset").press()
    assert (new.wounds(), places(new), new.notice(new.gm)) == ({name: 0}, {(2, 2)}, "")


def test_with_no_fog_it_stands_in_the_middle(new):
    new.join("Ann", "Bruna")
    crypt(new, fog=False)
    assert (places(new), "Just arrived: Bruna" in new.notice(new.gm)) == ({(6, 4)}, True)


def test_one_who_waits_goes_on_to_the_next_encounter(new):
    crypt(new)
    new.join("Ann", "Bruna")
    new.room("Field")
    new.gm.send_everyone("Field")
    assert new.names == ["Bruna"]


@pytest.mark.parametrize("fog", [False, True])
def test_a_reset_keeps_one_who_was_added_by_hand(new, fog):
    crypt(new, fog=fog)
    new.gm.add("Bruna", to="2,2")
    new.gm.tool("reset").press()
    if fog:
        pick_spot(new, "2,2")
    assert new.wounds() == {"Bruna": 0}


def test_one_whom_the_gm_removed_stays_out(dungeon):
    dungeon.join("Ann", "Bruna")
    dungeon.gm.change("remove", "Bruna").press()
    dungeon.join("Bo")
    assert dungeon.notice(dungeon.gm) == ""
    dungeon.room("Field")
    dungeon.gm.send_everyone("Field")
    assert dungeon.names == ["Pip"]


def test_where_no_party_lasts_the_gm_is_told_and_can_place_them(new):
    new.set_lasts(False)
    ann = new.join("Ann", "Bruna")
    assert new.notice(new.gm) == ""
    crypt(new, fog=False)
    assert (new.names, new.notice(ann)) == (["Ogre"], "")
    assert "Waiting off the map: Bruna" in new.notice(new.gm)
    pick_spot(new, "2,2")
    new.join("Bo", "Pip")
    assert (places(new), new.notice(new.gm)) == ({(2, 2)}, "")
    new.gm.form(new.gm.page("tools/"), "arrive/").press(to="4,4")
    assert new["Pip"].at == (4, 4)
    new.gm.undo()
    assert "Pip" not in new.names


def test_with_no_characters_the_invitation_suggests_bringing_one(new):
    with editing(new.campaign):
        new.campaign.creatures.filter(playable=True).delete()
    reply = new.tv().client.get(new.campaign.invitation_path)
    assert "has no characters yet" in reply.text
    assert [each["value"] for each in parse(reply.text).all("input", having="checked")] == ["+own"]


def test_with_no_encounter_the_gm_is_led_to_a_new_one(new):
    [link] = [each["href"] for each in new.gm.page("actions/").all("a") if each.text == "Prepare one"]
    assert link.endswith(f"/encounter/add/?campaign={new.campaign.pk}")
    assert new.gm.client.get(link).status_code == 200
