"""Making or pasting a character, and its arrival at the table."""

import pytest

from tabletop import limits
from tabletop.campaigns.models import Campaign, Encounter
from tabletop.campaigns.signals import editing
from tests.importers.stat_blocks import BRUTE, LURKER
from tests.support.added_games import add_game, new_campaign, prepare_bout
from tests.support.people import Table
from tests.web.characters.pages import NEW, PASTE, Page, make, row
from tests.web.test_third_game import GAME


def beside_the_party(table, name):
    party = [each for each in table.scene if each.playable and each.name != name]
    return any(max(abs(a - b) for a, b in zip(each.at, table[name].at, strict=True)) == 1 for each in party)


def forbid(table):
    with editing(table.campaign):
        Campaign.objects.filter(pk=table.campaign.pk).update(own_characters=False)


def test_a_player_joins_with_a_character_of_their_own_and_acts_at_once(yard):
    cy, send = yard.invitation()
    assert [send("Cy", "Bring my own").url for _ in range(2)] == [yard.base + NEW] * 2
    wren = make(cy, strength=16, hp=22, weapons__0__name="Axe", weapons__0__damage="1d8+3", weapons__0__attack=5)
    sheet = yard["Wren"].sheet
    assert (sheet.strength, sheet.hp, sheet.weapon("Axe").attack) == (16, 22, 5)
    assert (wren.seat.name, wren.playable, wren.side) == ("Cy", True, yard["Bruna"].side)
    assert beside_the_party(yard, "Wren")
    assert "Cy brings a new character, Wren." in yard.gm.log()
    assert cy.forms(cy.action_pane("Wren", "Ogre"), "act/")


def test_a_player_with_no_character_finds_the_form_on_the_sheet_tab(yard, cy):
    assert yard.base + NEW in [each["href"] for each in cy.page("sheet/").all("a")]


def test_in_combat_it_joins_the_order_beside_where_the_party_is_now_and_outlasts_an_undo(yard, cy):
    yard.gm.place("Bruna", "1,1")
    yard.gm.place("Pip", "1,2")
    yard.gm.start_combat("Bruna")
    yard.gm.skip_turn()
    make(cy)
    yard.gm.undo()
    assert yard.id("Wren") in [slot.creature for slot in yard.scene.combat.order]
    assert beside_the_party(yard, "Wren")
    assert yard.active == "Bruna"


def test_it_waits_for_an_open_question(yard, ann, cy):
    ann.set_habits("Bruna", own_dice=True)
    ann.act("attack", "Bruna", "Ogre")
    make(cy)
    assert "Wren" not in yard.names
    yard.gm.undo()
    assert "Wren" in yard.names


def test_in_fog_a_reset_takes_it_to_the_partys_start(yard, cy):
    with editing(yard.campaign):
        Encounter.objects.filter(pk=yard.snapshot.encounter_id).update(fog=True)
    yard.gm.place("Bruna", "1,1")
    yard.gm.place("Pip", "1,2")
    make(cy)
    assert beside_the_party(yard, "Wren")
    yard.gm.tool("reset").press()
    assert yard["Bruna"].at == (5, 4)
    assert beside_the_party(yard, "Wren")


@pytest.mark.parametrize("fog", [False, True])
def test_with_no_party_it_is_placed_only_where_there_is_no_fog(yard, cy, fog):
    with editing(yard.campaign):
        Encounter.objects.filter(pk=yard.snapshot.encounter_id).update(fog=fog)
        yard.campaign.creatures.filter(playable=True).delete()
    make(cy)
    assert ("Wren" in yard.names, "The GM will put them on the map" in yard.gm.log()[-1]) == (not fog, fog)


def test_a_campaign_with_no_encounter_takes_a_character(yard, cy):
    with editing(yard.campaign):
        yard.campaign.encounters.all().delete()
    assert make(cy).seat.name == "Cy"


def test_a_form_sent_twice_makes_one_character(yard, cy):
    page = Page.open(cy, NEW)
    for _ in range(2):
        page.save(name="Wren")
    assert yard.campaign.creatures.filter(name="Wren").count() == 1


def test_a_refused_form_keeps_what_was_typed(yard, cy):
    version = yard.snapshot.version
    back = Page.open(cy, NEW).send(name="bruna", strength=17, weapons__0__name="Axe", weapons__0__damage="lots")
    assert (back.status, yard.snapshot.version) == (422, version)
    assert "already a character called bruna" in back.warnings
    back.save(name="Wren", weapons__0__damage="1d8")
    assert (yard["Wren"].sheet.strength, yard["Wren"].sheet.weapons[0].name) == (17, "Axe")


def test_a_concealed_monsters_name_is_not_given_away(raid):
    cy = raid.join("Cy")
    Page.open(cy, NEW).save(name="Captain", unarmed=2)
    [mine] = [each for each in raid.scene if each.playable and each.origin_name == "Captain"]
    assert (mine.name, mine.sheet.unarmed) == ("Captain", 2)


