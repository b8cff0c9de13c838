"""Monsters that grab, powers, effects and dying, as a GM and players meet them."""

from playwright.sync_api import expect

# Holds the page in the second after a tap, however slow the machine is.
NO_LONG_TIMERS = """() => {
    const real = window.setTimeout;
    window.setTimeout = (act, delay) => (delay > 500 && delay <= 1000 ? 0 : real(act, delay));
}"""


def add_effect(gm, name, bearer, **boxes):
    gm.tab("Act")
    gm.press("Add an effect", "#pane-act")
    gm.press(bearer, "#picks")
    form = gm.page.locator("#add-effect")
    form.get_by_label("Name").fill(name)
    for field, value in boxes.items():
        form.locator(f"[name={field}]").fill(value)
    gm.do("Add the effect")
    expect(gm.page.locator("#card")).to_have_count(0)


def start_at(gm, encounter):
    """By the admin's link, before anyone has joined, so that no party comes along."""
    gm.tab("Table")
    number = gm.page.locator("#encounters form", has_text=encounter).locator("[name=encounter]").input_value()
    gm.page.goto(f"{gm.page.url}encounter/{number}/")
    gm.live()


def test_a_kraken_grabs_swallows_and_is_cut_open(group):
    gm = group.gm
    start_at(gm, "Ride the kraken")
    oswin = group.join("Ann", "Oswin")
    gm.start_combat("Kraken", "Oswin", "Marit", "Jory")
    add_effect(gm, "Frenzy", "Kraken", grapple="+60", rounds="3")
    gm.use_real_dice()
    gm.tap(4, 6)
    first = gm.page.locator("#main-actions .do").first
    expect(first).to_contain_text("Attack with tentacle")
    expect(first).to_contain_text("hit 75%, hold 75%, grapple 75%, squeeze 75%")
    gm.do("Attack with tentacle")
    for faces in ([15], [2], [10], [10], [1]):
        gm.roll(*faces)
    assert group.agree()["grips"] == ["Kraken grapples Oswin, with the tentacle."]
    expect(gm.latest).to_contain_text("Kraken squeezes Oswin for 3 damage")
    expect(gm.button("Remaining attacks: tentacle, beak")).to_be_visible()

    for _ in range(4):
        gm.do("End turn")
    gm.do("Swallow")
    gm.roll(10)
    gm.do("End turn")
    assert group.agree()["grips"] == ["Kraken has swallowed Oswin."]
    expect(oswin.page.locator("#effects")).to_contain_text("Is inside Kraken")
    expect(oswin.button("Escape")).to_be_visible()
    oswin.use_real_dice()
    oswin.do("Attack with cleaver")
    oswin.roll(20)
    oswin.roll(19)
    oswin.roll(8, 8)
    expect(oswin.latest).to_contain_text("Oswin cuts a way out of Kraken")
    assert group.agree()["grips"] == []


def test_a_player_places_a_burst_in_three_taps_and_the_gm_halves_it(group):
    gm = group.gm
    start_at(gm, "Up the giant")
    ash = group.join("Ann", "Ash")
    ash.press("Wildfire")
    expect(ash.page.locator("#picks")).to_have_text("Hill giant save: unlikely")
    ash.tap(7, 5)
    expect(ash.page.locator("#picks .caught")).to_have_count(2)
    expect(ash.page.locator("#picks")).to_contain_text("Pip (ally) saves 75%")
    ash.do("Use on 2, with 1 ally")
    expect(ash.page.locator("#card")).to_have_count(0)
    expect(ash.page.locator("#area > *")).to_have_count(0)
    group.agree()

    gm.latest.locator("summary").click()
    gm.changing(gm.latest.get_by_role("button", name="Halve").first.click)
    expect(gm.latest).to_contain_text("The GM changes the damage to")
    assert ash.page.locator(".amend").count() == 0
    gm.do("Undo")
    gm.do("Undo")
    expect(gm.page.locator("#who")).to_contain_text("50 of 50")
    expect(ash.button("Wildfire")).to_contain_text("1 left")


def test_a_character_drops_is_passed_over_and_is_healed(group):
    gm = group.gm
    start_at(gm, "Up the giant")
    ash, pip = group.join("Ann", "Ash"), group.join("Bo", "Pip")
    gm.start_combat("Hill giant", "Pip", "Ash")
    gm.tab("Act")
    gm.press("Damage or heal")
    gm.press("10 ft")
    gm.tap(6, 5)
    gm.page.get_by_label("Points or dice").fill("42")
    expect(gm.page.locator("#picks [aria-pressed=true]")).to_have_count(2)
    gm.press("Hill giant", "#picks")
    gm.do("Damage", "#card")
    gm.do("End turn")
    group.agree()
    expect(gm.latest).to_contain_text("Pip can do nothing, and the turn passes")
    expect(ash.page.locator("#status")).to_contain_text("Your turn")

    ash.unfold("More actions")
    ash.press("Make up a power")
    form = ash.page.locator("#make-up")
    form.get_by_label("Name", exact=True).fill("Healing word")
    form.get_by_label("Range").fill("60")
    form.locator("[name=healing]").fill("20")
    expect(form.get_by_label("DC")).to_be_hidden()
    ash.do("Make it, and aim")
    ash.do("Keep it on the sheet")
    ash.do("Use on Pip")
    expect(ash.latest).to_contain_text("Pip is healed for 20")
    group.agree()
    expect(pip.page.locator("#effects")).to_have_count(0)
    ash.tab("Sheet")
    expect(ash.page.locator("#pane-sheet")).to_contain_text("Power, Healing word")


