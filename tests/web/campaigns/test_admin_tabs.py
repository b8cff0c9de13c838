"""One page in two tabs: the older never erases the newer in silence, nor loses what was typed."""

import json

import pytest
from django.core.files.storage import default_storage

from tabletop.campaigns.models import GM, Campaign, Creature
from tests.support.admin_pages import fields, fields_in, notes, page, picture, save, save_again, send, submit
from tests.web.campaigns.test_admin_creatures import NET

pytestmark = pytest.mark.slow

PASSWORD = "half nelson, full moon"


@pytest.fixture
def ogre(giants):
    return giants.creatures.get(name="Ogre")


@pytest.fixture
def yard(giants):
    return giants.maps.get(name="Mill yard")


def two_tabs(client, thing, first, second):
    """Both are opened, and then saved in turn. Returns the second's reply."""
    opened = fields(client, page(thing))
    save(client, page(thing), **first)
    reply = send(client, page(thing), opened, **second)
    thing.refresh_from_db()
    return reply


def weapons(creature):
    return [(each.name, each.damage) for each in creature.sheet().weapons]


def test_changes_to_different_fields_are_both_kept(client, ogre):
    reply = two_tabs(client, ogre, {"hp": 70, "playable": "on", "size": "huge", "walk": ""}, {"strength": 25})
    sheet = ogre.sheet()
    assert (sheet.hp, sheet.size.label, sheet.speeds, sheet.strength, ogre.playable) == (70, "Huge", {}, 25, True)
    assert "to 70." in client.get(reply.url).text


def test_a_clash_is_shown_and_one_more_press_saves_it(client, ogre):
    reply = two_tabs(client, ogre, {"strength": 20, "hp": 70}, {"strength": 25, "name": "Troll"})
    assert "Strength went from 19 to 20. Saving makes it 25." in notes(reply)
    assert (ogre.name, ogre.sheet().strength) == ("Ogre", 20)
    assert save_again(client, reply).status_code == 302
    ogre.refresh_from_db()
    assert (ogre.name, ogre.sheet().strength, ogre.sheet().hp) == ("Troll", 25, 70)


def test_the_second_press_is_checked_too(client, ogre):
    reply = two_tabs(client, ogre, {"strength": 20}, {"strength": 25})
    save(client, page(ogre), strength=21)
    assert notes(save_again(client, reply)) == ["Strength went from 20 to 21. Saving makes it 25."]


def test_a_stale_form_with_an_error_loses_neither_change(client, ogre):
    reply = two_tabs(client, ogre, {"hp": 70}, {"strength": 999})
    assert save_again(client, reply, strength=25).status_code == 302
    ogre.refresh_from_db()
    assert (ogre.sheet().hp, ogre.sheet().strength) == (70, 25)


def test_weapons_are_merged(client, ogre):
    sling = NET | {"weapons__1__name": "sling"}
    assert two_tabs(client, ogre, NET | {"weapons__0__damage": "3d6"}, sling).status_code == 302
    assert weapons(ogre) == [("club", "3d6"), ("net", "1d2"), ("sling", "1d2")]


def test_a_deleted_weapon_stays_deleted_unless_it_was_typed_in(client, ogre):
    save(client, page(ogre), **NET)
    assert two_tabs(client, ogre, {"weapons__0__DELETE": "on"}, {"weapons__1__damage": "1d3"}).status_code == 302
    assert weapons(ogre) == [("net", "1d3")]
    reply = two_tabs(client, ogre, {"weapons__0__DELETE": "on"}, {"weapons__0__damage": "1d4"})
    assert notes(reply) == ["The weapon “net” was deleted. Saving adds it again."]
    save_again(client, reply)
    assert weapons(ogre) == [("net", "1d4")]


def test_walls_are_merged_and_shown_first(client, yard):
    drawn = json.loads(fields(client, page(yard))["drawing"])
    first, *rest = drawn["walls"]
    one, other = (
        {"drawing": json.dumps(drawn | {"walls": walls})}
        for walls in ([*rest, [0, 0, 1, 1]], [first, *rest, [2, 2, 3, 3]])
    )
    reply = two_tabs(client, yard, one, other)
    assert notes(reply)[0].startswith("On the map: 1 wall drawn, 1 wall erased.")
    save_again(client, reply)
    yard.refresh_from_db()
    assert yard.walls == [*rest, [0, 0, 1, 1], [2, 2, 3, 3]]


def test_renaming_a_map_keeps_a_newer_wall(client, yard):
    drawn = json.loads(fields(client, page(yard))["drawing"])
    reply = two_tabs(client, yard, {"drawing": json.dumps(drawn | {"walls": [[0, 0, 1, 1]]})}, {"name": "Yard"})
    assert (reply.status_code, yard.name, yard.walls) == (302, "Yard", [[0, 0, 1, 1]])


