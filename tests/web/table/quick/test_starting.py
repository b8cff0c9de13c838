"""Starting a quick fight, and adding to it."""

from html import escape

import pytest
from django.test import Client

from rules import Size
from rules.games import games
from tabletop.campaigns.models import Campaign, Creature, Encounter, Map
from tabletop.campaigns.site import campaigns_of
from tabletop.table.models import Fight
from tests.importers.stat_blocks import BRUTE, LURKER
from tests.support.markup import parse


def facing(table):
    return table.gm.action_pane().all("h2")[0].text.replace("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", "at")


def are_side_by_side(table):
    first, second, *_ = table.scene
    return first.is_enemy_of(second) and second.at == (first.at[0] + first.sheet.width, first.at[1])


@pytest.mark.parametrize(
    ("first", "second", "heading"),
    [
        ("Bruna", "Ogre", "Bruna at Ogre"),
        ("Kraken", "Pip", "Kraken at Pip"),
        ("Pip", "Bruna", "Pip at Bruna"),
        ("Kraken", "Kraken", "Kraken 1 at Kraken 2"),
        ("Vex", "Guard", "Vex at Guard"),
    ],
)
def test_the_first_faces_the_second_as_an_enemy(quick, first, second, heading):
    table = quick.start(first=first, second=second)
    assert facing(table) == heading
    assert are_side_by_side(table)


def test_the_widest_creatures_fit(quick, yard):
    ogre = yard.campaign.creatures.get(name="Ogre")
    ogre.stats["space"] = 100
    ogre.save()
    assert are_side_by_side(quick.start(first="Ogre", second="Ogre"))


def test_the_game_and_house_rules_follow_a_picked_creature(quick, yard):
    Campaign.objects.filter(creatures__name="Vex").update(house_rules=[])
    table = quick.start(first_text=BRUTE, second="Vex", game="d20r")
    assert (table.scene.ruleset.key, table.scene.house_rules) == ("stormchaser", frozenset())
    assert "Pick two of one game" in quick.errors(first="Vex", second="Ogre")


@pytest.mark.parametrize("game", games())
def test_pasted_creatures_fight_in_the_chosen_game_and_the_gm_is_told_the_guesses(quick, game):
    table = quick.start(first_text=BRUTE, second_text=LURKER, game=game)
    assert (table.scene.ruleset.key, table["Bog Brute"].size) == (game, Size.LARGE)
    assert are_side_by_side(table)
    assert "Guessed for" in table.gm.log()[0]
    assert "Guessed" not in table.tv().source()


def test_a_weapon_is_put_away_only_if_it_prevents_the_grapple(quick):
    assert quick.start(first="Ogre", second="Ash").gm.log() == []
    table = quick.start(first="Ash", second="Ogre")
    assert table.gm.button("hold")
    table.gm.undo()
    assert [each.name for each in table["Ash"].wielded] == ["longbow"]


def test_one_paste_can_hold_both(quick):
    table = quick.start(first_text=f"{BRUTE}\n\n{LURKER}")
    assert len(table.names) == 2
    assert are_side_by_side(table)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"first_text": "<b>my shopping</b>"}, "No creatures were found"),
        ({"first_text": "Name,Size,AC,HP\nBog Brute,,,"}, "no size"),
        ({"first_text": "\n\n".join([BRUTE] * 13)}, "from 1 to 12"),
        ({"first_text": BRUTE, "first": "Bruna"}, "Clear one of them"),
        ({"first_text": ""}, "Pick a creature, or paste"),
        ({"first_text": BRUTE, "game": "chess"}, "valid choice"),
    ],
)
def test_what_cannot_be_used_is_refused_and_kept_in_its_box(quick, typed, message):
    earlier = quick.start(first="Bruna", second="Ogre")
    page = quick.send(second="Ogre", **typed).text
    assert message in " ".join(each.text for each in parse(page).all("ul"))
    assert f"{escape(typed['first_text'])}</textarea>" in page
    assert earlier.names == ["Bruna", "Ogre"]