def test_extra_damage_is_a_switch_beside_the_attack(group):
    pip = group.join("Ann", "Pip")
    pip.tap(6, 5)
    pip.do("Walk", "#chooser")
    pip.use_real_dice()
    pip.page.get_by_label("Sneak attack").check()
    pip.do("Attack with dagger")
    pip.roll(15)
    pip.roll(1, 6, 6)
    expect(pip.latest).to_contain_text("Pip deals 16 damage to Ogre")


def test_a_player_turns_the_tables_once_the_gm_allows_it(group):
    gm, bruna = group.gm, group.join("Ann", "Bruna")
    gm.act_as("Ogre")
    gm.tap(5, 4)
    for action in ("Hold", "Grapple"):
        gm.bonus("+40")
        gm.do(action)
    assert group.agree()["grips"] == ["Ogre grapples Bruna."]
    expect(bruna.button("Turn the tables")).to_have_count(0)

    admin = gm.page.context.new_page()
    admin.goto(gm.page.url.split("/table/")[0] + "/admin/")
    admin.get_by_role("region", name="Giants and grapplers").get_by_role("link", name="Settings").click()
    admin.get_by_label("turn the tables").check()
    bruna.changing(admin.get_by_role("button", name="Save", exact=True).click)
    bruna.bonus("+40")
    bruna.do("Turn the tables")
    assert group.agree()["grips"] == ["Bruna grapples Ogre."]
    gm.do("Undo")
    assert group.agree()["grips"] == ["Ogre grapples Bruna."]


def test_flanking_shows_in_the_odds_and_in_the_roll(group):
    gm, pip = group.gm, group.join("Ann", "Pip")
    gm.act_as("Bruna")
    gm.tap(6, 4)
    gm.unfold("More actions")
    expect(gm.button("Attack unarmed")).to_contain_text("80%")  # +9 against AC 14
    pip.tap(8, 4)
    pip.do("Walk", "#chooser")
    expect(gm.button("Attack unarmed")).to_contain_text("90%")
    gm.do("Attack unarmed")
    expect(pip.latest).to_contain_text("+2 flanking")


def test_a_slow_second_tap_on_a_card_does_nothing_more(group):
    start_at(group.gm, "Up the giant")
    ash = group.join("Ann", "Ash")
    ash.page.evaluate(NO_LONG_TIMERS)
    ash.press("Wildfire")
    box = ash.button("Use on Hill giant").bounding_box()
    ash.do("Use on Hill giant")
    expect(ash.button("Full attack: longbow ×2")).to_be_visible()
    ash.page.touchscreen.tap(box["x"] + 40, box["y"] + 20)
    ash.say("Done")
    expect(ash.page.locator("#log > li")).to_have_count(2)


def test_a_half_filled_card_outlasts_other_peoples_turns(group):
    gm = group.gm
    start_at(gm, "Up the giant")
    ash = group.join("Ann", "Ash")
    gm.start_combat("Hill giant", "Pip", "Ash")
    ash.unfold("More actions")
    ash.press("Make up a power")
    form = ash.page.locator("#make-up")
    form.get_by_label("Aimed at").select_option("cone")
    form.get_by_label("Length").fill("30")
    gm.press("Damage or heal")
    gm.press("Pip", "#picks")
    gm.do("Skip turn")
    group.catch_up()
    expect(form.get_by_label("Length")).to_have_value("30")
    expect(gm.page.locator("#picks [aria-pressed=true]")).to_have_text("Pip")


def test_a_cone_is_aimed_and_used_by_keyboard(group):
    group.switch_to("Night raid")
    gm, keys = group.gm, group.gm.page.keyboard
    gm.act_as("Vex")
    gm.button("Pepper dust").focus()
    keys.press("Enter")
    expect(gm.page.locator("#picks")).to_contain_text("Guard 1")
    (x, y), (guard_x, guard_y) = gm.at("Vex"), gm.at("Guard 1")
    away = {(1, 0): "Left", (-1, 0): "Right", (0, 1): "Up", (0, -1): "Down"}[guard_x - x, guard_y - y]
    gm.page.locator("#map").focus()
    keys.press(f"Arrow{away}")
    keys.press("Enter")
    expect(gm.page.locator("#picks")).not_to_contain_text("Guard 1")
    gm.page.locator("#use-power button").focus()
    gm.changing(lambda: keys.press("Enter"))
    expect(gm.latest).to_contain_text("Vex uses Pepper dust")
