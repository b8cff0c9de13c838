from dataclasses import replace

import pytest

from rules import Command, Creature, Grip, Scene, Size, odds
from rules.movement import occupancy
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.models import Encounter
from tabletop.campaigns.samples import add_samples

OGRE, GIANT, KRAKEN, RAID = "The ogre by the wall", "Up the giant", "Ride the kraken", "Night raid on the guard post"
MILL = "Under the mill"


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
    latest, other = admin_user.campaigns.all()
    assert (latest.game, other.game) == ("d20r", "stormchaser")
    assert [each.name for each in latest.encounters.all()] == [OGRE, GIANT, KRAKEN, MILL]
    scene = opening(OGRE)
    assert {each.name: each.size for each in scene if each.playable} == {"Bruna": Size.MEDIUM, "Pip": Size.SMALL}
    assert scene.free_hands(scene["Bruna"]) == 2


def test_the_maps_and_the_big_monsters_have_pictures(admin_user):
    assert all(each.map.picture.size for each in Encounter.objects.all())
    drawn = {each.name for each in admin_user.campaigns.first().creatures.all() if each.picture and each.picture.size}
    assert drawn == {"Ogre", "Hill giant", "Kraken"}


@pytest.mark.parametrize("name", [OGRE, GIANT, KRAKEN, MILL, RAID])
def test_every_token_starts_where_it_could_stop(name):
    scene = opening(name)
    assert [each.name for each in scene if not occupancy.can_stop(scene, each, each.at)] == []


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


def test_only_the_dungeon_has_fog_and_no_foe_there_starts_in_sight():
    assert [each.name for each in Encounter.objects.filter(fog=True)] == [MILL]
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