def test_tokens_are_merged(client, giants, yard):
    match = yard.encounters.get()
    bruna, pip, ogre = json.loads(fields(client, page(match))["tokens"])
    ash = {"creature": giants.creatures.get(name="Ash").pk, "x": 2, "y": 4}
    one, other = [bruna, pip, ogre | {"name": "Grub"}, ash], [bruna, ogre | {"x": 9}]
    reply = two_tabs(client, match, {"tokens": json.dumps(one)}, {"tokens": json.dumps(other)})
    assert notes(reply)[0].startswith("Among the tokens: Grub changed, Ash added.")
    save_again(client, reply)
    assert [(str(each), each.x) for each in match.placements.all()] == [("Bruna", 5), ("Grub", 9), ("Ash", 2)]


def test_saving_twice_adds_a_token_once(client, ogre, yard):
    match = yard.encounters.get()
    tokens = [*json.loads(fields(client, page(match))["tokens"]), {"creature": ogre.pk, "x": 2, "y": 4}]
    typed = {"tokens": json.dumps(tokens), "name": "Two"}
    assert (two_tabs(client, match, typed, typed).status_code, match.placements.count()) == (302, 4)


@pytest.mark.parametrize("junk", ["{", "7", "[[]]", "{}", '[{"key": []}]', '{"walls": [7]}'])
def test_junk_from_a_stale_editor_changes_nothing(client, yard, junk):
    blank = {"walls": [], "doors": [], "windows": [], "difficult": [], "picture_box": None}
    assert two_tabs(client, yard, {"drawing": json.dumps(blank)}, {"drawing": junk}).status_code == 200
    match = yard.encounters.get()
    kept = json.loads(fields(client, page(match))["tokens"])[:1]
    assert two_tabs(client, match, {"tokens": json.dumps(kept)}, {"tokens": junk}).status_code == 200
    assert (yard.walls, match.placements.count()) == ([], 1)


def test_settings_are_merged(client, giants):
    two_tabs(client, giants, {"house_rules": ["gentle_shake"], "typed_dice": None}, {"name": "Ogres"})
    assert (giants.name, giants.house_rules, giants.typed_dice) == ("Ogres", ["gentle_shake"], False)


def test_a_gm_who_was_shut_out_stays_out_and_a_typed_password_is_kept(giants, admin_client):
    gm = GM.objects.get(username="gm")
    reply = two_tabs(admin_client, gm, {"is_active": None, "new_password": PASSWORD[1:]}, {"new_password": PASSWORD})
    assert "Password was changed. Saving changes it again." in notes(reply)
    save_again(admin_client, reply)
    gm.refresh_from_db()
    assert (gm.is_active, gm.check_password(PASSWORD)) == (False, True)


def test_a_picture_waits_with_its_form(client, ogre):
    files = set(default_storage.listdir("tokens")[1])
    reply = two_tabs(client, ogre, {"upload": picture(size=(10, 10))}, {"upload": picture(size=(20, 30))})
    assert notes(reply) == ["Picture was changed. Saving changes it again."]
    assert len(set(default_storage.listdir("tokens")[1]) - files) == 1
    first = ogre.picture.read()
    save_again(client, save_again(client, reply, hp=0), hp=5)
    kept = Creature.objects.get(pk=ogre.pk).picture.read()
    save(client, page(ogre), upload=picture(size=(20, 30)))
    assert first != kept == Creature.objects.get(pk=ogre.pk).picture.read()


def test_a_kept_picture_that_is_not_ours_is_refused(client, ogre):
    reply = submit(client, page(ogre), kept_upload="a.png AAAA:forged")
    assert ("Choose it again" in reply.text, "kept_upload" in fields_in(reply)) == (True, False)


def test_what_play_writes_is_neither_stale_nor_overwritten(client, giants):
    pip, seat = giants.creatures.get(name="Pip"), giants.seats.create(name="Sam")
    forms = {thing: fields(client, page(thing)) for thing in (pip, giants)}
    Creature.objects.filter(pk=pip.pk).update(seat=seat, habits={"own_dice": True})
    Campaign.objects.filter(pk=giants.pk).update(invitation="new", tv_token="newer")
    for thing, form in forms.items():
        assert "meanwhile" not in client.get(send(client, page(thing), form, name="New").url).text
        thing.refresh_from_db()
    assert (pip.name, pip.seat, pip.habits) == ("New", seat, {"own_dice": True})
    assert (giants.name, giants.invitation, giants.tv_token) == ("New", "new", "newer")


def test_a_bare_post_saves_as_it_comes(client, ogre):
    assert two_tabs(client, ogre, {"strength": 20}, {"strength": 25, "opened": None}).status_code == 302
    assert ogre.sheet().strength == 25


def test_a_page_that_cannot_be_checked_asks_first(client, ogre):
    reply = submit(client, page(ogre), opened="junk", strength=25)
    assert "too old" in notes(reply)[0]
    assert save_again(client, reply).status_code == 302
