"""Cards, messages and the banner: each stands only while it is true, and hides nothing that it speaks of."""

import pytest
from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def overlap(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    spans = (("x", "width"), ("y", "height"))
    return all(one[at] < other[at] + other[size] - 1 and other[at] < one[at] + one[size] - 1 for at, size in spans)


def put(gm, name, x, y):
    gm.pick(name)
    gm.tab("Creature")
    gm.press("Move on the map")
    gm.changing(lambda: gm.tap(x, y))


def test_a_move_card_goes_with_its_facts_and_not_with_a_remark(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    card = ann.page.locator("#chooser")
    ann.tap(3, 4)
    gm.say("Hello")
    group.catch_up()
    expect(card).to_contain_text("10 ft")
    expect(card).to_be_visible()
    put(gm, "Bruna", 5, 2)
    expect(card).to_be_hidden()
    expect(ann.page.locator("#preview > *")).to_have_count(0)

    ann.tap(4, 3)
    expect(card).to_be_visible()
    gm.send_everyone_to("Up the giant")
    expect(card).to_be_hidden()


def test_a_move_card_goes_when_the_gm_answers_instead(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    for action in ("Hold", "Grapple", "Force to move"):
        ann.bonus("+40")
        ann.do(action)
    ann.tap(4, 4)
    expect(ann.page.locator("#preview .ghost")).to_have_count(2)
    gm.do("Stay here")
    expect(ann.page.locator("#chooser")).to_be_hidden()


def test_offline_the_rules_and_the_sheet_say_so_and_then_catch_up(group):
    ann = group.join("Ann", "Bruna")
    message = ann.page.locator("#message")
    group.server.stop()
    ann.hit(ann.page.locator(".why").first)
    expect(message).to_contain_text("cannot be reached")
    assert not any(overlap(message, ann.page.locator(each)) for each in ("#pane-act", ".map-tools"))
    for tab in ("Sheet", "Rules"):
        ann.tab(tab)
        expect(ann.page.locator(f"#pane-{tab.lower()}")).to_contain_text("cannot be reached")
    expect(message).to_be_empty()
    group.server.start()
    expect(ann.page.locator("#pane-rules")).to_contain_text("Opportunity attacks")
    expect(ann.page.locator("#pane-rules")).not_to_contain_text("cannot be reached")
    for screen in group.screens:
        screen.live().errors.clear()  # The browser logs each attempt to reconnect.


@pytest.mark.parametrize("size", [{}, SMALL_PHONE], ids=["phone", "small phone"])
def test_neither_a_card_nor_the_banner_hides_the_move(group, size):
    ann = group.join("Ann", "Bruna", **size)
    banner, token = ann.page.locator("#latest"), ann.page.locator("[data-token=Bruna] .space")
    for square in ((4, 7), (4, 2)):
        ann.tap(*square)
        assert not overlap(ann.page.locator("#chooser"), ann.page.locator("#map"))
        ann.do("Walk", "#chooser")
        expect(banner).to_contain_text("Bruna moves")
        assert not overlap(banner, token)
        ann.hit(banner)


def test_the_banner_moves_aside_and_a_tap_only_dismisses_it(group):
    gm, ann = group.gm, group.join("Ann", "Bruna", **SMALL_PHONE)
    banner = ann.page.locator("#latest")
    put(gm, "Bruna", 7, 11)  # On the last row, where the view cannot centre her.
    expect(banner).to_contain_text("The GM moves Bruna")
    group.catch_up()
    assert "high" in banner.get_attribute("class")
    assert not overlap(banner, ann.page.locator("[data-token=Bruna] .space"))
    gm.say("Mind the wall. " * 30)
    expect(banner).to_contain_text("Mind the wall")
    expect(banner).to_contain_text("The GM moves Bruna")
    assert banner.bounding_box()["height"] < 60
    for dice in ("2d6+3", "40d6"):
        gm.say(f"/r {dice}")
        expect(banner.locator(".rolled", has_text=dice).locator(".roll b")).to_be_in_viewport(ratio=0.99)
    ann.hit(banner)
    expect(banner).to_be_hidden()
    expect(ann.page.locator("#chooser")).to_be_hidden()


def test_reading_an_allys_sheet_does_not_aim_at_them(group):
    ann = group.join("Ann", "Bruna")
    heading = ann.page.locator("#action-pane h2")
    ann.tap(5, 6)
    expect(heading).to_contain_text("Pip")
    ann.tab("Sheet")
    ann.tap(5, 6)
    expect(ann.page.locator("#pane-sheet h2")).to_have_text(["Bruna", "Pip"])
    ann.tab("Act")
    expect(heading).to_contain_text("Ogre")


def test_a_tap_on_ones_own_rider_picks_the_rider(group):
    gm = group.gm
    gm.send_everyone_to("Up the giant")
    bo = group.join("Bo", "Pip")
    gm.pick("Pip")
    gm.tab("Creature")
    gm.unfold("Grips")
    gm.page.get_by_label("Whom").select_option("Hill giant")
    gm.page.locator("#set-grip [name=stage]").select_option("aboard")
    gm.do("Set the grip")
    group.catch_up()
    bo.tab("Sheet")
    bo.page.wait_for_timeout(500)  # The token leaps aboard.
    bo.tap(8, 4)
    expect(bo.page.locator("#pane-sheet h2")).to_have_text(["Pip", "Hill giant"])
    bo.tap(*bo.at("Pip"))
    expect(bo.page.locator("#pane-sheet h2")).to_have_text(["Pip"])


def test_an_enemy_that_falls_stops_being_the_target_until_it_is_picked_again(group):
    ann, gm = group.join("Ann", "Bruna"), group.gm
    heading = ann.page.locator("#action-pane h2")
    ann.pick("Ogre")
    gm.pick("Ogre")
    gm.tab("Creature")
    gm.press("Unconscious", "#pane-sheet")
    expect(heading).to_have_text("Bruna")
    ann.pick("Ogre")
    gm.press("Prone", "#pane-sheet")
    group.catch_up()
    expect(heading).to_contain_text("Ogre")
