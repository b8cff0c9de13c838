"""A creature's abilities on its page: typed in, left out by an older program, and changed in another tab."""

import re

import pytest
from django.contrib.admin.models import LogEntry

from rules import Size, abilities
from rules.abilities import Constrict, ExtraDamage, Grab, Save, Swallow, Swing
from rules.abilities.powers import MOST_POWERS
from tabletop.campaigns.models import Creature, Power
from tests.released.facts import FOLDER
from tests.support.admin_pages import act, fields, fields_in, notes, page, refusal, save, save_again, send
from tests.support.markup import parse
from tests.web.campaigns.test_admin_creatures import NET, named

pytestmark = [pytest.mark.usefixtures("giants"), pytest.mark.slow]

ROAR = {"powers__TOTAL_FORMS": 1, "powers__0__name": "Roar"}


def sheet(name):
    return named(name).sheet()


def swings(name):
    return [swing.weapon for attack in sheet(name).full_attacks for swing in attack]


def keep(name, *powers):
    """As the table does."""
    Power.objects.bulk_create(Power.of(named(name), abilities.Power(name=each, damage="1d6")) for each in powers)


def as_released(client, name):
    """The page's form, with only the fields that the first release had."""
    released = set(re.findall(r"creature/\{id\}/change/ POST.* takes (\w+)", (FOLDER / "1.txt").read_text("utf-8")))
    form = fields(client, page(named(name)))
    return {
        key: value
        for key, value in form.items()
        if re.sub(r"^weapons-\d+-", "", key) in released or re.fullmatch(r"weapons-\w+_FORMS", key)
    }


def test_every_ability_can_be_typed_in(client):
    save(
        client,
        page(named("Ogre")),
        **NET | ROAR,
        will=3,
        fortitude="",
        heal="",
        extra_damage="Rage 2\r\nSmite 1d8",
        weapons__1__reach=0,
        weapons__1__extra_dice="1d6",
        weapons__1__grab="small",
        weapons__1__grab_holds=2,
        weapons__1__grab_escape_dc=13,
        weapons__1__grab_restrains="on",
        full_attacks="Club +6/+1\r\n2 nets",
        constrict="1d4",
        constrict_each_turn="on",
        swallow="usual",
        swallow_damage="2d6",
        swallow_cut_out=9,
        swallow_defence=0,
        powers__0__shape="cone",
        powers__0__length=15,
        powers__0__test="will",
        powers__0__dc=12,
    )
    ogre = sheet("Ogre")
    net = ogre.weapon("net")
    assert (ogre.will, ogre.fortitude, ogre.heal, net.reach, net.extra_dice) == (3, None, 0, 0, "1d6")
    assert net.grab == Grab(largest=Size.SMALL, holds=2, escape_dc=13, restrains=True)
    assert ogre.full_attacks == (
        (Swing(weapon="club", bonus=6), Swing(weapon="club", bonus=1)),
        (Swing(weapon="net"), Swing(weapon="net")),
    )
    assert ogre.extra_damage == (ExtraDamage(name="Rage", damage="2"), ExtraDamage(name="Smite", damage="1d8"))
    assert ogre.constrict == Constrict(damage="1d4", each_turn=True)
    assert ogre.swallow == Swallow(damage="2d6", cut_out=9, defence=0)
    assert ogre.powers == (abilities.Power(name="Roar", shape="cone", length=15, test=Save(save="will", dc=12)),)
    assert "Added power “Roar”" in LogEntry.objects.latest("pk").get_change_message()
    save(client, page(named("Ogre")))
    assert sheet("Ogre") == ogre
    assert LogEntry.objects.latest("pk").get_change_message() == "No fields changed."


def test_every_ability_can_be_taken_away(client):
    blanks = ["full_attacks", "constrict", "weapons-0-grab", "weapons-0-grab_holds"]
    blanks += [f"swallow{rest}" for rest in ("", "_damage", "_cut_out", "_defence")]
    save(client, page(named("Kraken")), **dict.fromkeys(blanks, ""))
    kraken = sheet("Kraken")
    assert (kraken.full_attacks, kraken.constrict, kraken.swallow, kraken.weapons[0].grab) == ((), None, None, None)
    save(client, page(named("Ash")), powers__1__DELETE="on")
    assert [each.name for each in sheet("Ash").powers] == ["Mend wounds", "Hunter's blessing"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"full_attacks": "2 claws"}, "“2 claws” is not one of its weapons"),
        ({"full_attacks": "club", "weapons__0__DELETE": "on"}, "“club” is not one of its weapons"),
        ({"extra_damage": "Rage"}, "a name and then dice"),
        ({"constrict_each_turn": "on"}, "Give the damage"),
        ({"swallow_damage": "1d6"}, "This is for swallowing"),
        ({"weapons__0__grab_restrains": "on"}, "This is for a grab"),
        ({"weapons__0__extra_dice": "fire"}, "Cannot read"),
        ({**ROAR, "powers__0__dc": 12}, "This is for a save"),
        ({**ROAR, "powers__TOTAL_FORMS": 2, "powers__1__name": "ROAR"}, "Two powers are called"),
    ],
)
def test_a_bad_ability_is_refused_with_its_reason(client, changes, message):
    before = sheet("Ogre")
    assert message in refusal(client, page(named("Ogre")), **changes)
    assert sheet("Ogre") == before


def test_the_limit_on_powers_counts_those_kept_from_the_table(client):
    keep("Ogre", *map(str, range(MOST_POWERS - 1)))
    opened = fields(client, page(named("Ogre")))
    keep("Ogre", "last")
    added = {"powers-TOTAL_FORMS": MOST_POWERS, f"powers-{MOST_POWERS - 1}-name": "Roar"}
    assert "60 powers at most" in send(client, page(named("Ogre")), opened, **added).text
    assert len(sheet("Ogre").powers) == MOST_POWERS


