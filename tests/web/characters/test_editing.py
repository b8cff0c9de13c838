"""A player's changes to their own character."""

import pytest
from django.core import signing

from tabletop.campaigns.models import Campaign
from tabletop.campaigns.signals import editing
from tests.support.people import refusal
from tests.web.characters.pages import NEW, Page, edit_path, editor, gm_saves, make, row

HIT_POINTS = "characters/hit-points/"


def hit_points(person, name):
    return person.form(person.sheet(name), HIT_POINTS)


def switch_lock(table):
    table.gm.form(table.gm.page("tools/"), "characters/lock/").press()


def test_an_edit_reaches_the_fight_and_the_log_says_what_changed(yard):
    bo = yard.join("Bo", "Pip")
    yard.gm.change("hit-points", "Pip").press(hp="-3")
    before = yard["Pip"].sheet
    weapon = before.weapons[0]
    assert yard.base + edit_path(yard, "Pip") in [each["href"] for each in bo.sheet("Pip").all("a")]
    editor(bo, "Pip").save(strength=20, weapons__0__damage="3d6")
    assert (yard["Pip"].sheet.strength, yard["Pip"].sheet.weapons[0].damage, yard["Pip"].damage) == (20, "3d6", 3)
    assert yard.gm.log()[-1] == (
        f"Bo changes Pip: Strength from {before.strength} to 20; "
        f"Damage of the weapon “{weapon.name}” from “{weapon.damage}” to “3d6”."
    )


def test_powers_are_added_changed_and_removed(yard, cy):
    make(cy)
    page = editor(cy, "Wren")
    page.save(**page.with_row("powers", name="Mend", healing="1d8", uses=2))
    assert yard.gm.log()[-1] == "Cy changes Wren: the power “Mend” added (Uses 2, How many 1, Healing “1d8”)."
    editor(cy, "Wren").save(powers__0__uses=3)
    assert yard["Wren"].powers["Mend"].uses == 3
    assert "Uses of the power “Mend” from 2 to 3" in yard.gm.log()[-1]
    editor(cy, "Wren").save(powers__0__DELETE="on")
    assert not yard["Wren"].powers
    assert "the power “Mend” removed" in yard.gm.log()[-1]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["yard", "raid"])
def test_saving_any_sample_untouched_changes_nothing(table, request):
    table = request.getfixturevalue(table)
    cy = table.join("Cy")
    with editing(table.campaign):
        table.campaign.creatures.update(playable=True, seat=table.campaign.seats.get())
    for creature in table.campaign.creatures.all():
        before = creature.sheet()
        editor(cy, creature.name).save()
        assert row(table, creature.name).sheet() == before
    assert not any("Cy changes" in line for line in table.gm.log())


def test_the_gms_fields_are_neither_sent_nor_written(yard, ann):
    gm_saves(yard, row(yard, "Bruna"), notes="A doppelganger", side="Traitors")
    page = editor(ann, "Bruna")
    gm_saves(yard, row(yard, "Bruna"), notes="A doppelganger still", side="Traitors all", hp=50)
    clash = page.send(hp=60)
    signer = signing.Signer(salt=f"opened:character:{row(yard, 'Bruna').pk}")
    for each in (page, clash):
        sent = each.reply.text + str(signer.unsign_object(each.fields["opened"]))
        assert "doppelganger" not in sent
        assert "Traitors" not in sent
    clash.save(notes="Honest", side="foes", playable="", seat="", kind="ooze", colour="pink")
    bruna = row(yard, "Bruna")
    assert (bruna.notes, bruna.side, bruna.seat.name) == ("A doppelganger still", "Traitors all", "Ann")
    assert (bruna.playable, bruna.kind == "ooze", bruna.colour == "pink") == (True, False, False)


def test_a_newer_edit_by_the_gm_is_kept(yard):
    bo = yard.join("Bo", "Pip")
    page = editor(bo, "Pip")
    gm_saves(yard, row(yard, "Pip"), ac=3, weapons__0__damage="1d2")
    page.save(strength=20)
    sheet = yard["Pip"].sheet
    assert (sheet.strength, sheet.ac, sheet.weapons[0].damage) == (20, 3, "1d2")
    assert "Armor Class" not in yard.gm.log()[-1]


