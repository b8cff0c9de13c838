"""From nothing to a grapple, with a pasted stat block and an imported map."""

from playwright.sync_api import expect

from tests.importers.map_files import uvtt

OGRE = """\
Cellar Ogre
Large Giant
Hit Dice:\t4d8+12 (30 hp)
Speed:\t30 ft. (6 squares)
Armor Class:\t15 (–1 size, +6 natural), touch 9, flat-footed 15
Base Attack/Grapple:\t+3/+12
Attack:\tGreatclub +7 melee (2d8+7)
Space/Reach:\t10 ft./10 ft.
Abilities:\tStr 20, Dex 10, Con 16, Int 6, Wis 9, Cha 7
"""


def test_from_an_empty_campaign_to_a_grapple(group, on_lan):
    gm, page = group.gm, group.gm.page

    def follow(link):
        page.goto(on_lan(f"{group.server.url}/admin/"))
        page.get_by_role("region", name="Cellars").get_by_role("link", name=link, exact=True).first.click()

    def press(name):
        with page.expect_navigation():
            page.get_by_role("button", name=name, exact=True).click()

    page.goto(on_lan(f"{group.server.url}/admin/"))
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Name").fill("Cellars")
    press("Save")

    follow("Import creatures")
    page.get_by_label("Paste stat blocks").fill(OGRE)
    press("Preview")
    press("Import")
    follow("Add a creature")
    page.locator("#id_name").fill("Wren")
    page.get_by_label("Player character").check()
    press("Save")
    follow("Import a map")
    page.get_by_label("Map file").set_input_files({"name": "Cellar.dd2vtt", "mimeType": "", "buffer": uvtt()})
    press("Import map")

    follow("New encounter")
    page.locator("#id_name").fill("Downstairs")
    page.locator("#id_map").select_option(label="Cellar")
    for creature in ("Cellar Ogre (Large)", "Wren (Medium)"):
        page.get_by_label("Creature to place").select_option(label=creature)
        page.get_by_role("button", name="Place", exact=True).click()
    press("Save")

    follow("Open table")
    group.invitation = gm.live().link("Invitation")
    wren = group.join("Fay", "Wren")
    expect(wren.page.locator("#floor image")).to_have_count(1)
    expect(wren.page.locator(".door")).to_have_count(1)
    gm.act_as("Wren")
    if gm.button("Walk up to Cellar Ogre").is_visible():
        gm.do("Walk up to Cellar Ogre")
    group.catch_up()
    for action in ("Hold", "Grapple"):
        wren.bonus("+40")
        wren.do(action)
    assert group.agree()["grips"] == ["Wren grapples Cellar Ogre."]
    expect(gm.latest).to_contain_text("+5 Strength, +3 Grapple skill")


def test_a_slip_is_warned_of_and_put_right(group, on_lan):
    gm = group.gm
    gm.do("Start combat")
    page = gm.page.context.new_page()
    page.goto(on_lan(f"{group.server.url}/admin/"))
    page.get_by_role("link", name="Edit The ogre by the wall").click()
    page.get_by_role("button", name="Bruna").click()
    page.get_by_role("button", name="Remove").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Save and continue editing").click()
    expect(page.get_by_role("alert")).to_contain_text("Bruna leaves the fight.")
    with page.expect_navigation():
        page.get_by_role("button", name="Save and continue editing").click()
    expect(gm.page.locator('[data-token="Bruna"]')).to_have_count(0)
    page.get_by_label("Creature to place").select_option(label="Bruna (Medium)")
    page.get_by_role("button", name="Place", exact=True).click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(gm.latest).to_contain_text("Bruna is put back")
