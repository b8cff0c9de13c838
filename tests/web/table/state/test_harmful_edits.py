"""An edit that harms a fight is warned of, logged, and put right by reversing it."""

import json
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rules.storage import saves
from tabletop.campaigns.models import Creature
from tabletop.table.models import Fight
from tests.support import admin_pages as admin
from tests.support.people import Table
from tests.web.table.state.test_edits import creature, delete, edit, edit_roster, encounter

pytestmark = pytest.mark.slow


@pytest.fixture
def fight(yard):
    """The Ogre is at 30 of 70, has the turn, and grapples Bruna."""
    edit(yard, creature(yard, "Ogre"), hp=70)
    yard.gm.start_combat("Ogre", "Bruna", "Pip")
    yard.gm.change("hit-points", "Ogre").press(hp="30")
    yard.gm.grip("Ogre", "grappled", "Bruna")
    return yard


def state(table):
    scene = table.scene
    return list(scene), scene.grips, scene.combat, scene.roster


def warnings(table, thing, **changes):
    reply = admin.submit(table.gm.client, admin.page(thing), **changes)
    return [each.split("”, ")[1] for each in admin.notes(reply)]


def place(table, name, /, **token):
    edit_roster(table, lambda tokens: [*tokens, {"creature": creature(table, name).pk, "x": 0, "y": 9, **token}])


def remove_the_ogre(table):
    edit_roster(table, lambda tokens: tokens[:2])


def test_a_warning_names_who_and_how_and_saves_nothing(fight):
    before, version = state(fight), fight.snapshot.version
    assert warnings(fight, creature(fight, "Ogre"), hp=7) == [
        "Ogre drops to 0 hit points.",
        "Ogre loses the grip on Bruna.",
    ]
    assert "Pip is moved." in warnings(fight, encounter(fight).map, columns=3)
    assert "Pip leaves the fight." in warnings(fight, encounter(fight), tokens="[]")
    assert (state(fight), fight.snapshot.version, creature(fight, "Ogre").sheet().hp) == (before, version, 70)


def test_going_ahead_covers_only_what_was_warned_of(fight):
    tokens = json.loads(admin.fields(fight.gm.client, admin.page(encounter(fight)))["tokens"])
    reply = admin.submit(fight.gm.client, admin.page(encounter(fight)), tokens=json.dumps(tokens[:2]))
    assert "Pip leaves" in admin.save_again(fight.gm.client, reply, tokens=json.dumps(tokens[:1])).text


def test_a_harmless_edit_and_one_before_play_are_not_warned_of(fight, raid):
    assert admin.submit(fight.gm.client, admin.page(creature(fight, "Ogre")), hp=50).status_code == 302
    assert admin.submit(raid.gm.client, admin.page(encounter(raid)), tokens="[]").status_code == 302


@pytest.mark.usefixtures("no_lasting_party")
def test_a_fight_that_is_not_on_the_table_is_warned_of_once_and_logged_on_return(fight):
    fight.gm.send_everyone("Up the giant")
    assert "Ogre drops to 0 hit points." in warnings(fight, creature(fight, "Ogre"), hp=7)
    edit(fight, creature(fight, "Ogre"), hp=7)
    assert admin.submit(fight.gm.client, admin.page(creature(fight, "Pip")), hp=50).status_code == 302
    fight.gm.send_everyone("The ogre by the wall")
    assert "Ogre drops unconscious" in fight.gm.log()[-1]


def test_deleting_is_warned_of(fight):
    before, client = state(fight), fight.gm.client
    for reply in (
        client.get(admin.page(creature(fight, "Bruna"), "delete")),
        admin.act(client, "delete_selected", creature(fight, "Bruna")),
    ):
        assert "Bruna leaves the fight." in reply.text
        assert "Ogre loses the grip on Bruna." in reply.text
    for thing in (encounter(fight), fight.campaign):
        assert "under way, with Bruna, Pip, Ogre." in client.get(admin.page(thing, "delete")).text
    assert (state(fight), creature(fight, "Bruna").placements.exists()) == (before, True)


def test_an_import_is_warned_of(fight):
    address = reverse("import-creatures", args=[fight.campaign.pk])
    assert "Ogre drops to 0" in fight.gm.client.post(address, {"text": "name,size,hp,ac\nOgre,Large,7,12"}).text
    assert creature(fight, "Ogre").sheet().hp == 70


@pytest.mark.parametrize("bare", [{}, {"opened": None}])
@pytest.mark.parametrize("slips", [[7], [7, 20, 8]])
def test_a_wrong_maximum_is_put_right(fight, slips, bare):
    before = state(fight)
    for hp in slips:
        edit(fight, creature(fight, "Ogre"), hp=hp, **bare)
        assert (fight["Ogre"].hp, fight["Ogre"].has("prone"), fight.grips) == (0, True, [])
    assert "Ogre drops unconscious" in fight.tv().log()[-1]
    edit(fight, creature(fight, "Ogre"), hp=70, **bare)
    assert state(fight) == before
    assert "Ogre is put back" in fight.tv().log()[-1]


