"""What characters take from one encounter to the next."""

from dataclasses import replace

import pytest

from rules import Size
from rules.abilities import Lasting
from rules.abilities.lasting import Ongoing
from rules.storage import saves
from tabletop.campaigns.signals import editing
from tabletop.table.models import Fight, Table
from tests.support.people import refusal


def rewrite(dungeon, name, **state):
    """For states that would take a whole fight to reach."""
    dungeon.gm.change("condition", name, condition="prone").press()
    scene = dungeon.scene.with_creatures(replace(dungeon[name], **state))
    Fight.objects.filter(pk=dungeon.snapshot.fight_id).update(scene=saves.write_scene(scene))


@pytest.mark.parametrize("by_the_admin", [False, True])
def test_a_character_arrives_as_it_left(dungeon, by_the_admin):
    state = {
        "damage": dungeon["Pip"].sheet.hp,
        "below_zero": 3,
        "temporary_hp": 2,
        "counters": {"stable": 1},
        "used": {"Trick": 2},
    }
    rewrite(dungeon, "Pip", **state)
    dungeon.hurt("Ogre", 5)
    dungeon.gm.grip("Bruna", next(iter(dungeon.scene.ruleset.stages)), "Ogre")
    assert dungeon.grips
    if by_the_admin:
        dungeon.gm.client.post(dungeon.campaign.encounters.get(name="Hall").get_absolute_url())
    else:
        dungeon.gm.send_everyone("Hall")
    pip = dungeon["Pip"]
    assert {name: getattr(pip, name) for name in state} == state
    assert (pip.at, pip.conditions, dungeon["Ogre"].damage, dungeon.grips) == ((2, 1), {"prone"}, 0, [])
    assert "Pip arrives with -3 of" in dungeon.gm.log()[-1]


def test_an_effect_keeps_a_clock_that_came_along_and_otherwise_goes_by_its_bearer(dungeon):
    bruna, ogre = dungeon.id("Bruna"), dungeon.id("Ogre")
    effects = (
        Ongoing(Lasting(name="Blessed", rounds=5), bruna, bruna, 3),
        Ongoing(Lasting(name="Cursed"), ogre, ogre, 1),
    )
    rewrite(dungeon, "Pip", effects=effects)
    dungeon.gm.send_everyone("Hall")
    timings = [(each.source, each.clock, each.left) for each in dungeon["Pip"].effects]
    assert timings == [(dungeon.id("Bruna"), dungeon.id("Bruna"), 3), ("", dungeon.id("Pip"), 1)]


def test_a_character_who_has_grown_arrives_large_and_shrinks_at_a_rest(dungeon):
    dungeon.gm.add_effect("Bruna", name="Enlarged", size="1")
    dungeon.gm.send_everyone("Hall")
    assert dungeon["Bruna"].size == Size.LARGE
    assert not dungeon["Bruna"].space.overlaps(dungeon["Pip"].space)
    dungeon.gm.tool("rest").press()
    assert dungeon["Bruna"].size == Size.MEDIUM


def test_going_back_brings_neither_stale_wounds_nor_stale_health(dungeon):
    dungeon.hurt("Bruna", 9)
    dungeon.hurt("Ogre", 4)
    dungeon.gm.start_combat("Pip")
    dungeon.gm.send_everyone("Hall")
    dungeon.gm.tool("rest").press()
    dungeon.hurt("Pip", 3)
    dungeon.gm.send_everyone(dungeon.YARD)
    assert (dungeon.wounds(), dungeon["Ogre"].damage, dungeon.active) == ({"Bruna": 0, "Pip": 3}, 4, "Pip")
    assert "keep the wounds that they came with" in refusal(dungeon.gm.undo_button().send())
    dungeon.hurt("Pip", 1)
    dungeon.gm.undo()
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 3}


