from dataclasses import fields as dataclass_fields

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from rules import Size
from rules.d20r import Weapon
from rules.games import games
from tabletop.campaigns.admin.creature_forms import creature_form, weapon_form
from tabletop.campaigns.models import Creature
from tests.support.admin_pages import act, fields, page, picture, refusal, save

pytestmark = pytest.mark.usefixtures("giants")

NET = {
    "weapons__TOTAL_FORMS": 2,
    "weapons__1__name": "net",
    "weapons__1__damage": "1d2",
    "weapons__1__attack": 3,
    "weapons__1__threat": 20,
    "weapons__1__multiplier": 2,
    "weapons__1__tags": ["light"],
}


def named(name):
    return Creature.objects.get(name=name)


@pytest.mark.parametrize("ruleset", games().values(), ids=games())
def test_a_games_form_has_every_number_of_its_sheet(ruleset):
    elsewhere = {"speeds", "weapons", "powers", *["full_attacks"] * (ruleset.key == "stormchaser")}
    for record, form in ((ruleset.sheet, creature_form(ruleset)), (ruleset.weapon, weapon_form(ruleset))):
        assert {each.name for each in dataclass_fields(record)} - form.base_fields.keys() <= elsewhere


def test_a_form_shows_only_its_games_fields(client):
    either = {"bab", "gd", "weapons-0-attack", "unarmed", "armour", "weapons-0-rank"}
    assert either & fields(client, page(named("Pip"))).keys() == {"bab", "gd", "weapons-0-attack"}
    assert either & fields(client, page(named("Vex"))).keys() == {"unarmed", "armour", "weapons-0-rank"}


def test_saving_an_untouched_form_changes_nothing(client):
    for creature in Creature.objects.all():
        before = creature.sheet()
        save(client, page(creature))
        assert named(creature.name).sheet() == before


def test_a_new_creature_needs_only_a_name(client, giants):
    save(client, f"{page(Creature, 'add')}?campaign={giants.pk}", name="Imp")
    assert giants.creatures.get(name="Imp").sheet() == giants.ruleset.sheet()


def test_adding_asks_for_the_campaign_unless_the_list_named_one(client, giants):
    add = page(Creature, "add")
    assert f'href="?campaign={giants.pk}"' in client.get(add).text
    from_list = client.get(add, {"_changelist_filters": f"campaign__id__exact={giants.pk}"})
    assert from_list.url == f"{add}?campaign={giants.pk}"


def test_save_and_add_another_stays_in_the_campaign(client, giants):
    add = f"{page(Creature, 'add')}?campaign={giants.pk}"
    assert save(client, add, name="Imp", _addanother="1").url == add


def test_the_table_hears_once_of_the_whole_sheet(client, giants, announced):
    save(client, page(named("Ogre")), size="huge", strength=30, constitution="", fly=60, space=12.5, **NET)
    ((campaign_id, sheets),) = announced
    ogre = sheets["Ogre"]
    assert campaign_id == giants.pk
    assert (ogre.size, ogre.strength, ogre.constitution, ogre.space) == (Size.HUGE, 30, None, 12.5)
    assert ogre.speeds == {"walk": 30, "fly": 60}
    assert ogre.weapons[1] == Weapon(name="net", damage="1d2", attack=3, tags=frozenset({"light"}))