def test_a_clash_with_the_gm_is_shown_before_it_is_saved(yard, ann):
    page, was = editor(ann, "Bruna"), yard["Bruna"].sheet.strength
    gm_saves(yard, row(yard, "Bruna"), strength=8)
    held = page.send(strength=20)
    assert (held.status, yard["Bruna"].sheet.strength) == (409, 8)
    assert held.text_of("meanwhile") == f"Strength went from {was} to 8. Saving makes it 20."
    held.save()
    assert yard.gm.log()[-1] == "Ann changes Bruna: Strength from 8 to 20."


def test_a_post_that_does_not_say_what_it_began_with_is_held_back(ann):
    assert editor(ann, "Bruna").send(opened=None, strength=20).status == 409


def test_only_their_own(yard, ann, cy):
    fields, form = editor(ann, "Bruna").fields, hit_points(ann, "Bruna")
    for path in (*(edit_path(yard, name) for name in ("Bruna", "Pip", "Ogre")), "characters/nobody/edit/"):
        for reply in cy.get(path), cy.client.post(yard.base + path, fields):
            assert refusal(reply, 403) == "You can change only your own characters."
    for name in ("Pip", "Ogre"):
        assert refusal(form.forge(target=yard.id(name), hp=1), 403) == "You can change only your own characters."
    assert not cy.forms(cy.sheet("Bruna"), HIT_POINTS)


def test_another_creatures_weapon_cannot_be_posted_as_their_own(yard):
    bo = yard.join("Bo", "Pip")
    club = row(yard, "Ogre").weapons.first()
    back = editor(bo, "Pip").send(weapons__0__id=club.pk, weapons__0__damage="1")
    assert (back.status, row(yard, "Ogre").weapons.first().stats) == (422, club.stats)
    assert club.name not in back.reply.text


def test_the_gm_locks_and_unlocks_sheets_at_the_table(yard, ann):
    page, form = editor(ann, "Bruna"), hit_points(ann, "Bruna")
    switch_lock(yard)
    back = page.send(strength=20)
    assert (back.status, back.warnings.strip()) == (403, "The GM has locked the sheets.")
    assert refusal(form.send(hp=1), 403) == "The GM has locked the sheets."
    assert "/edit/" not in ann.source("sheet/")
    assert Page.open(ann, NEW).send(name="Wren").status == 302
    switch_lock(yard)
    back.save()
    assert yard["Bruna"].sheet.strength == 20


def test_no_editing_where_the_campaign_does_not_allow_it(yard, ann):
    page, form = editor(ann, "Bruna"), hit_points(ann, "Bruna")
    with editing(yard.campaign):
        Campaign.objects.filter(pk=yard.campaign.pk).update(own_characters=False)
    assert (page.send(strength=20).status, form.send(hp=1).status_code) == (403, 403)
    assert "characters/" not in ann.source("sheet/")


def test_hit_points_are_set_logged_and_undone(yard, ann):
    full = yard["Bruna"].hp
    form = hit_points(ann, "Bruna")
    form.press(hp=5)
    form.press(hp=5)
    assert yard.gm.log() == ["Ann sets Bruna's hit points.", f"Bruna goes from {full} to 5 hit points."]
    yard.gm.undo()
    assert yard["Bruna"].hp == full


def test_hit_points_do_not_wipe_out_a_blow_or_pass_the_maximum(yard, ann):
    full, stale = yard["Bruna"].hp, hit_points(ann, "Bruna")
    yard.gm.change("hit-points", "Bruna").press(hp="2")
    assert f"has just gone from {full} to 2" in refusal(stale.send(hp=full - 1))
    assert "at most" in refusal(hit_points(ann, "Bruna").send(hp=full + 1))
    assert yard["Bruna"].hp == 2