def test_a_party_that_comes_back_unchanged_can_undo_after_a_warning(dungeon):
    dungeon.hurt("Bruna", 9)
    assert "hx-confirm" not in dungeon.gm.undo_button().element.attrs
    dungeon.gm.send_everyone("Hall")
    dungeon.gm.send_everyone(dungeon.YARD)
    assert "lose any wounds" in dungeon.gm.undo_button().element["hx-confirm"]
    dungeon.gm.undo()
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 0}


def test_edits_undo_and_reset_keep_the_wounds_that_the_party_came_with(dungeon):
    dungeon.hurt("Bruna", 9)
    dungeon.gm.send_everyone("Hall")
    dungeon.join("Ann", "Bruna")
    dungeon.hurt("Bruna", 2)
    dungeon.gm.undo()
    assert dungeon.wounds()["Bruna"] == 9
    dungeon.hurt("Bruna", 4)
    assert "keep the wounds that they came with" in dungeon.gm.page("tools/").with_id("reset-hint")[0].text
    dungeon.gm.tool("reset").press()
    assert dungeon.wounds()["Bruna"] == 9
    assert "the party is as it arrived" in dungeon.gm.log()[-1]


@pytest.mark.parametrize("back_by", ["the next encounter", "adding", "a new placement"])
def test_a_character_who_sits_out_keeps_its_latest_state(dungeon, back_by):
    lair = dungeon.room("Lair", Bruna=(1, 1))
    dungeon.hurt("Pip", 6)
    dungeon.gm.change("remove", "Pip").press()
    dungeon.gm.send_everyone("Lair")
    dungeon.hurt("Bruna", 1)
    assert dungeon.names == ["Bruna"]
    if back_by == "adding":
        dungeon.gm.add("Pip", to="3,3")
    elif back_by == "a new placement":
        with editing(dungeon.campaign):
            lair.placements.create(creature=dungeon.campaign.creatures.get(name="Pip"))
    else:
        dungeon.gm.send_everyone("Hall")
    assert dungeon.wounds() == {"Bruna": 1, "Pip": 6}


@pytest.mark.parametrize(("undone", "wounds"), [(False, 0), (True, 6)])
def test_resting_the_party_reaches_those_who_sit_out(dungeon, undone, wounds):
    dungeon.hurt("Pip", 6)
    dungeon.gm.change("remove", "Pip").press()
    dungeon.gm.tool("rest").press()
    if undone:
        dungeon.gm.undo()
    dungeon.gm.send_everyone("Hall")
    assert dungeon.wounds()["Pip"] == wounds


@pytest.mark.parametrize("hurt", [False, True])
def test_an_open_question_waits_unless_the_party_comes_back_changed(dungeon, hurt):
    dungeon.gm.set_habits("Bruna", own_dice=True)
    dungeon.gm.act("hold", "Bruna", "Ogre")
    assert dungeon.snapshot.question
    dungeon.gm.send_everyone("Hall")
    if hurt:
        dungeon.hurt("Pip", 2)
    dungeon.gm.send_everyone(dungeon.YARD)
    assert (dungeon.snapshot.question is None, dungeon.wounds()["Pip"]) == (hurt, 2 * hurt)
    assert any("cancelled" in row for row in dungeon.gm.log()) == hurt


def test_leaving_an_unreadable_fight_keeps_what_was_known_and_says_so(dungeon):
    lair = dungeon.room("Lair", Bruna=(1, 1))
    dungeon.hurt("Pip", 6)
    dungeon.gm.send_everyone("Hall")
    dungeon.hurt("Pip", 1)
    Fight.objects.filter(encounter__name="Hall").update(scene="junk")
    dungeon.gm.client.post(f"{dungeon.base}gm/send-everyone/", {"encounter": lair.pk})
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 6}
    assert any("cannot be read" in row for row in dungeon.gm.log())


