"""Fingers, mouse and keys on the map."""

import pytest
from playwright.sync_api import expect

CROWD = """
from rules import Size
from rules.d20r import Sheet
from tabletop.campaigns.signals import announce
encounter = Encounter.objects.get(name="The ogre by the wall")
rat = Creature(campaign=encounter.campaign, name="Rat")
rat.save_sheet(Sheet(size=Size.TINY))
for _ in range(4):
    encounter.placements.create(creature=rat, x=4, y=5)
announce(encounter.campaign)
"""


def drag(screen, start, end):
    mouse = screen.page.mouse
    screen.idle()
    mouse.move(*screen.point(start[0] + 0.5, start[1] + 0.5))
    mouse.down()
    mouse.move(*screen.point(end[0] + 0.5, end[1] + 0.5), steps=4)
    mouse.up()


def test_a_pinch_keeps_its_centre_and_sends_nothing(group):
    bo = group.join("Bo", "Pip")
    version, (x, y), square = bo.version, bo.point(5.5, 6.5), bo.point(1, 0)[0] - bo.point(0, 0)[0]
    bo.swipe(*([(x - spread, y), (x + spread, y)] for spread in (20, 25, 30)))
    assert bo.point(5.5, 6.5) == pytest.approx([x, y], abs=1)
    assert bo.point(1, 0)[0] - bo.point(0, 0)[0] == pytest.approx(1.5 * square, abs=1)
    bo.swipe([(x, y)], [(x + 30, y - 40)], [(x + 60, y - 80)])
    assert bo.point(5.5, 6.5) == pytest.approx([x + 60, y - 80], abs=1)
    assert bo.version == version

    bo.tap(4, 5)
    bo.do("5 ft step", "#chooser")
    assert bo.at("Pip") == (4, 5)
    bo.press("Fit to the fight")
    assert bo.point(1, 0)[0] - bo.point(0, 0)[0] < 1.2 * square


def test_each_creature_of_a_stack_can_be_picked(group):
    group.server.python(CROWD)
    bo = group.join("Bo", "Pip")
    expect(bo.page.locator("[data-size=Tiny]")).to_have_count(4)
    assert len({str(rat.bounding_box()) for rat in bo.page.locator("[data-size=Tiny]").all()}) == 4
    for number in "1234":
        bo.tap(4, 5)
        bo.press(f"Rat {number}", "#chooser")
        expect(bo.page.locator("#action-pane h2")).to_contain_text(f"Rat {number}")


def test_a_mouse_drags_tokens_and_opens_doors(group):
    gm = group.gm
    gm.changing(lambda: drag(gm, (5, 4), (3, 5)))
    expect(gm.latest).to_contain_text("Bruna moves 10 ft")
    gm.changing(lambda: drag(gm, (7, 4), (9, 8)))
    assert gm.at("Ogre") == (8, 7)
    gm.changing(lambda: gm.page.mouse.click(*gm.point(10.5, 2)))
    expect(gm.page.locator(".door.open")).to_have_count(1)


def test_a_drag_that_would_lose_a_grip_asks_first(group):
    gm = group.gm
    gm.bonus("+40")
    gm.do("Hold")
    drag(gm, (5, 4), (3, 4))
    expect(gm.page.locator("#chooser")).to_contain_text("2 west, 10 ft, letting go of Ogre")
    assert gm.grips == ["Bruna holds Ogre."]
    gm.do("Walk", "#chooser")
    assert gm.grips == []


def test_a_move_previews_where_it_provokes(group):
    gm, bo = group.gm, group.join("Bo", "Pip")
    gm.do("Start combat")
    while "Pip" not in gm.page.locator("#status").text_content():
        gm.do("Skip turn")
    group.catch_up()
    bo.tap(3, 6)
    expect(bo.page.locator("#preview .provokes")).to_have_count(2)
    expect(bo.page.locator("#chooser")).to_contain_text("provokes")


def test_everyone_sees_a_ruler_and_a_ping(group):
    bo, tv = group.join("Bo", "Pip"), group.open(group.gm.link("For a TV")).live()
    bo.press("Ruler")
    bo.swipe([bo.point(4.5, 3.5)], [bo.point(6.5, 5.5)], [bo.point(7.5, 6.5)])
    for screen in (group.gm, tv):
        expect(screen.page.locator(".ruler")).to_contain_text("Bo: 20 ft")
    group.gm.press("Ping")
    group.gm.tap(2, 2)
    expect(bo.page.locator(".ping")).to_contain_text("GM")


def test_a_fight_by_keyboard(group):
    ann = group.join("Ann", "Bruna")
    keys = ann.page.keyboard

    def go_to(text):
        ann.idle()
        focused = "() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.innerText"
        for _ in range(60):
            keys.press("Tab")
            if ann.page.evaluate(focused).startswith(text):
                return
        raise AssertionError(f"Tab never reached {text}")

    def enter(text):
        go_to(text)
        keys.press("Enter")

    go_to("Map")
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
    ann.changing(lambda: keys.press("Enter"))
    assert ann.at("Bruna") == (5, 5)

    enter("Walk")
    expect(ann.page.get_by_label("Where to")).to_be_focused()
    expect(ann.page.locator("#chooser option").first).to_have_text("1 north, 5 ft")
    ann.changing(lambda: enter("Walk"))
    assert ann.at("Bruna") == (5, 4)

    enter("Who")
    enter("Og")
    ann.changing(lambda: enter("Hold and grapple"))
    expect(ann.page.locator("#announcer")).to_contain_text("hold of Ogre")
    assert ann.page.evaluate("() => document.getElementById('pane-act').contains(document.activeElement)")


def test_a_ruler_to_or_from_a_concealed_creature_is_drawn_for_the_gm_alone(group):
    group.switch_to("Night raid")
    gm, ann = group.gm, group.join("Ann", "Vex")
    ann.page.evaluate("""() => new MutationObserver(() => (window.seen ??= []).push(pointers.textContent.trim()))
        .observe(pointers, { childList: true })""")
    gm.act_as("Captain")
    gm.press("Ruler")
    gm.tap(4, 7)
    expect(gm.page.locator(".ruler")).to_contain_text("Only you see this")
    for end in (gm.at("Captain"), (4, 9)):
        gm.press("Ruler")
        drag(gm, (2, 9), end)
    expect(ann.page.locator(".ruler")).to_have_text("GM: 10 ft")
    assert ann.page.evaluate("seen") == ["GM: 10 ft"]
