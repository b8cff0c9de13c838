"""What the GM edits in the admin reaches a running fight, and undo leaves it alone."""

import json

import pytest

from tabletop import limits
from tabletop.campaigns.models import Encounter
from tests.support import admin_pages as admin
from tests.support.people import refusal


@pytest.fixture
def fight(yard):
    """Combat is on, the Ogre has taken 7 damage, and Bruna holds it. One undo takes back only her hold."""
    yard.gm.start_combat("Bruna", "Ogre", "Pip")
    yard.gm.change("hit-points", "Ogre").press(hp="-7")
    yard.gm.act("hold", "Bruna", "Ogre")
    return yard


def now_and_after_undo(table):
    yield
    table.gm.undo()
    yield


def edit(table, thing, **changes):
    admin.save(table.gm.client, admin.page(thing), **changes)


def delete(table, thing):
    return table.gm.client.post(admin.page(thing, "delete"), {"post": "yes"})


def creature(table, name):
    return table.campaign.creatures.get(name=name)


def encounter(table):
    return Encounter.objects.get(fight=table.snapshot.fight_id)


def edit_roster(table, change):
    tokens = json.loads(admin.fields(table.gm.client, admin.page(encounter(table)))["tokens"])
    edit(table, encounter(table), tokens=json.dumps(change(tokens)))


def test_a_sheet(fight):
    edit(fight, creature(fight, "Ogre"), hp=50, weapons__0__name="tree")
    assert fight.grips == ["Bruna held Ogre"]
    for _ in now_and_after_undo(fight):
        assert "43 of 50" in fight.gm.sheet("Ogre").text
        assert [each.name for each in fight["Ogre"].wielded] == ["tree"]


def test_a_name_keeps_its_number_and_spares_one_given_at_the_table(fight):
    fight.gm.add("Ogre", count=2, to="9,7")
    fight.gm.change("rename", "Ogre 3").press(name="Grum")
    fight.gm.skip_turn()
    edit(fight, creature(fight, "Ogre"), name="Troll")
    for _ in now_and_after_undo(fight):
        assert fight.tv().tokens().keys() == {"Bruna", "Pip", "Troll", "Troll 2", "Grum"}


def test_a_house_rule(fight):
    fight.gm.tool("end-combat").press()
    fight.gm.grip("Bruna", "grappled", "Ogre")
    fight.gm.act("drop-prone", "Pip")
    edit(fight, fight.campaign, house_rules=["pin_before_damage"])
    for _ in now_and_after_undo(fight):
        assert "By the house rule, Bruna must pin Ogre first." in fight.gm.action_pane("Bruna", "Ogre").text


def test_a_new_wall_breaks_a_grip_and_is_drawn(fight):
    fight.gm.skip_turn()
    drawing = {"walls": [[6, 0, 6, 12]], "doors": [], "windows": [], "difficult": [], "picture_box": None}
    edit(fight, encounter(fight).map, drawing=json.dumps(drawing))
    for _ in now_and_after_undo(fight):
        assert fight.grips == []
        assert "Bruna loses the grip" in fight.gm.log()[-1]
        assert "M600 0L600 1200" in fight.tv().get("walls.svg").text


def test_a_smaller_map_draws_everyone_in(fight):
    blank = {"walls": [], "doors": [], "windows": [], "difficult": [], "picture_box": None}
    edit(fight, encounter(fight).map, columns=6, rows=6, drawing=json.dumps(blank))
    for _ in now_and_after_undo(fight):
        squares = [square for each in fight.scene for square in each.space.squares()]
        assert max(map(max, squares)) <= 5
        assert len(set(squares)) == 6


def test_another_map(fight):
    edit(fight, encounter(fight), map=fight.campaign.maps.get(name="Foundering ship").pk)
    for _ in now_and_after_undo(fight):
        assert fight.scene.terrain.doors == ((3, 9, 4, 9),)