def test_the_fallen_are_not_healed_by_a_slip(fight):
    fight.gm.change("hit-points", "Ogre").press(hp="0")
    for hp in (7, 70):
        edit(fight, creature(fight, "Ogre"), hp=hp)
    assert fight["Ogre"].hp == 0


def test_play_since_the_slip_stands(fight):
    edit(fight, creature(fight, "Ogre"), hp=7)
    fight.gm.act("end-turn", "Ogre")
    fight.gm.change("hit-points", "Bruna").press(hp="5")
    edit(fight, creature(fight, "Pip"), hp=50)
    edit(fight, creature(fight, "Ogre"), hp=70)
    assert (fight["Ogre"].hp, fight["Ogre"].conditions, fight.grips) == (30, set(), ["Ogre grappled Bruna"])
    assert (fight["Bruna"].hp, fight["Pip"].hp, fight.active) == (5, 50, "Bruna")


def test_one_who_has_moved_since_is_not_grabbed_again(fight):
    edit(fight, creature(fight, "Ogre"), hp=7)
    fight.gm.place("Bruna", "5,3")
    edit(fight, creature(fight, "Ogre"), hp=70)
    assert (fight["Ogre"].conditions, fight["Bruna"].at, fight.grips) == (set(), (5, 3), [])


def test_a_wrong_grid_is_put_right(fight):
    before, ground = state(fight), encounter(fight).map
    places = list(encounter(fight).placements.values_list("x", "y"))
    edit(fight, ground, columns=3)
    assert "Pip is moved to stay on the map" in fight.tv().log()[-1]
    edit(fight, encounter(fight), name="Cramped")
    edit(fight, ground, columns=30)
    assert (state(fight), encounter(fight).map.walls) == (before, ground.walls)
    assert list(encounter(fight).placements.values_list("x", "y")) == places


def test_a_rider_gets_back_on_a_host_that_was_shrunk(fold):
    fold.gm.grip("Pip", "aboard", "Hill giant")
    before = state(fold)
    edit(fold, creature(fold, "Hill giant"), size="small")
    assert fold.grips == []
    edit(fold, creature(fold, "Hill giant"), size="huge")
    assert state(fold) == before


@pytest.mark.parametrize("away", [False, True])
@pytest.mark.usefixtures("no_lasting_party")
def test_a_removed_token_comes_back_as_it_was(fight, away):
    before, match = state(fight), encounter(fight)
    tokens = json.loads(admin.fields(fight.gm.client, admin.page(match))["tokens"])
    if away:
        fight.gm.send_everyone("Up the giant")
    edit(fight, match, tokens="[]")
    edit(fight, match, tokens=json.dumps([each | {"key": "", "x": each["x"] + 1} for each in tokens]))
    if away:
        fight.gm.send_everyone(match.name)
    assert state(fight) == before


def test_a_token_comes_back_beside_whoever_took_its_place(fight):
    remove_the_ogre(fight)
    fight.gm.place("Pip", "6,3")
    fight.gm.skip_turn()
    place(fight, "Ogre")
    assert (fight["Ogre"].hp, fight["Pip"].at, fight.active) == (30, (6, 3), "Pip")
    assert not fight["Ogre"].space.overlaps(fight["Pip"].space)
    assert fight.scene.combat.order[0].creature == fight.id("Ogre")


def test_the_token_of_a_deleted_creature_comes_back_with_one_of_its_name(fight):
    sheet = creature(fight, "Ogre").sheet()
    delete(fight, creature(fight, "Ogre"))
    Creature(campaign=fight.campaign, name="Ogre").save_sheet(sheet)
    place(fight, "Ogre")
    assert (fight["Ogre"].hp, fight["Ogre"].at, fight.grips) == (30, (6, 3), ["Ogre grappled Bruna"])
    edit(fight, creature(fight, "Ogre"), hp=80)
    assert fight["Ogre"].hp == 40


def test_nobody_comes_back_from_before_a_reset(fight):
    remove_the_ogre(fight)
    fight.gm.tool("reset").press()
    place(fight, "Ogre")
    assert (fight["Ogre"].hp, fight["Ogre"].at) == (70, (0, 9))


def test_one_slip_is_put_right_while_another_edit_stands(fight):
    edit_roster(fight, lambda tokens: [tokens[0], tokens[2]])
    fight.gm.skip_turn()
    for hp in (7, 70):
        edit(fight, creature(fight, "Ogre"), hp=hp)
    assert (fight.names, fight.grips) == (["Bruna", "Ogre"], ["Ogre grappled Bruna"])
    assert "Pip" not in fight.gm.log()[-1]
    place(fight, "Pip")
    assert fight["Pip"].at == (5, 6)


