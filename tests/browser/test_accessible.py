"""Every page of the table, in both themes and at every size."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
TABS = ["Who", "Log", "Sheet", "Creature", "Table", "Rules", "Act"]
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".pane, .bar, .cards")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.id || each.className || "page")"""
SMALL = """() => [...document.querySelectorAll("button, select, summary, .button, input[type=text]")]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML)"""


def serious_faults(page):
    violations = Axe().run(page, options={"preload": False}).response["violations"]
    return [
        (fault["id"], [node["html"] for node in fault["nodes"]][:3])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]


def mid_fight(group, **options):
    ann = group.join("Ann", "Bruna", **options)
    ann.bonus("+40")
    ann.do("Hold")
    group.gm.do("Start combat")
    while "Bruna" not in group.gm.page.locator("#status").text_content():
        group.gm.do("Skip turn")
    group.catch_up()
    return ann


def each_pane(screen):
    tabs = [tab for tab in TABS if screen.page.locator(".tabs").get_by_role("button", name=tab).count()]
    assert {"Act", "Rules"} <= set(tabs)
    for tab in tabs:
        screen.tab(tab)
        screen.page.evaluate("() => document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        yield tab


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_serious(group, theme):
    gm = group.gm
    gm.page.emulate_media(color_scheme=theme)
    ann = mid_fight(group, color_scheme=theme)
    for screen in (gm, ann):
        expect(screen.page.locator("html")).to_have_attribute("data-theme", theme)
        for tab in each_pane(screen):
            assert serious_faults(screen.page) == [], tab

    ann.hit(ann.page.get_by_role("link", name="The rule: Grapple"))
    expect(ann.page.locator("#rule")).to_contain_text("Book")
    assert serious_faults(ann.page) == []
    ann.page.get_by_role("button", name="Close").tap()
    ann.use_real_dice()
    ann.do("Grapple")
    assert serious_faults(ann.page) == []

    tv = group.open(gm.link("For a TV"), color_scheme=theme).live()
    assert serious_faults(tv.page) == []
    url = group.server.url
    for address in (group.invitation, url, f"{url}/table/1/", f"{url}/rules/d20r/", f"{url}/rules/stormchaser/gag/"):
        page = group.open_page(address, phone=True, color_scheme=theme, viewport={"width": 320, "height": 568})
        assert serious_faults(page) == [], address
        assert page.evaluate(OVERFLOWING) == [], address


def test_nothing_scrolls_sideways_or_is_too_small_to_tap(group):
    ann = mid_fight(group)
    for screen in (ann, group.gm):
        for width, height in SIZES:
            screen.page.set_viewport_size({"width": width, "height": height})
            for tab in each_pane(screen):
                assert screen.page.evaluate(OVERFLOWING) == [], (width, tab)
                assert screen.page.evaluate(SMALL) == [], (width, tab)
                assert screen.page.locator("#map").bounding_box()["height"] > 80, (width, tab)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_cards_are_accessible_and_fit_a_small_phone(group, theme):
    gm = group.gm
    gm.page.emulate_media(color_scheme=theme)
    gm.send_everyone_to("Up the giant")
    gm.press("Pick the spot", "#arrivals")
    gm.changing(lambda: gm.tap(4, 6))  # Bruna has come along, and keeps out of the fire.
    gm.act_as("Ash")
    gm.page.set_viewport_size({"width": 320, "height": 568})
    for card in ("Wildfire", "Mend wounds", "Make up a power", "Damage or heal", "Add an effect"):
        gm.unfold("More actions")
        gm.press(card, "#pane-act")
        expect(gm.page.locator("#card")).to_be_visible()
        assert (serious_faults(gm.page), gm.page.evaluate(OVERFLOWING), gm.page.evaluate(SMALL)) == ([], [], []), card
        gm.page.keyboard.press("Escape")
        expect(gm.page.locator("#card")).to_have_count(0)

    gm.press("Wildfire")
    gm.do("Use on Hill giant")
    gm.tab("Log")
    gm.latest.locator("summary").click()
    assert (serious_faults(gm.page), gm.page.evaluate(OVERFLOWING), gm.page.evaluate(SMALL)) == ([], [], [])


def test_the_theme_can_be_chosen_and_is_remembered(group):
    bo = group.join("Bo", "Pip", color_scheme="dark")
    bo.tab("Sheet")
    bo.press("Light or dark")
    bo.page.reload()
    expect(bo.page.locator("html")).to_have_attribute("data-theme", "light")
