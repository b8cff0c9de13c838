"""Names that look alike, look blank, or are written from right to left."""

import json

import pytest
from django.urls import reverse

from tabletop.campaigns.importing import creatures
from tabletop.campaigns.models import GM
from tabletop.importers.creatures.stated import StatedCreature
from tests.support.admin_pages import act, fields, page, refusal, save
from tests.web.campaigns.test_admin_creatures import NET

PASSWORD = "half nelson, full moon"
BLANK = "\u200f\u200b \u3164"
HEBREW = "\u05e2\u05d5\u05d2"


@pytest.mark.parametrize("name", ["Admin", "admin\u3164", "\uff41dmin"])
def test_a_gm_cannot_look_like_another(admin_client, giants, name):
    assert "already exists" in refusal(admin_client, page(GM, "add"), username=name, new_password=PASSWORD)
    assert "already exists" in refusal(admin_client, page(GM.objects.get(username="gm")), username=name)


def test_gms_who_already_look_alike_can_be_edited(admin_client):
    save(admin_client, page(GM.objects.create(username="ADMIN", is_staff=True)), is_active=None)


def test_a_name_of_invisible_marks_is_blank(client, giants, admin_client):
    ogre, match = giants.creatures.get(name="Ogre"), giants.encounters.first()
    for thing in (giants, ogre, match, match.map):
        assert "required" in refusal(client, page(thing), name=BLANK)
    assert "required" in refusal(client, page(ogre), weapons__0__name=BLANK)
    assert "required" in refusal(admin_client, page(GM, "add"), username="\u3164", new_password=PASSWORD)
    token = json.loads(fields(client, page(match))["tokens"])[0]
    save(client, page(match), tokens=json.dumps([token | {"name": BLANK}]))
    save(client, page(ogre), side=BLANK)
    assert (match.placements.get().name, giants.creatures.get(name="Ogre").side) == ("", "foes")


def test_look_alike_weapons_sides_and_creatures_are_the_same(client, giants):
    ogre = giants.creatures.get(name="Ogre")
    assert "Two weapons" in refusal(client, page(ogre), **NET | {"weapons__1__name": "club\u200b"})
    save(client, page(ogre), side="party\u200e")
    assert giants.creatures.get(name="Ogre").side == "party"
    assert creatures.save(giants, [StatedCreature(name="Og\u200bre")], existing=creatures.Existing.SKIP).skipped == 1
    giants.creatures.create(name="Ogre\u200b (copy)")
    act(client, "duplicate", ogre)
    assert giants.creatures.filter(name="Ogre (copy 2)").exists()


def test_a_name_cannot_reorder_the_words_round_it(client, giants):
    ogre, match = giants.creatures.get(name="Ogre"), giants.encounters.first()
    for thing in (giants, ogre, match, match.map):
        save(client, page(thing), name=f"\u2069\u202e{HEBREW}")
    pages = ["/admin/", page(ogre, "delete"), page(match.map, "delete"), page(ogre, "history")]
    for address in [*pages, reverse("import-map", args=[giants.pk])]:
        text = client.get(address).text
        assert HEBREW in text
        assert HEBREW not in text.replace(f"\u2068{HEBREW}\u2069", ""), address