def test_any_registered_game_has_the_form_and_the_paste(client, giants, monkeypatch):
    add_game(monkeypatch, GAME, "sumo")
    campaign = new_campaign(client, "Ring", "sumo")
    prepare_bout(client, campaign)
    ring = Table(campaign)
    cy = ring.join("Cy")
    assert "What cannot move has no poise" in Page.open(cy, NEW).send(name="Wren", walk="").warnings
    make(cy, poise=7, weapons__0__name="Fan", weapons__0__damage="1d4", weapons__0__heft=2)
    assert (ring["Wren"].sheet.poise, ring["Wren"].sheet.weapons[0].heft) == (7, 2)
    Page.open(cy, PASTE).send(text=BRUTE).save()
    assert ring["Bog Brute"].sheet.hp == 29


def test_a_pasted_block_is_shown_before_it_is_saved(yard, cy):
    shown = Page.open(cy, PASTE).send(text=BRUTE)
    assert "Hit points29" in shown.text_of("read")
    assert "Greatclub: 2d8+7, Attack bonus 8" in shown.text_of("read")
    assert "Bog Brute" not in yard.names
    for _ in range(2):
        shown.save(name="Moss")
    moss = row(yard, "Moss")
    assert (yard["Moss"].sheet.ac, moss.seat.name, moss.side, moss.kind) == (16, "Cy", "party", "giant")
    assert "sinks 5 ft. a round" in moss.notes


def test_text_that_is_changed_after_the_preview_is_shown_again(yard, cy):
    again = Page.open(cy, PASTE).send(text=BRUTE).send(text=LURKER)
    assert "Reef Lurker, as read" in again.text_of("read")
    assert not yard.campaign.creatures.filter(seat__isnull=False)


def test_a_pasted_namesake_of_a_monster_neither_shows_nor_changes_it(yard, cy):
    ogre = row(yard, "Ogre")
    before = ogre.sheet()
    Page.open(cy, PASTE).send(text=LURKER.replace("Reef Lurker", "Ogre")).save()
    assert yard.campaign.creatures.get(pk=ogre.pk).sheet() == before
    assert yard.campaign.creatures.get(seat__name="Cy").sheet().strength == 17


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Paste a stat block"),
        ("Hello", "No creatures were found"),
        ("a\0b", "Null characters"),
        (f"{BRUTE}\n\n{LURKER}", "This has 2 creatures"),
        (BRUTE.replace("Bog Brute", "Pip"), "already a character called Pip"),
        (BRUTE + "x" * limits.PASTED_CHARACTERS, "over 20,000 characters"),
    ],
    ids=range(6),
)
def test_bad_text_is_refused_and_kept(cy, text, reason):
    back = Page.open(cy, PASTE).send(text=text)
    assert (back.status, back.fields["text"].replace("\r", "")) == (422, text)
    assert reason in back.warnings


def test_a_campaign_can_forbid_it(yard, cy):
    form, shown = Page.open(cy, NEW), Page.open(cy, PASTE).send(text=BRUTE)
    forbid(yard)
    assert {form.send(name="Wren").status, shown.send().status, cy.get(NEW).status_code} == {403}
    assert NEW not in cy.source("sheet/")
    assert "Bring my own" not in yard.tv().client.get(yard.campaign.invitation_path).text
    assert not yard.campaign.creatures.filter(seat__isnull=False)


def test_characters_are_limited_for_a_seat_and_for_a_campaign(yard, cy, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS_A_SEAT", 1)
    monkeypatch.setattr(limits, "PLAYER_CHARACTERS", yard.campaign.creatures.filter(playable=True).count() + 1)
    second = Page.open(cy, NEW)
    make(cy)
    assert "Give one back first" in second.send(name="Lark").warnings
    cy.form(cy.page("sheet/"), "give-back/").press()
    assert "Ask the GM to delete one" in second.send(name="Lark").warnings


def test_weapons_are_limited(cy, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_WEAPONS", 1)
    page = Page.open(cy, NEW)
    bow = page.with_row("weapons", name="Bow", damage="1d6")
    assert "weapons at most" in page.send(name="Wren", weapons__0__name="Axe", weapons__0__damage="1", **bow).warnings
    assert "weapons at most" in Page.open(cy, PASTE).send(text=BRUTE).warnings


def test_posts_are_limited_in_rate_and_in_length(cy, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_POSTS_A_MINUTE", 1)
    page = Page.open(cy, NEW)
    assert page.send(name="x" * (limits.BODY_BYTES + 1)).status == 413
    assert page.send().status == 422
    back = page.send(name="Wren")
    assert (back.status, back.fields["name"]) == (429, "Wren")
