"""Nobody can scroll a TV, so everything has to fit."""

import pytest
from playwright.sync_api import expect

CROWD = """
from tabletop.campaigns.signals import announce
encounter = Encounter.objects.get(name="The ogre by the wall")
guard = encounter.campaign.creatures.get(name="Jory")
for n in range(13):
    encounter.placements.create(creature=guard, name=f"Sergeant Bartholomew Featherstonehaugh {n}", x=n, y=n % 2 * 8)
announce(encounter.campaign)
"""
NO_HAS = """
for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
    const real = Element.prototype[name];
    Element.prototype[name] = function (selector) { return real.call(this, selector.replace(":has(", ":unknown(")); };
}
delete Array.prototype.at;
"""
CAPTIONS = "names => names.map((name) => parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a)"


def all_in_view(locator):
    assert locator.count()
    for each in locator.all():
        expect(each).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize("height", [720, 1080])
def test_sixteen_creatures_and_a_whole_result_fit_an_old_browser(group, height):
    group.server.python(CROWD)
    gm = group.gm
    tv = group.open(gm.link("For a TV"), viewport={"width": height * 16 // 9, "height": height})
    tv.page.add_init_script(NO_HAS)
    tv.page.reload()
    expect(tv.live().page.locator("#who li")).to_have_count(16)
    order = ["Bruna", *(f"Sergeant Bartholomew Featherstonehaugh {n}" for n in (12, 11))]
    gm.start_combat(*order)
    gm.bonus("+40")
    gm.pick("Ogre")
    gm.do("Hold and grapple")
    gm.say("A remark that runs on. " * 20)
    gm.do("End turn")
    group.catch_up()

    lines = tv.page.locator("#latest .said")
    expect(lines).to_contain_text(["Bruna gets hold of Ogre", "grapple", "A remark"])
    expect(tv.page.locator("#status span")).to_have_text([f"{order[1]}'s turn", f"Next: {order[2]}"])
    for parts in (lines, tv.page.locator("#status span"), tv.page.locator("#who li"), tv.page.locator(".qr")):
        all_in_view(parts)
    assert tv.page.locator("#status").evaluate("bar => bar.scrollHeight <= bar.clientHeight")
    above, below = (each.bounding_box() for each in tv.page.locator("#status > *").all()[:2])
    assert above["height"] > 0.02 * height
    assert above["y"] + above["height"] <= below["y"] + 1
    rows = sorted(tv.page.locator("#who b").all(), key=lambda row: row.bounding_box()["y"])
    assert [row.text_content() for row in rows[:3]] == order
    assert min(tv.page.locator(".caption").evaluate_all(CAPTIONS)) >= 0.02 * height

    gm.tab("Table")
    gm.page.get_by_label("How many").fill("12")
    gm.press("Place on the map")
    gm.changing(lambda: gm.tap(8, 6))
    expect(lines).to_have_count(12)
    all_in_view(lines)
    all_in_view(tv.page.locator("#who [aria-current]"))
