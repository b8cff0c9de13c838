"""Several GMs on one server."""

import json

import pytest
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType

from tabletop.campaigns.models import GM, Campaign, Creature, Encounter, Map
from tabletop.campaigns.samples import add_samples
from tests.support.admin_pages import act, fields, page, picture, refusal, save, submit

MODELS = (Campaign, Creature, Map, Encounter)
PASSWORD = "half nelson, full moon"


@pytest.fixture
def theirs(client, giants, admin_user):
    """Another GM's things, all called Sekrit. The client is then the server's owner, with campaigns of their own."""
    things = {model: model.objects.filter(campaign=giants).first() for model in MODELS[1:]} | {Campaign: giants}
    for thing in things.values():
        save(client, page(thing), name="Sekrit", side="Sekrit", upload=picture())
    add_samples(admin_user)
    client.logout()
    client.force_login(admin_user)
    return things


def test_no_page_of_mine_names_their_things(client, theirs, admin_user):
    mine = admin_user.campaigns.first()
    addresses = ["/admin/", page(GM(pk=theirs[Campaign].owner_id), "delete"), page(mine.encounters.first())]
    for model in MODELS:
        listing, add = page(model, "changelist"), page(model, "add")
        addresses += [listing, f"{listing}?q=sekri", add, f"{add}?campaign={mine.pk}"]
    addresses.append(f"{page(Creature, 'changelist')}?campaign__id__exact={theirs[Campaign].pk}")
    addresses += [
        f"/admin/autocomplete/?app_label=campaigns&model_name={model}&field_name={field}"
        for model, field in [
            ("encounter", "map"),
            ("placement", "creature"),
            ("placement", "encounter"),
            ("map", "campaign"),
        ]
    ]
    for address in addresses:
        reply = client.get(address)
        assert (reply.status_code, "Sekrit" in reply.text) == (200, False), address


def test_their_addresses_answer_like_unknown_ones(client, theirs):
    for model, thing in theirs.items():
        for name in ("change", "history", "delete"):
            assert client.get(page(thing, name)).url == "/admin/"
            assert client.post(page(thing, name), {"post": "yes", "name": "Mine"}).url == "/admin/"
        act(client, "delete_selected", thing, post="yes")
        assert model.objects.get(pk=thing.pk).name == "Sekrit"
    act(client, "duplicate", theirs[Creature])
    assert Creature.objects.filter(name__contains="Sekrit").count() == 1
    addresses = [page(theirs[Creature], "picture"), page(theirs[Map], "picture"), page(theirs[Map], "drawing")]
    addresses += [f"{page(model, 'add')}?campaign={theirs[Campaign].pk}" for model in MODELS[1:]]
    addresses.append(f"{page(Creature, 'numbers')}?campaign={theirs[Campaign].pk}")
    addresses.append(f"/admin/r/{ContentType.objects.get_for_model(Encounter).pk}/{theirs[Encounter].pk}/")
    assert [address for address in addresses if client.get(address).status_code != 404] == []


def test_my_forms_cannot_take_their_things(client, theirs, admin_user):
    mine = admin_user.campaigns.first()
    encounter, ogre = mine.encounters.first(), mine.creatures.get(name="Ogre")
    assert "valid choice" in refusal(client, page(encounter), map=theirs[Map].pk)
    tokens = json.dumps([{"creature": theirs[Creature].pk, "x": 0, "y": 0}])
    assert "not in this campaign" in refusal(client, page(encounter), tokens=tokens)
    weapon = theirs[Creature].weapons.first()
    submit(client, page(ogre), weapons__0__id=weapon.pk, weapons__0__name="Mine")
    assert theirs[Creature].weapons.first().name == weapon.name


@pytest.mark.parametrize("model", MODELS[1:])
def test_nothing_moves_to_another_campaign(client, giants, model):
    other, thing = Campaign.objects.get(game="stormchaser"), model.objects.filter(campaign=giants).first()
    save(client, f"{page(thing)}?campaign={other.pk}", campaign=other.pk)
    assert model.objects.get(pk=thing.pk).campaign == giants


def test_the_owner_adds_a_gm_in_one_step(admin_client, client):
    save(admin_client, page(GM, "add"), username="robin", new_password=PASSWORD)
    assert client.login(username="robin", password=PASSWORD)
    assert "Giants and grapplers" in client.get("/admin/").text
    assert client.get(page(GM, "changelist")).status_code == 403
    assert client.post(page(GM, "add"), {"username": "eve", "new_password": PASSWORD}).status_code == 403


def test_a_gm_needs_a_new_name_and_a_fair_password(admin_client):
    assert "too short" in refusal(admin_client, page(GM, "add"), username="robin", new_password="abc")
    assert "already exists" in refusal(admin_client, page(GM, "add"), username="admin", new_password=PASSWORD)


def test_a_gm_with_campaigns_is_shut_out_rather_than_deleted(client, giants, admin_client):
    gm = GM.objects.get(username="gm")
    assert "still has campaigns" in admin_client.post(page(gm, "delete"), {"post": "yes"}).text
    save(admin_client, page(gm), is_active=None)
    assert client.get("/admin/").url.startswith("/admin/login/")
    Campaign.objects.update(quick=True)
    assert "with their quick fight" in admin_client.get(page(gm, "delete")).text
    admin_client.post(page(gm, "delete"), {"post": "yes"})
    assert [each.username for each in User.objects.all()] == ["admin"]


def test_the_owner_cannot_lock_themselves_out(admin_client):
    owner = GM.objects.get()
    assert "cannot delete yourself" in admin_client.post(page(owner, "delete"), {"post": "yes"}).text
    assert "is_active" not in fields(admin_client, page(owner))
    save(admin_client, page(owner), new_password=PASSWORD)
    assert admin_client.get("/admin/").status_code == 200


def test_only_staff_get_in(client, giants):
    User.objects.update(is_staff=False)
    for address in (
        "/admin/",
        page(giants),
        page(giants.maps.first(), "drawing"),
        page(giants.maps.first(), "picture"),
    ):
        assert client.get(address).url.startswith("/admin/login/")
