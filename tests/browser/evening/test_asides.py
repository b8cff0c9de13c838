"""Around the fight: arrivals, notes, what the GM shows, and following the GM."""

import re

import pyvips
from playwright.sync_api import expect

BOTH = re.compile(r"The gate is barred.*The ogre is bluffing", re.DOTALL)


def test_the_gm_taps_where_the_party_arrives(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    gm.send_everyone_to("Up the giant")
    gm.press("Pick the spot", "#arrivals")
    gm.changing(lambda: gm.tap(4, 6))
    expect(gm.page.locator("#arrivals")).to_have_count(0)
    group.agree()
    assert ann.at("Bruna") == (4, 6)


def test_notes_that_are_being_typed_outlast_a_push_and_a_save_from_another_tab(group):
    gm, other = group.gm, group.open(group.gm.page.url, storage_state=group.gm.page.context.storage_state()).live()
    for screen, text in ((gm, "The ogre is bluffing"), (other, "The gate is barred")):
        screen.tab("Table")
        screen.unfold("Your notes on this encounter")
        screen.page.get_by_label("Your notes on this encounter").fill(text)
    other.do("Save the notes", "#pane-tools")
    group.catch_up()
    typed = gm.page.get_by_label("Your notes on this encounter")
    expect(typed).to_have_value("The ogre is bluffing")
    gm.do("Save the notes", "#pane-tools")
    for screen in (gm, other):
        expect(screen.page.get_by_label("Your notes on this encounter")).to_have_value(BOTH)


def test_a_picture_is_shown_put_away_and_taken_down(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    tv = group.open(gm.link("For a TV")).live()
    gm.unfold("Show everyone")
    png = pyvips.Image.gaussnoise(1600, 1200).cast("uchar").write_to_buffer(".png")  # Larger than any other form.
    gm.page.get_by_label("A picture").set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": png})
    gm.page.get_by_label("A text").fill("Come alone.\nBring the key.")
    gm.do("Show it")
    for screen in (ann, tv):
        expect(screen.page.locator(".handout img")).to_have_js_property("naturalWidth", 1600)
        expect(screen.page.get_by_text("Bring the key.")).to_be_in_viewport()
    ann.page.reload()
    ann.live().hit(ann.page.get_by_text("Put away"))
    gm.say("Well?")
    group.catch_up()
    expect(ann.page.get_by_text("Bring the key.")).to_be_hidden()
    gm.do("Take it down", "#handout-holder")
    expect(tv.page.locator(".handout")).to_have_count(0)


def test_a_player_follows_the_gm_with_one_tap(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    first, seat = gm.page.url, ann.page.url
    group.switch_to("Night raid")
    expect(ann.page.get_by_text("ask the GM for its invitation")).to_be_visible()
    ann.page.goto(group.invitation)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_label("Vex").check()
    ann.page.get_by_role("button", name="Join the table").tap()
    ann.live()
    gm.page.goto(first)
    expect(ann.page.get_by_role("link", name="Follow")).to_be_visible()
    ann.hit(ann.page.get_by_role("link", name="Follow"))
    expect(ann.page).to_have_url(seat)