def test_an_unreadable_sheet_is_named(quick):
    Creature.objects.filter(name="Ogre").update(stats={"hp": "many"})
    assert "cannot be read" in quick.errors(first="Bruna", second="Ogre")


def test_only_a_gms_own_creatures_are_offered_or_taken(quick, open_table):
    theirs = open_table("Up the giant").campaign.creatures.get(name="Ogre")
    assert f'<option value="{theirs.pk}"' not in quick.client.get("/admin/quick/").text
    assert "no such creature" in quick.errors(first=theirs.pk, second="Ogre")
    quick.start(first="Bruna", second="Ogre")
    assert "no such creature" in quick.errors("add/", first=theirs.pk)


@pytest.mark.parametrize("path", ["", "add/", "keep/"])
def test_only_a_gm_gets_in(quick, yard, path):
    quick.start(first="Bruna", second="Ogre")
    for client in (Client(), yard.join("Ann", "Bruna").client):
        assert client.post(f"/admin/quick/{path}").url.startswith("/admin/login/")


def test_ten_fights_leave_no_more_than_one_and_disturb_no_campaign(quick, yard):
    def rows():
        return [model.objects.count() for model in (Campaign, Creature, Map, Encounter, Fight)]

    def campaigns():
        return list(campaigns_of(quick.owner)), yard.snapshot.version, yard.scene, yard.campaign.creatures.count()

    yard.join("Ann", "Bruna")
    before = campaigns()
    quick.start(first="Bruna", second="Ogre")
    after_one = rows()
    for _ in range(9):
        gm = quick.start(first="Bruna", second="Ogre").gm
        gm.page()  # At any other table, this would offer the players to follow.
        gm.act("hold")
    assert (rows(), campaigns()) == (after_one, before)
    assert "Quick fight" not in quick.client.get("/admin/campaigns/creature/").text


def test_a_fight_is_discarded_only_by_a_page_that_said_so(quick):
    older_tab = quick.form()
    assert "discards" not in quick.client.get("/admin/quick/").text
    table = quick.start(first="Bruna", second="Ogre")
    warned = parse(quick.send(form=older_tab, first="Pip", second="Kraken").text)
    assert "discards your last quick fight" in warned.with_id("discards")[0].text
    assert table.names == ["Bruna", "Ogre"]
    assert quick.start(first="Pip", second="Kraken").names == ["Pip", "Kraken"]


def test_more_can_join_a_fight_under_way(quick):
    table = quick.start(first="Bruna", second="Ogre")
    table.gm.act("hold")
    assert "/admin/quick/add/" in table.gm.source("actions/")
    assert quick.send("add/", first="Pip", side="party").url == table.base
    assert quick.send("add/", first_text=BRUTE, side="").url == table.base
    table.gm.add("Ogre", to="2,2")
    assert table.grips == ["Bruna held Ogre"]
    assert [each.side for each in table.scene] == ["party", "foes", "party", "rivals", "foes"]
    assert "no such creature" in quick.errors("add/", first="Vex")


@pytest.mark.parametrize(("game", "foreign", "edition"), [("srd35", 1, "fifth edition"), ("srd5", 0, "3.5")])
def test_the_gm_is_told_which_pasted_creature_is_of_another_edition(quick, game, foreign, edition):
    table = quick.start(first_text=BRUTE, second_text=LURKER, game=game)
    told = " ".join(table.gm.log())
    assert f"{('Bog Brute', 'Reef Lurker')[foreign]}: It is written for {edition}," in told
    assert told.count("It is written for") == 1
    assert "Grapple" in table.gm.action_pane().text
    assert not table.scene.house_rules & table.scene.ruleset.borrowed.keys()


def test_the_first_two_games_are_offered_first(quick):
    boxes = parse(quick.client.get("/admin/quick/").text).all("input", having="name")
    assert [each["value"] for each in boxes if each["name"] == "game"] == ["d20r", "stormchaser", "srd35", "srd5"]


def test_its_copies_have_no_link_to_the_admin(quick):
    table = quick.start(first="Bruna", second="Ogre")
    assert not table.gm.sheet("Ogre").with_id("edit-sheet")