def test_undo_passes_over_an_edit_which_can_still_be_reversed(fight):
    edit(fight, creature(fight, "Ogre"), hp=7)
    fight.gm.undo()
    assert fight["Ogre"].hp == 0
    edit(fight, creature(fight, "Ogre"), hp=70)
    assert (fight["Ogre"].hp, fight["Ogre"].conditions, fight.grips) == (30, set(), [])
    for _ in range(2):
        fight.gm.undo()
    assert (fight["Ogre"].hp, fight.scene.combat, fight.snapshot.depth) == (70, None, 0)


def test_players_learn_nothing_of_a_concealed_creature(raid):
    raid.gm.start_combat("Vex")
    raid.gm.change("hit-points", "Captain").press(hp="-5")
    log, hp = raid.tv().log(), raid["Captain"].sheet.hp
    for each in (1, hp):
        edit(raid, creature(raid, "Captain"), hp=each)
    edit_roster(raid, lambda tokens: [*tokens[:-1], tokens[-1] | {"name": "Boss"}])
    edit_roster(raid, lambda tokens: tokens[:-1])
    place(raid, "Captain")
    assert (raid["Boss"].hp, raid["Boss"].concealed, raid.tv().log()) == (hp - 5, True, log)


def rename(table, name, place=2):
    edit_roster(
        table, lambda tokens: [each | {"name": name} if at == place else each for at, each in enumerate(tokens)]
    )


def test_a_token_takes_its_new_name_in_the_fight(fight):
    rename(fight, "Grub")
    assert "Ogre is now called Grub" in fight.tv().log()[-1]
    fight.gm.undo()
    assert fight.names[2] == "Grub"
    rename(fight, "Pip")
    assert fight.names[1:] == ["Pip", "Pip 2"]
    rename(fight, "")
    assert fight.names[2] == "Ogre"


def test_a_name_given_at_the_table_stands_until_the_encounters_is_changed(fight):
    rename(fight, "Grub")
    fight.gm.change("rename", "Grub").press(name="Grum")
    edit(fight, creature(fight, "Ogre"), name="Troll")
    rename(fight, "Pippin", place=1)
    assert fight.names[1:] == ["Pippin", "Grum"]
    rename(fight, "Snag")
    assert fight.names[2] == "Snag"


def test_a_fight_saved_without_the_encounters_names_keeps_those_given_at_the_table(fight):
    rename(fight, "Grub")
    fight.gm.change("rename", "Grub").press(name="Grum")
    older = [replace(each, roster_name=None) for each in fight.scene]
    Fight.objects.filter(pk=fight.snapshot.fight_id).update(scene=saves.write_scene(fight.scene.with_creatures(*older)))
    rename(fight, "Pippin", place=1)
    assert fight.names[1:] == ["Pippin", "Grum"]


def test_a_slip_can_be_put_right_in_an_imported_copy(fight):
    edit(fight, creature(fight, "Ogre"), hp=7)
    exported = fight.gm.client.get(reverse("export-campaign", args=[fight.campaign.pk]))
    fight.gm.client.post(reverse("import-campaign"), {"file": SimpleUploadedFile("a.zip", b"".join(exported))})
    copy = Table(fight.campaign.owner.campaigns.latest("pk"))
    edit(copy, creature(copy, "Ogre"), hp=70)
    assert (copy["Ogre"].hp, copy.grips, fight["Ogre"].hp) == (30, ["Ogre grappled Bruna"], 0)


def test_healing_does_not_take_back_an_edit_that_stands(fight):
    edit(fight, creature(fight, "Ogre"), hp=35)
    fight.gm.change("hit-points", "Ogre").press(hp="10")
    before = state(fight)
    fight.join("Ann", "Pip")
    assert state(fight) == before
    edit_roster(fight, lambda tokens: [tokens[0], tokens[2]])
    fight.join("Ben")
    assert (fight.grips, fight["Ogre"].has("prone"), fight["Ogre"].hp) == ([], True, 10)


@pytest.mark.parametrize(("token", "seen"), [({"concealed": True}, []), ({"name": "Chief"}, ["Chief"])])
def test_a_concealed_or_renamed_token_is_a_newcomer_and_not_the_one_removed(fight, token, seen):
    remove_the_ogre(fight)
    place(fight, "Ogre", **token)
    assert [(each.hp, each.at) for each in fight.scene if not each.playable] == [(70, (0, 9))]
    assert (fight.grips, list(fight.tv().tokens().keys() - {"Bruna", "Pip"})) == ([], seen)


def test_undoing_past_an_edit_leaves_one_row_of_its_harm_standing(fight):
    fight.gm.skip_turn()
    fight.gm.skip_turn()
    edit(fight, creature(fight, "Ogre"), hp=7)
    fight.gm.undo()
    fight.gm.undo()
    assert ["Undone" in row for row in fight.tv().log() if "drops unconscious" in row] == [True, True, False]


def test_a_lower_maximum_that_drops_nobody_is_logged_without_its_numbers_for_players(fight):
    edit(fight, creature(fight, "Ogre"), hp=60)
    assert fight.gm.log()[-1] == "Ogre goes from 30 to 20 hit points, with a lower maximum."
    assert fight.tv().log()[-1] == "Ogre is weakened."
