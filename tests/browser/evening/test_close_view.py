"""What the map shows when it opens, and when it moves by itself."""

import pytest
from playwright.sync_api import expect

BIG_MAP = """
from tabletop.campaigns.signals import announce
encounter = Encounter.objects.get(name="The ogre by the wall")
board = Map.objects.create(campaign=encounter.campaign, name="Plain", columns=120, rows=120)
plain = Encounter.objects.create(campaign=encounter.campaign, map=board, name="Plain")
for name, x, y in (("Bruna", 60, 60), ("Pip", 20, 100), ("Ogre", 110, 5)):
    plain.placements.create(creature=encounter.campaign.creatures.get(name=name), x=x, y=y)
announce(encounter.campaign)
"""
ENCOUNTERS = """
for each in Encounter.objects.all():
    print(each.get_absolute_url())
"""
EXPLORE = """(known) => {
    document.getElementById("floor").dataset.known = known;
    document.getElementById("table").dispatchEvent(new CustomEvent("table:changed"));
}"""


def medium(screen):
    """The width of a Medium token's body in pixels, without its outline."""
    screen.until("() => document.getElementById('world').hasAttribute('transform')")
    body = screen.page.locator("[data-size=Medium] .body").first
    return body.evaluate("(body) => body.getBBox().width * body.getScreenCTM().a")


def off_centre(screen, x, y):
    box, (left, top) = screen.page.locator("#map").bounding_box(), screen.point(x, y)
    return abs(left - box["x"] - box["width"] / 2) + abs(top - box["y"] - box["height"] / 2)


def test_every_sample_opens_close_on_a_phone(group):
    site = group.gm.page.url.split("/table/")[0]
    gm = group.open(group.gm.page.url, phone=True, storage_state=group.gm.page.context.storage_state())
    addresses = group.server.python(ENCOUNTERS).split()
    assert len(addresses) >= 4
    for address in addresses:
        gm.page.goto(site + address)
        assert medium(gm.live()) >= 44
        party = [each.get_attribute("data-token") for each in gm.page.locator(".token.own").all()]
        assert any(gm.sees(*gm.at(name)) for name in party)


def test_a_big_map_stays_close_and_a_far_foe_is_easy_to_reach(group):
    group.server.python(BIG_MAP)
    gm, ann = group.gm, group.join("Ann", "Bruna")
    gm.send_everyone_to("Plain")
    gm.start_combat("Pip", "Ogre", "Bruna")
    ann.page.reload()
    assert medium(ann.live()) >= 44
    assert off_centre(ann, 60.5, 60.5) < 2

    ann.press("Fit to the fight")
    assert ann.sees(20, 100)
    assert medium(ann) < 44
    gm.do("Skip turn")
    group.catch_up()
    assert medium(ann) >= 44
    assert ann.sees(110, 5)

    gm.do("Skip turn")
    group.catch_up()
    assert ann.sees(60, 60)
    ann.pick("Ogre")
    expect(ann.page.locator("#action-pane h2")).to_contain_text("Ogre")
    assert ann.sees(110, 5)
    assert medium(ann) >= 44


def test_a_pan_only_pauses_following(group):
    group.server.python(BIG_MAP)
    gm, ann = group.gm, group.join("Ann", "Bruna")
    gm.send_everyone_to("Plain")
    gm.start_combat("Pip", "Ogre", "Bruna")
    group.catch_up()
    follow = ann.page.locator("#follow")

    def pan():
        ann.swipe([(300, 300)], [(20, 300)])

    def skip():
        gm.do("Skip turn")
        group.catch_up()

    pan()
    skip()
    assert not ann.sees(110, 5)
    gm.pick("Bruna")
    gm.tab("Creature")
    gm.do("Prone", "#pane-sheet")
    group.catch_up()
    assert ann.sees(60, 60)
    gm.do("Undo")
    gm.tab("Act")
    group.catch_up()
    pan()
    skip()
    assert ann.sees(60, 60)

    pan()
    gm.page.mouse.move(*gm.point(60, 60))
    gm.page.mouse.wheel(0, -1500)
    expect(gm.page.locator("#follow")).to_have_attribute("aria-pressed", "mixed")
    view = gm.point(0, 0)
    # By key, since Chromium drops a tap that follows so fast a swipe.
    ann.button("Walk").press("Enter")
    ann.page.get_by_label("Where to").wait_for()
    pan()
    ann.changing(lambda: ann.button("Walk", "#chooser").press("Enter"))
    assert ann.sees(*ann.at("Bruna"))
    ann.changing(lambda: ann.button("End turn").press("Enter"))
    group.catch_up()
    assert gm.point(0, 0) == view

    follow.press("Enter")
    skip()
    assert gm.sees(110, 5)
    skip()
    assert not ann.sees(*ann.at("Bruna"))


def test_a_tv_fits_what_has_been_explored(group):
    tv = group.open(group.gm.link("For a TV")).live()
    whole = medium(tv)
    tv.page.evaluate(EXPLORE, "3 4 3 3")  # The Ogre, at 6,3, widens it.
    assert medium(tv) > 1.4 * whole
    assert off_centre(tv, 5.5, 5) == pytest.approx(0, abs=2)