def test_the_roster(fight):
    ash = {"creature": creature(fight, "Ash").pk, "x": 2, "y": 4}
    edit_roster(fight, lambda tokens: [tokens[0] | {"x": 9, "y": 9}, tokens[2], ash])
    for _ in now_and_after_undo(fight):
        assert fight.names == ["Bruna", "Ogre", "Ash"]
        assert (fight["Bruna"].at, len(fight.scene.combat.order)) == ((5, 4), 3)


def test_starting_places_follow_the_roster_until_something_happens(yard):
    edit_roster(yard, lambda tokens: [tokens[0] | {"x": 9, "y": 9}, *tokens[1:]])
    assert yard["Bruna"].at == (9, 9)


def test_a_token_removed_in_play_is_not_put_back_by_an_edit(fight):
    fight.gm.change("remove", "Pip").press()
    edit(fight, creature(fight, "Pip"), hp=50)
    assert "Pip" not in fight.names
    fight.gm.undo()
    assert fight["Pip"].hp == 50


def test_a_token_added_to_the_roster_is_named_apart_from_those_in_play(fight):
    fight.gm.add("Ogre", to="9,7")
    edit_roster(fight, lambda tokens: [*tokens, {"creature": creature(fight, "Ogre").pk, "x": 2, "y": 4}])
    assert fight.names[2:] == ["Ogre", "Ogre 2", "Ogre 3"]


def test_the_roster_does_not_overfill_a_table(fight, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS", 5)
    fight.gm.add("Ogre", to="9,7")
    edit_roster(fight, lambda tokens: [*tokens, *[{"creature": creature(fight, "Ash").pk, "x": 2, "y": 4}] * 2])
    assert fight.names[3:] == ["Ogre 2", "Ash"]


def test_a_deleted_creature_leaves_and_passes_its_turn(fight):
    delete(fight, creature(fight, "Bruna"))
    for _ in now_and_after_undo(fight):
        assert (fight.names, fight.grips, fight.active) == (["Pip", "Ogre"], [], "Ogre")
        assert "Bruna leaves the table" in fight.tv().log()[-1]


def test_a_character_taken_back_is_the_gms_again(fight, ann):
    stale = ann.button("release", "Bruna", "Ogre")
    assert "42 of 42" in ann.source()
    edit(fight, creature(fight, "Bruna"), playable=None)
    assert refusal(stale.send(), 403) == "You can act only for your own creatures."
    assert "42 of 42" not in ann.source()


def test_a_map_in_use_cannot_be_deleted(fight):
    delete(fight, encounter(fight).map)
    assert (fight.grips, fight.scene.terrain.columns) == (["Bruna held Ogre"], 14)


def test_deleting_the_encounter_takes_everyone_to_another(fight, ann, connect):
    socket = connect(ann)
    socket.frames()
    delete(fight, encounter(fight))
    assert ("Hill giant" in ann.tokens(), ann.log()) == (True, [])
    assert "data-restart" in socket.frames()[-1]


def test_deleting_the_last_encounter_clears_every_screen(raid, connect):
    ann = raid.join("Ann", "Vex")
    ann.act("drop-prone")
    socket, stale = connect(ann), ann.button("stand")
    socket.frames()
    delete(raid, encounter(raid))
    assert (ann.tokens(), ann.log()) == ({}, [])
    assert refusal(stale.send()) == "This campaign has no encounter yet."
    assert {raid.gm.get(path).status_code for path in ("", "sheet/", "tools/", "log.md", "walls.svg")} == {200}
    assert "data-restart" in socket.frames()[-1]


def test_an_edit_made_while_everyone_was_away_is_there_on_their_return(fight):
    fight.gm.send_everyone("Up the giant")
    edit(fight, creature(fight, "Ogre"), hp=50)
    fight.gm.send_everyone("The ogre by the wall")
    assert fight["Ogre"].hp == 43


def test_an_edit_is_pushed(fight, ann, connect):
    socket = connect(ann)
    socket.frames()
    edit(fight, creature(fight, "Ogre"), name="Troll")
    assert 'data-token="Troll"' in "".join(socket.frames())