def test_a_trait_that_the_form_does_not_show_is_kept(client):
    named("Ogre").weapons.update(stats={"damage": "1d4", "tags": ["finesse"]})
    save(client, page(named("Ogre")), weapons__0__tags=["light"])
    assert named("Ogre").sheet().weapons[0].tags == {"finesse", "light"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"strength": 201}, "less than or equal to 200"),
        ({"hp": 0}, "greater than or equal to 1"),
        ({"hp": ""}, "required"),
        ({"space": "nan"}, "Enter a number"),
        ({"walk": -5}, "greater than or equal to 0"),
        ({"size": "vast"}, "valid choice"),
        ({"name": "Og\0re"}, "Null characters"),
        ({"weapons__0__damage": "1d8+"}, "expected a number or dice"),
        ({"weapons__0__id": 10**6}, "weapons have changed since"),
        ({**NET, "weapons__1__name": "club"}, "Two weapons are called “club”"),
        ({"upload": SimpleUploadedFile("a.png", b"<svg/>")}, "not a PNG, JPEG or WebP"),
        ({"upload": SimpleUploadedFile("a.png", b"")}, "empty"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_reason(client, announced, changes, message):
    before = named("Ogre").sheet()
    assert message in refusal(client, page(named("Ogre")), **changes)
    assert (named("Ogre").sheet(), announced) == (before, [])


def test_a_page_that_is_saved_twice_does_not_add_its_weapon_twice(client):
    address = page(named("Ogre"))
    form = fields(client, address) | {name.replace("__", "-"): value for name, value in NET.items()}
    assert client.post(address, form).status_code == 302
    assert client.post(address, form).status_code == 302
    del form["opened"]
    assert "weapons have changed since" in client.post(address, form).text
    assert [each.name for each in named("Ogre").sheet().weapons] == ["club", "net"]


def test_a_weapon_can_take_the_name_of_one_being_deleted(client):
    save(client, page(named("Ogre")), **NET | {"weapons__1__name": "club"}, weapons__0__DELETE="on")
    assert [each.damage for each in named("Ogre").sheet().weapons] == ["1d2"]


def test_derived_numbers_follow_the_form_before_it_is_saved(client, giants):
    def numbers(reply):
        return {score.label: written for written, score in reply.context["numbers"]}

    address, form = f"{page(Creature, 'numbers')}?campaign={giants.pk}", fields(client, page(named("Ogre")))
    assert numbers(client.get(page(named("Ogre"))))["Grapple Defense"] == "15"
    stronger = numbers(client.post(address, form | {"strength": 23}))
    assert (stronger["Grapple Defense"], stronger["Grapple check"], stronger["club attack"]) == ("17", "+7", "+6")
    assert "out of range" in client.post(address, form | {"strength": 999}).text
    assert "out of range" in client.get(address).text
    assert named("Ogre").sheet().strength == 19


def test_unticking_player_character_frees_the_seat(client, giants):
    seat = giants.seats.create(name="Sam")
    giants.creatures.filter(name="Pip").update(seat=seat)
    save(client, page(named("Pip")), hp=40)
    assert named("Pip").seat == seat
    save(client, page(named("Pip")), playable=None)
    assert named("Pip").seat is None


def test_a_duplicate_has_the_sheet_but_its_own_key_and_no_seat(client, giants, announced):
    giants.creatures.filter(name="Pip").update(seat=giants.seats.create(name="Sam"))
    pip = named("Pip")
    assert act(client, "duplicate", pip).url == page(named("Pip (copy)"))
    act(client, "duplicate", pip, named("Ogre"))
    copy = named("Pip (copy 2)")
    assert (copy.sheet(), copy.playable, copy.seat) == (pip.sheet(), True, None)
    assert copy.key != pip.key
    assert len(announced) == 2


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"q": "dagger"}, ["Pip", "Vex"]),
        ({"size": "huge"}, ["Hill giant"]),
        (
            {"size": "medium", "side": "foes"},
            ["Captain", "Guard", "Mastiff", "Sentry", "Skeleton", "Tomb robber"],
        ),
        ({"q": "r", "playable__exact": 0, "size": "large"}, ["Cistern lurker", "Ogre"]),
        ({"campaign__id__exact": "none"}, []),
    ],
)
def test_search_and_filters(client, query, names):
    assert [each.name for each in client.get(page(Creature, "changelist"), query).context["cl"].result_list] == names


@pytest.mark.parametrize("name", ["q", "side", "name", "size", "playable__exact", "campaign__id__exact", "o", "p"])
def test_a_nul_in_a_lists_address_is_no_server_error(client, name):
    assert client.get(page(Creature, "changelist"), {name: "a\0"}).status_code < 500


@pytest.mark.parametrize("query", ["name__regex=(", "stats__contains=1", "id__range=1", f"id__in={10**30}"])
def test_a_list_takes_only_its_own_filters(client, query):
    assert client.get(f"{page(Creature, 'changelist')}?{query}").status_code == 400


