"""The admin as a GM uses it: the editors by mouse, touch and keyboard, and every page under axe."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.importers.map_files import picture

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}


@pytest.fixture(scope="module")
def signed_in(module_server, browser, on_lan):
    with browser.new_context() as context:
        context.new_page().goto(on_lan(module_server.gm_url))
        return context.storage_state()


@pytest.fixture
def front_page(module_server, open_page, signed_in):
    return lambda **options: open_page(f"{module_server.url}/admin/", storage_state=signed_in, **LAPTOP | options)


def follow(page, link):
    page.get_by_role("region", name="Giants and grapplers").get_by_role("link", name=link, exact=True).click()
    page.wait_for_load_state()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def save(page):
    with page.expect_navigation():
        press(page, "Save and continue editing")
    expect(page.locator(".messagelist .success")).to_be_visible()


def pixel(page, x, y):
    page.locator("#board").scroll_into_view_if_needed()
    script = "([x, y]) => new DOMPoint(x, y).matrixTransform(document.getElementById('board').getScreenCTM()).toJSON()"
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def click(page, x, y):
    page.mouse.click(*pixel(page, x, y))


def drag(page, start, end):
    start, end = pixel(page, *start), pixel(page, *end)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def touch(page, *frames):
    """Each frame holds the place of every finger, in squares as they lie before the first."""
    frames = [[dict(zip("xy", pixel(page, *finger), strict=True)) for finger in frame] for frame in frames]
    session = page.context.new_cdp_session(page)
    for kind, points in [("touchStart", frames[0]), *(("touchMove", each) for each in frames[1:]), ("touchEnd", [])]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def held(page, field):
    return json.loads(page.locator(f"[name={field}]").input_value())


def png(name, size):
    return {"name": name, "mimeType": "image/png", "buffer": picture(*size)}


def new_map(page, name):
    follow(page, "Add a map")
    page.get_by_label("Name").fill(name)
    return page


def test_a_double_click_on_save_sends_the_form_once(front_page):
    page = new_map(front_page(), "Twice")
    page.evaluate("""() => {
        window.sent = 0;
        addEventListener("submit", (event) => (window.sent++, event.preventDefault()));
    }""")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    assert page.evaluate("window.sent") == 1


@pytest.mark.parametrize(("file", "name"), [("old-mill.png", "Old mill"), ("Half-orc_camp.png", "Half-orc camp")])
def test_a_picture_names_its_map(front_page, file, name):
    page = new_map(front_page(), "")
    page.locator("#id_upload").set_input_files(png(file, (60, 40)))
    expect(page.locator("#id_name")).to_have_value(name)


def test_drawing_and_erasing_with_a_mouse(front_page):
    page = new_map(front_page(), "Cellar")
    drag(page, (2.1, 1.9), (8.2, 2.1))
    press(page, "Door")
    click(page, 4.5, 2.1)
    press(page, "Window")
    click(page, 10.1, 5.5)
    press(page, "Difficult")
    drag(page, (5.5, 2.5), (8.5, 2.5))
    press(page, "Erase")
    drag(page, (6.2, 2.1), (7.8, 2.1))
    click(page, 8.5, 2.5)
    click(page, 4.5, 2)
    assert held(page, "drawing")["doors"] == []
    press(page, "Undo")
    press(page, "Undo")
    press(page, "Redo")
    save(page)
    assert held(page, "drawing") == {
        "walls": [[2, 2, 4, 2], [5, 2, 6, 2]],
        "doors": [[4, 2, 5, 2]],
        "windows": [[10, 5, 10, 6]],
        "locked_doors": [],
        "secret_doors": [],
        "difficult": [[5, 2], [6, 2], [7, 2]],
        "picture_box": None,
    }


def test_a_doors_marks_follow_it(front_page):
    def marks():
        return [held(page, "drawing")[name] for name in ("locked_doors", "secret_doors")]

    page = new_map(front_page(), "Gaol")
    press(page, "Door")
    drag(page, (2, 2), (4, 2))
    for tool in ("Locked", "Secret", "Locked"):
        press(page, tool)
        click(page, 2.5, 2.1)
    assert marks() == [[], [[2, 2, 4, 2]]]
    press(page, "Undo")
    press(page, "Wall")
    click(page, 3.5, 2.1)
    save(page)
    assert marks() == [[[2, 2, 3, 2]]] * 2
    for mark in (".locked", ".secret"):
        assert page.locator(f"#board {mark}").get_attribute("d")
    press(page, "Erase")
    click(page, 2.5, 2)
    assert marks() == [[], []]


def test_a_pinch_zooms_without_drawing_and_a_finger_then_draws_in_the_right_place(front_page):
    page = new_map(front_page(**TABLET), "Attic")
    centre, corner = pixel(page, 8, 6), pixel(page, 9, 6)
    touch(page, [(7, 6), (9, 6)], [(6.5, 6), (9.5, 6)], [(6, 6), (10, 6)])
    assert held(page, "drawing")["walls"] == []
    assert pixel(page, 8, 6) == pytest.approx(centre, abs=2)
    assert pixel(page, 9, 6)[0] - centre[0] == pytest.approx(2 * (corner[0] - centre[0]), abs=2)
    touch(page, [(7, 5)], [(8, 6)], [(9, 7)])
    touch(page, [(6.5, 5.1)])
    assert held(page, "drawing")["walls"] == [[7, 5, 9, 7], [6, 5, 7, 5]]


def test_drawing_by_keyboard_and_leaving_unsaved(front_page):
    page = new_map(front_page(), "Loft")
    save(page)
    page.locator("#board").focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert held(page, "drawing")["walls"] == [[1, 0, 1, 1]]
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="Your campaigns")).to_be_visible()
    follow(page, "Edit Up the giant")
    expect(page.locator(".token")).to_have_count(3)
    page.get_by_role("link", name="Home").click()
    assert asked == ["beforeunload"]


def test_a_picture_is_lined_up_by_its_name_or_by_eye(front_page):
    page = new_map(front_page(), "")
    page.get_by_label("Picture", exact=True).set_input_files(png("Crypt 30x20.png", (600, 400)))
    expect(page.get_by_label("Columns")).to_have_value("30")
    expect(page.get_by_label("Rows")).to_have_value("20")
    expect(page.get_by_label("Name")).to_have_value("Crypt 30x20")
    page.get_by_label("Name").clear()
    with page.expect_navigation():
        press(page, "Save")
    expect(page.get_by_text("The picture that you chose is kept")).to_be_visible()
    page.get_by_label("Name").fill("Crypt")
    # Its squares are really 50 pixels, and the first line is 10 pixels in.
    press(page, "Match grid")
    drag(page, (3, 3), (10.5, 10.5))
    save(page)
    expect(page.get_by_label("Columns")).to_have_value("12")
    expect(page.get_by_label("Rows")).to_have_value("8")
    assert held(page, "drawing")["picture_box"] == pytest.approx([-0.2, -0.2, 12, 8], abs=0.05)
    press(page, "Slide picture")
    drag(page, (4, 4), (5, 4))
    assert held(page, "drawing")["picture_box"][0] == pytest.approx(0.8, abs=0.05)


def test_placing_moving_concealing_and_removing_tokens(front_page):
    page = front_page()
    follow(page, "Edit The ogre by the wall")
    expect(page.locator(".token")).to_have_count(3)
    bruna, _, ogre = held(page, "tokens")
    drag(page, (7.5, 4.5), (10.5, 6.5))
    page.get_by_label("Concealed").check()
    click(page, 5.5, 6.5)
    press(page, "Remove")
    page.get_by_label("Creature to place").select_option(label="Hill giant (Huge)")
    click(page, 0.2, 11.8)
    page.get_by_label("Token name").fill("Grub")
    save(page)
    after = held(page, "tokens")
    assert after[:2] == [bruna, ogre | {"x": 9, "y": 5, "concealed": True}]
    assert [(each["name"], each["x"], each["y"]) for each in after[2:]] == [("Grub", 0, 9)]
    across = page.locator(".token", has_text="Grub").locator("rect").bounding_box()["width"]
    assert across == pytest.approx(pixel(page, 3, 0)[0] - pixel(page, 0, 0)[0], rel=0.05)


def test_tokens_by_keyboard_and_by_touch(front_page):
    page = front_page(**TABLET)
    follow(page, "New encounter")
    page.get_by_label("Name", exact=True).fill("Two ogres")
    page.get_by_label("Map", exact=True).select_option(label="Mill yard")
    expect(page.locator("#board .floor")).to_have_attribute("width", "14")
    page.get_by_label("Creature to place").select_option(label="Ogre (Large)")
    for _ in range(2):
        page.get_by_role("button", name="Place").press("Enter")
    first = page.get_by_role("button", name="Ogre").first
    for key in ("Enter", "ArrowRight", "ArrowDown", "c"):
        first.press(key)
    touch(page, [(4.5, 3.5)], [(3.5, 4.5)], [(2.5, 5.5)])
    expect(page.get_by_label("Column")).to_have_value("3")
    save(page)
    assert [(each["x"], each["y"], each["concealed"]) for each in held(page, "tokens")] == [(7, 6, True), (2, 5, False)]


def test_a_smaller_map_leaves_the_starting_places_as_they_were(front_page):
    page = new_map(front_page(), "Cupboard")
    page.get_by_label("Columns").fill("3")
    page.get_by_label("Rows").fill("3")
    save(page)
    page.get_by_role("link", name="Home").click()
    follow(page, "Edit Up the giant")
    expect(page.locator(".token")).to_have_count(3)
    places, first = held(page, "tokens"), page.locator("#id_map").input_value()
    for saving in (False, True):
        page.locator("#id_map").select_option(label="Cupboard")
        expect(page.locator("#board .floor")).to_have_attribute("width", "3")
        expect(page.locator(".token", has_text="Hill giant")).to_have_attribute("transform", "translate(0 0)")
        if saving:
            save(page)
            expect(page.locator(".token")).to_have_count(3)
        page.locator("#id_map").select_option(first)
        expect(page.locator(".token", has_text="Hill giant")).to_have_attribute("transform", "translate(7 3)")
        assert held(page, "tokens") == places
    save(page)


def test_the_older_of_two_tabs_keeps_both_walls_and_its_picture(front_page):
    older = new_map(front_page(), "Vault")
    save(older)
    newer = front_page()
    newer.goto(older.url)
    drag(newer, (1, 1), (4, 1))
    save(newer)
    older.locator("#id_upload").set_input_files(png("Vault 20x15.png", (200, 150)))
    expect(older.get_by_role("button", name="Match grid")).to_be_visible()
    drag(older, (1, 3), (4, 3))
    with older.expect_navigation():
        press(older, "Save")
    expect(older.get_by_role("alert")).to_contain_text("1 wall drawn")
    expect(older.locator("#board image")).to_be_visible()
    save(older)
    assert held(older, "drawing")["walls"] == [[1, 1, 4, 1], [1, 3, 4, 3]]
    assert older.locator("#editor").get_attribute("data-picture").startswith("/admin/")


def test_a_sheet_shows_its_numbers_as_it_is_typed(front_page):
    page = front_page()
    follow(page, "Add a creature")
    page.get_by_label("Name", exact=True).first.fill("Troll")
    page.get_by_label("Size", exact=True).select_option("large")
    page.get_by_label("Strength").fill("23")
    page.get_by_text("Add a weapon").click()
    weapon = page.locator("#weapons-0")
    weapon.get_by_label("Name").fill("claw")
    weapon.get_by_label("Damage").fill("1d6+6")
    weapon.get_by_label("Attack bonus").fill("9")
    weapon.get_by_label("Natural").check()
    expect(page.locator("#numbers")).to_contain_text("Claw attack +9")
    expect(page.locator("#numbers")).to_contain_text("Grapple Defense 17")
    save(page)
    press(page, "Duplicate")
    expect(page.get_by_role("heading", name="Troll (copy)")).to_be_visible()
    expect(page.locator("#weapons-0").get_by_label("Natural")).to_be_checked()


def test_a_power_shows_only_the_boxes_that_it_uses(front_page):
    page = front_page()
    follow(page, "Add a creature")
    page.locator("#id_name").fill("Drake")
    expect(page.get_by_label("Constrict")).to_be_hidden()
    page.get_by_text("Add a power").click()
    power = page.locator("#powers-0")
    reach, dc = power.get_by_label("Range (ft)"), power.get_by_label("DC")
    power.get_by_label("Name", exact=True).fill("Breath")
    for unused in (dc, power.get_by_label("Length (ft)"), power.get_by_label("To saves")):
        expect(unused).to_be_hidden()
    reach.fill("60")
    power.get_by_label("Aimed at").select_option("cone")
    expect(reach).to_be_hidden()
    power.get_by_label("Aimed at").select_option("burst")
    expect(reach).to_have_value("60")
    power.get_by_label("Aimed at").select_option("cone")
    power.get_by_label("Length (ft)").fill("30")
    power.get_by_label("Roll").select_option("reflex")
    dc.fill("15")
    power.get_by_label("Damage", exact=True).fill("6d6")
    save(page)
    expect(power.locator("summary")).to_have_text("30 ft cone, Reflex DC 15 for none, 6d6 damage")
    expect(dc).to_be_hidden()
    power.locator("summary").click()
    dc.fill("0")
    with page.expect_navigation():
        press(page, "Save")
    expect(power.get_by_text("from 1 to 300")).to_be_visible()


def test_a_new_campaign_offers_its_games_house_rules(front_page):
    page = front_page()
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Name").fill("Heist")
    page.get_by_label("shake-off DC").check()
    page.get_by_label("Game").select_option("stormchaser")
    expect(page.get_by_label("shake-off DC")).to_be_hidden()
    expect(page.locator("[value=secret_turns]")).to_be_checked()
    page.get_by_label("holds its breath").check()
    press(page, "Save")
    expect(page.get_by_role("region", name="Heist")).to_contain_text("Stormchaser")


@pytest.mark.parametrize(("theme", "screen"), [("dark", LAPTOP), ("light", TABLET)])
def test_every_page_is_accessible_and_fits(front_page, theme, screen):
    page = front_page(color_scheme=theme, **screen)
    home, faults = page.url, []

    def check():
        # To preload styles axe would copy them into the page, which the Content Security Policy forbids.
        found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        faults.extend((page.url, each["id"], node["html"][:120]) for each in serious for node in each["nodes"][:3])
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((page.url, "scrolls sideways"))

    models = ("campaign", "creature", "map", "encounter", "gm")
    addresses = [f"campaigns/{model}/{rest}" for model in models for rest in ("", "1/change/")]
    addresses += [
        f"campaigns/{rest}" for rest in ("creature/add/", "creature/1/delete/", "map/1/delete/", "map/1/history/")
    ]
    for address in ["", "password_change/", "import/1/creatures/", "import/1/map/", *addresses]:
        assert page.goto(home + address).ok
        if address == "campaigns/encounter/1/change/":
            press(page, "Captain")
        check()
    page.goto(f"{home}campaigns/creature/add/?campaign=2")
    page.get_by_text("Add a weapon").click()
    page.get_by_text("Add a power").click()
    page.locator("#powers-0").get_by_label("Ends", exact=True).select_option("rounds")
    with page.expect_navigation():
        press(page, "Save")
    check()
    for name in ("Kraken", "Ash"):
        page.goto(f"{home}campaigns/creature/?q={name}")
        with page.expect_navigation():
            page.get_by_role("link", name=name, exact=True).click()
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        check()
    page.context.clear_cookies()
    page.goto(home)
    check()
    assert faults == []