@pytest.mark.parametrize(
    ("changes", "weapons"),
    [
        ({"weapons__0__name": "arm, long"}, ["arm, long", "arm, long", "beak"]),
        ({"weapons__0__name": "beak", "weapons__1__name": "tentacle"}, ["beak", "beak", "tentacle"]),
        ({"weapons__0__name": "arm", "full_attacks": "tentacle and arm"}, ["arm", "arm"]),
        ({"weapons__0__DELETE": "on"}, ["beak"]),
    ],
)
def test_a_full_attack_follows_its_weapons(client, changes, weapons):
    save(client, page(named("Kraken")), **changes)
    assert swings("Kraken") == weapons


def test_stormchaser_has_no_full_attacks(client):
    assert {"full_attacks", "constrict", "medicine", "powers-0-rank"} - fields(client, page(named("Vex"))).keys() == {
        "full_attacks"
    }


def test_what_is_empty_is_folded(client):
    def unfolded(reply):
        return [each.all("summary")[0].text for each in parse(reply.text).all("details", having="open")]

    assert unfolded(client.get(page(named("Ogre")))) == []
    assert len(unfolded(client.get(page(named("Kraken"))))) == 3
    form = fields(client, page(named("Ogre")))
    assert unfolded(send(client, page(named("Ogre")), form, constrict="x")) == ["Constrict and swallow"]


def test_a_power_is_not_taken_for_a_weapon_among_the_numbers(client):
    vex = named("Vex")
    form = fields(client, page(vex)) | {"powers-0-damage": "1d6", "powers-0-rank": 2, "constrict": "1d"}
    labels = client.post(f"{page(Creature, 'numbers')}?campaign={vex.campaign_id}", form).text.lower()
    assert "dagger" in labels
    assert "pepper" not in labels


@pytest.mark.parametrize("name", ["Kraken", "Ash", "Pip", "Tor", "Captain"])
def test_a_post_for_the_release_keeps_what_it_does_not_mention(client, name):
    before = sheet(name)
    reply = send(client, page(named(name)), as_released(client, name), hp=99, weapons__0__damage="3d4")
    assert reply.status_code == 302
    assert (sheet(name).hp, sheet(name).weapons[0].damage) == (99, "3d4")
    save(client, page(named(name)), hp=before.hp, weapons__0__damage=before.weapons[0].damage)
    assert sheet(name) == before


@pytest.mark.parametrize("name", ["Kraken", "Ash"])
def test_such_a_post_keeps_it_after_a_refusal_too(client, name):
    before = sheet(name)
    reply = send(client, page(named(name)), as_released(client, name), hp=0)
    assert save_again(client, reply, hp=before.hp).status_code == 302
    assert sheet(name) == before


def test_such_a_post_does_not_clash_with_an_ability_that_has_changed(client):
    form = as_released(client, "Kraken") | {"opened": fields(client, page(named("Kraken")))["opened"]}
    save(client, page(named("Kraken")), constrict="9", weapons__0__grab_holds=3)
    assert send(client, page(named("Kraken")), form, hp=99).status_code == 302
    assert (sheet("Kraken").constrict.damage, sheet("Kraken").weapons[0].grab.holds) == ("9", 3)


def test_an_older_page_keeps_a_power_from_the_table(client):
    opened = fields(client, page(named("Ogre")))
    keep("Ogre", "Belch")
    reply = send(client, page(named("Ogre")), opened, **ROAR)
    assert [(each.name, each.damage) for each in sheet("Ogre").powers] == [("Belch", "1d6"), ("Roar", "")]
    assert "The power “Belch” was added." in client.get(reply.url).text


def test_a_post_that_cannot_be_merged_is_told_of_a_new_power(client):
    opened = fields(client, page(named("Ogre")))
    keep("Ogre", "Belch")
    assert "powers have changed since" in send(client, page(named("Ogre")), opened, opened=None).text


def test_two_tabs_merge_their_abilities(client):
    opened = fields(client, page(named("Ash")))
    save(client, page(named("Ash")), powers__1__dc=16, powers__1__half=None, weapons__0__name="bow", constrict="2")
    reply = send(client, page(named("Ash")), opened, powers__1__damage="5d6", constrict="3")
    assert "Constrict went from blank to “2”. Saving makes it “3”." in notes(reply)
    assert fields_in(reply)["full_attacks"] == "bow +6/+6"
    assert save_again(client, reply).status_code == 302
    fire = sheet("Ash").powers[1]
    assert (fire.damage, fire.test, swings("Ash")) == ("5d6", Save(save="reflex", dc=16), ["bow", "bow"])


def test_powers_are_searched_and_duplicated(client):
    found = client.get(page(Creature, "changelist"), {"q": "wildfire"}).context["cl"].result_list
    assert [each.name for each in found] == ["Ash"]
    act(client, "duplicate", named("Ash"))
    assert sheet("Ash (copy)") == sheet("Ash")


@pytest.mark.parametrize(
    "damage", [{"luck": 3}, {"cost": "a week"}, {"condition": "sad"}, {"test": {"kind": "save", "save": "luck"}}]
)
def test_saving_mends_a_damaged_power(client, damage):
    before, row = sheet("Ash"), named("Ash").powers.first()
    Power.objects.filter(pk=row.pk).update(stats=row.stats | damage)
    assert "saved sheet cannot be read" in client.get(page(named("Ash"))).text
    save(client, page(named("Ash")))
    assert sheet("Ash") == before