def test_saving_a_damaged_sheet_untouched_drops_only_the_damage(client):
    ogre = named("Ogre")
    before, club = ogre.sheet(), ogre.weapons.get()
    Creature.objects.filter(name="Ogre").update(stats=ogre.stats | {"luck": 3})
    ogre.weapons.update(stats=club.stats | {"luck": 3})
    save(client, page(ogre))
    assert named("Ogre").sheet() == before


@pytest.mark.parametrize("stats", [{"size": "vast"}, {"luck": 3}, {"tags": 3}, []])
def test_a_damaged_sheet_can_be_found_and_mended(client, stats):
    Creature.objects.filter(name="Ogre").update(stats=stats)
    ogre = named("Ogre")
    ogre.weapons.update(stats=stats)
    assert "Cannot be read" in client.get(page(Creature, "changelist")).text
    assert "saved sheet cannot be read" in client.get(page(ogre)).text
    assert "will be deleted" in client.get(page(ogre, "delete")).text
    assert act(client, "duplicate", ogre).status_code == 302
    save(client, page(ogre.placements.get().encounter))
    save(client, page(ogre), size="large", weapons__0__damage="1d8")
    assert (named("Ogre").sheet().size, named("Ogre").sheet().weapons[0].damage) == (Size.LARGE, "1d8")


def test_a_picture_is_scaled_down_and_stored_as_webp(client):
    save(client, page(named("Ogre")), upload=picture(size=(1024, 2048)))
    with default_storage.open(named("Ogre").picture.name) as file, Image.open(file) as stored:
        assert (stored.format, stored.size) == ("WEBP", (256, 512))
    reply = client.get(page(named("Ogre"), "picture"))
    assert (reply["Content-Type"], reply.getvalue()[8:12]) == ("image/webp", b"WEBP")


def test_a_picture_file_lasts_while_something_uses_it(client, giants, django_capture_on_commit_callbacks):
    def committed():
        return django_capture_on_commit_callbacks(execute=True)

    save(client, page(named("Ogre")), upload=picture())
    shared = named("Ogre").picture.name
    act(client, "duplicate", named("Ogre"))
    with committed():
        save(client, page(named("Ogre")), upload=picture())
    assert default_storage.exists(shared)
    with committed():
        save(client, page(named("Ogre (copy)")), remove_picture="on")
    assert not default_storage.exists(shared)
    last = named("Ogre").picture.name
    with committed():
        client.post(page(giants, "delete"), {"post": "yes"})
    assert not default_storage.exists(last)


def test_derived_numbers_follow_the_house_rules(client, giants):
    giants.house_rules = ["gentle_shake"]
    giants.save()
    numbers = {score.label: written for written, score in client.get(page(named("Kraken"))).context["numbers"]}
    assert numbers["shake-off DC"] == "16"


@pytest.mark.parametrize(("typed", "side"), [({"playable": "on"}, "party"), ({}, "foes"), ({"side": "owls"}, "owls")])
def test_a_new_creature_joins_the_likely_side(client, giants, typed, side):
    save(client, f"{page(Creature, 'add')}?campaign={giants.pk}", name="Wren", **typed)
    assert named("Wren").side == side


@pytest.mark.parametrize(
    ("name", "typed", "side"),
    [
        ("Ogre", {"playable": "on"}, "party"),
        ("Ogre", {"playable": "on", "side": "foes"}, "foes"),
        ("Pip", {"playable": None}, "foes"),
        ("Pip", {"playable": None, "side": "party"}, "party"),
    ],
)
def test_the_usual_side_follows_the_tick_box_later_too(client, name, typed, side):
    save(client, page(named(name)), **typed)
    save(client, page(named(name)), hp=9)
    assert named(name).side == side


def test_a_side_of_the_gms_own_does_not_follow_the_tick_box(client):
    save(client, page(named("Ogre")), side="owls")
    save(client, page(named("Ogre")), playable="on")
    assert named("Ogre").side == "owls"
