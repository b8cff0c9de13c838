import re
from dataclasses import replace

import pytest

from rules import Command, Creature, Grip, Scene, Size, odds
from rules.games import games
from rules.movement import occupancy
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.models import Encounter
from tabletop.campaigns.samples import SAMPLES, add_samples
from tests.support.markup import parse

OGRE, GIANT, KRAKEN, RAID = "The ogre by the wall", "Up the giant", "Ride the kraken", "Night raid on the guard post"
MILL = "Under the mill"
BRAWL, CAT, EEL = "Brawl at the mill", "The cat in the fold", "The eel in the wreck"
TOLL, ROOTS, GATE = "Toll at the mill", "Roots in the crypt", "The giant at the gate"


@pytest.fixture(autouse=True)
def _samples(admin_user):
    add_samples(admin_user)


def opening(name, *grips):
    """The encounter's first scene. A token's id is its name, with a + for the second of a kind."""
    encounter, creatures = Encounter.objects.get(name=name), {}
    for token in encounter.placements.all():
        creature = token.creature
        key = creature.name + "+" * (creature.name in creatures)
        at = (token.x, token.y)
        creatures[key] = Creature(
            key, key, creature.sheet(), at, creature.side, playable=creature.playable, concealed=token.concealed
        )
    return Scene(encounter.campaign.ruleset, creatures, encounter.map.terrain(), grips)


def chance(scene, *command, **fields):
    return float(odds(scene, Command(*command, **fields))[-1].chance)


def test_the_gm_lands_on_the_wrestling_match(admin_user):
    latest = admin_user.campaigns.first()
    assert [each.game for each in admin_user.campaigns.all()] == ["d20r", "stormchaser", "srd35", "srd5"]
    assert [each.name for each in latest.encounters.all()] == [OGRE, GIANT, KRAKEN, MILL]
    scene = opening(OGRE)
    assert {each.name: each.size for each in scene if each.playable} == {"Bruna": Size.MEDIUM, "Pip": Size.SMALL}
    assert scene.free_hands(scene["Bruna"]) == 2


def test_the_maps_and_the_big_monsters_have_pictures(admin_user):
    assert all(each.map.picture.size for each in Encounter.objects.all())
    drawn = {each.name for each in admin_user.campaigns.first().creatures.all() if each.picture and each.picture.size}
    assert drawn == {"Ogre", "Hill giant", "Kraken"}


def test_every_token_starts_where_it_could_stop():
    for encounter in Encounter.objects.all():
        scene = opening(encounter.name)
        assert [each.name for each in scene if not occupancy.can_stop(scene, each, each.at)] == [], encounter.name


def test_a_gm_adds_a_missing_sample_once_and_still_lands_where_they_did(admin_user, admin_client):
    def offered():
        return [
            each["value"]
            for form in parse(admin_client.get("/admin/").text).with_id("samples")
            for each in form.all("button")
        ]

    assert offered() == []
    admin_user.campaigns.filter(game__startswith="srd").delete()
    assert offered() == ["srd35", "srd5"]
    assert admin_client.get("/admin/add-sample/?game=srd5").status_code == 405
    for game, told in (("srd5", "is now the last"), ("srd5", "already"), ("chess", "no such sample")):
        assert told in admin_client.post("/admin/add-sample/", {"game": game}, follow=True).text
    assert [each.game for each in admin_user.campaigns.all()] == ["d20r", "stormchaser", "srd5"]
    assert offered() == ["srd35"]


def test_advice_names_house_rules_as_their_boxes_do():
    for sample in SAMPLES[2:]:
        [quoted] = re.findall("“(.*?)”", " ".join(each.advice for each in sample.fights))
        assert any(label.startswith(quoted) for label in games()[sample.game].house_rules.values())