def test_the_party_enters_an_unreadable_fight_once_it_is_mended(dungeon):
    dungeon.hurt("Ogre", 1)
    dungeon.hurt("Ogre", 1)
    dungeon.gm.send_everyone("Hall")
    dungeon.hurt("Pip", 6)
    Fight.objects.filter(encounter__name=dungeon.YARD).update(scene="junk")
    dungeon.gm.send_everyone(dungeon.YARD)
    dungeon.gm.client.post(f"{dungeon.base}undo/", {"depth": 2, "version": dungeon.snapshot.version})
    assert (dungeon.wounds(), dungeon["Ogre"].damage) == ({"Bruna": 0, "Pip": 6}, 1)


def test_deleting_the_encounter_heals_nobody(dungeon):
    dungeon.gm.send_everyone("Hall")
    dungeon.hurt("Pip", 6)
    with editing(dungeon.campaign):
        dungeon.campaign.encounters.get(name="Hall").delete()
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 6}


def test_an_unreadable_record_does_not_stop_the_table(dungeon):
    with editing(dungeon.campaign):
        Table.objects.filter(pk=dungeon.campaign.pk).update(party={"latest": {"someone": {"damage": -1}}})
    dungeon.hurt("Pip", 6)
    dungeon.gm.send_everyone("Hall")
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 6}


def test_with_the_option_off_each_encounter_has_its_own_characters(dungeon):
    dungeon.set_lasts(False)
    dungeon.room("Lair", Bruna=(1, 1))
    dungeon.hurt("Bruna", 9)
    dungeon.gm.send_everyone("Lair")
    assert (dungeon.wounds(), dungeon.gm.log(), dungeon.notice(dungeon.gm)) == ({"Bruna": 0}, [], "")
    dungeon.hurt("Bruna", 1)
    dungeon.gm.send_everyone(dungeon.YARD)
    assert dungeon.wounds() == {"Bruna": 9, "Pip": 0}
    dungeon.gm.undo()
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 0}


def test_a_character_who_was_choked_out_wakes_once_the_grip_is_left_behind(guard_post):
    guard_post.room("Cells", Vex=(1, 1))
    rewrite(guard_post, "Vex", conditions=frozenset({"unconscious"}), counters={"choked out": 1, "wounded": 1})
    guard_post.gm.send_everyone("Cells")
    assert (guard_post["Vex"].conditions, guard_post["Vex"].counters) == (set(), {"wounded": 1})


@pytest.mark.parametrize("taken_back", ["undo", "reset", "remove and reset"])
def test_a_wound_that_is_taken_back_stays_so_for_one_who_sits_out(dungeon, taken_back):
    gm = dungeon.gm
    dungeon.room("Lair", Bruna=(1, 1))
    dungeon.hurt("Pip", 6)
    gm.change("remove", "Pip").press()
    gm.send_everyone("Lair")
    gm.add("Pip", to="3,3")
    dungeon.hurt("Pip", 3)
    if taken_back != "reset":
        gm.change("remove", "Pip").press()
    if taken_back == "undo":
        for _ in range(3):
            gm.undo()
    else:
        gm.tool("reset").press()
    gm.send_everyone("Hall")
    assert dungeon.wounds() == {"Bruna": 0, "Pip": 6}


@pytest.mark.parametrize("travels", [True, False])
def test_a_starting_place_deleted_and_made_again_gives_one_character_as_last_seen(dungeon, travels):
    gm, hall = dungeon.gm, dungeon.campaign.encounters.get(name="Hall")
    gm.send_everyone("Hall")
    dungeon.hurt("Bruna", 2)
    with editing(dungeon.campaign):
        hall.placements.filter(creature__name="Bruna").delete()
    gm.send_everyone(dungeon.YARD)
    dungeon.hurt("Bruna", 10)
    if not travels:
        gm.change("remove", "Bruna").press()
    gm.send_everyone("Hall")
    with editing(dungeon.campaign):
        hall.placements.create(creature=dungeon.campaign.creatures.get(name="Bruna"), x=5, y=5)
    assert [each.damage for each in dungeon.scene if each.origin_name == "Bruna"] == [12]