@pytest.mark.parametrize(
    ("name", "grip", "command", "follow"),
    [
        (OGRE, None, ("hold", "Bruna", "Ogre"), None),
        (OGRE, None, ("hold", "Bruna", "Ogre"), "grapple"),
        (OGRE, Grip("Bruna", "Ogre", "grappled"), ("pin", "Bruna", "Ogre"), None),
        (OGRE, Grip("Bruna", "Ogre", "grappled"), ("move", "Bruna", "Ogre"), None),
        (GIANT, Grip("Pip", "Hill giant", "held"), ("climb", "Pip", "Hill giant"), None),
        (GIANT, Grip("Pip", "Hill giant", "aboard"), ("keep-grip", "Pip"), None),
        (GIANT, Grip("Pip", "Hill giant", "aboard"), ("shake", "Hill giant"), None),
        (GIANT, None, ("attack", "Ash", "Hill giant", "longbow"), None),
        (KRAKEN, None, ("hold", "Kraken", "Oswin"), "grapple"),
        (KRAKEN, Grip("Marit", "Kraken", "held"), ("climb", "Marit", "Kraken"), None),
        (KRAKEN, Grip("Jory", "Kraken", "held"), ("climb", "Jory", "Kraken"), None),
        (KRAKEN, Grip("Jory", "Kraken", "aboard"), ("shake", "Kraken"), None),
        (RAID, None, ("hide", "Vex"), None),
        (RAID, None, ("hide", "Tor"), None),
        (BRAWL, Grip("Hedda", "Foreman", "grappled"), ("pin", "Hedda", "Foreman"), None),
        (BRAWL, None, ("trip", "Corvin", "Carter", "flail"), None),
        (TOLL, None, ("grapple", "Dagna", "Toll keeper"), None),
        (TOLL, None, ("shove", "Dagna", "Toll keeper"), "prone"),
    ],
)
def test_showpiece_moves_usually_work(name, grip, command, follow):
    assert 0.55 <= chance(opening(name, *filter(None, [grip])), *command, follow=follow) <= 0.85


@pytest.mark.parametrize("follow", ["gag", "choke"])
def test_vex_usually_silences_the_guard_from_hiding(follow):
    scene = opening(RAID)
    scene = scene.with_creatures(replace(scene["Vex"], hidden_from=frozenset(scene.creatures)))
    assert 0.55 <= chance(scene, "stealth-grapple", "Vex", "Guard", follow=follow) <= 0.85


@pytest.mark.parametrize(
    ("name", "foe", "victim", "weapon"),
    [
        (OGRE, "Ogre", "Bruna", "club"),
        (GIANT, "Hill giant", "Pip", "fence post"),
        (KRAKEN, "Kraken", "Marit", "tentacle"),
        (RAID, "Guard", "Vex", "spear"),
        (BRAWL, "Foreman", "Hedda", "pick handle"),
        (CAT, "Crag cat", "Corvin", "bite"),
        (EEL, "Wreck eel", "Hedda", "bite"),
        (TOLL, "Toll keeper", "Dagna", "iron staff"),
        (GATE, "Gate giant", "Fen", "gate bar"),
    ],
)
def test_foes_still_threaten(name, foe, victim, weapon):
    assert odds(opening(name), Command("attack", foe, victim, weapon))[0].chance >= 0.4


def test_the_samples_have_their_games_usual_house_rules(admin_user):
    for campaign in admin_user.campaigns.all():
        assert set(campaign.house_rules) == campaign.ruleset.usual_house_rules != set()


def test_the_party_lasts_and_every_creature_has_a_kind(admin_user):
    for campaign in admin_user.campaigns.all():
        assert campaign.party_lasts
        assert set(campaign.creatures.values_list("kind", flat=True)) <= set(Kind)


def test_only_the_dungeons_have_fog_and_no_foe_there_starts_in_sight():
    assert [each.name for each in Encounter.objects.filter(fog=True)] == [MILL, ROOTS]
    scene = opening(MILL)
    ground = scene.terrain.ground(frozenset())
    party, foes = ([each for each in scene if each.playable is playable] for playable in (True, False))
    assert not any(ground.has_line(one.space, other.space) for one in party for other in foes)
    assert [each.name for each in foes if each.concealed] == ["Tomb robber"]
    assert scene["Cistern lurker"].sheet.weapon("feeler").grab


def test_the_samples_show_off_the_abilities():
    kraken, giant = opening(KRAKEN)["Kraken"].sheet, opening(GIANT)
    assert kraken.weapon("tentacle").grab.holds == kraken.arms
    assert all((kraken.constrict, kraken.swallow))
    assert [swing.weapon for swing in kraken.full_attacks[0]] == ["tentacle", "tentacle", "beak"]
    mend, fire, blessing = giant["Ash"].sheet.powers
    assert all((mend.healing, fire.placed, fire.damage, blessing.effect.attack))
    assert giant["Pip"].sheet.extra_damage
    assert all(each.sheet.reflex is not None for name in (OGRE, GIANT, KRAKEN) for each in opening(name))
    assert opening(RAID)["Vex"].sheet.powers
