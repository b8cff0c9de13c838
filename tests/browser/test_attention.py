"""What a screen keeps in view for someone who only glances at it."""

from playwright.sync_api import expect


def test_a_result_outlasts_its_turn_and_the_next_player_gets_their_actions(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    ann.unfold("More actions")
    ann.idle()
    ann.page.locator("#pane-act").evaluate("pane => pane.scrollTop = 200")
    ann.tab("Log")
    gm.start_combat("Ogre", "Bruna", "Pip")
    gm.do("Attack with club")  # Starting has brought the GM's actions forward.
    expect(ann.page.locator("#pane-log")).to_be_visible()
    gm.do("End turn")

    expect(ann.button("Hold")).to_be_visible()
    assert ann.page.locator("#pane-act").evaluate("pane => pane.scrollTop") == 0
    expect(ann.page.locator("#latest")).to_contain_text("with the club")
    ann.page.reload()
    expect(ann.live().page.locator("#latest")).to_contain_text("with the club")


def test_a_new_turn_drops_a_fallen_target_and_a_phone_wastes_no_room(group):
    group.switch_to("Night raid")
    gm, vex = group.gm, group.join("Ann", "Vex")
    gm.start_combat("Tor", "Vex", "Guard 1", "Guard 2", "Sentry", "Captain")
    group.catch_up()
    stage, (_, top), (_, bottom) = vex.page.locator("#map").bounding_box(), vex.point(0, 0), vex.point(0, 12)
    assert (top > stage["y"] + 1) == (bottom < stage["y"] + stage["height"] - 1)

    vex.pick("Guard 1")
    gm.pick("Guard 1")
    gm.tab("Creature")
    gm.page.locator("#hit-points input[name=hp]").fill("0")
    gm.do("Set", "#hit-points")
    gm.do("Skip turn")
    expect(vex.page.locator("#action-pane h2")).to_contain_text("Sentry")


def test_the_sheet_opens_at_ones_own_and_scrolls_to_a_creature_picked_there(group):
    ann = group.join("Ann", "Bruna")
    ann.pick("Ogre")
    ann.tab("Sheet")
    heading = ann.page.locator("#pane-sheet h2")
    expect(heading).to_have_text(["Bruna", "Ogre"])
    expect(heading.first).to_be_in_viewport()
    ann.tap(5, 6)
    expect(heading).to_have_text(["Bruna", "Pip"])
    expect(heading.last).to_be_in_viewport()


def test_the_newest_log_row_opens_into_view(group):
    ann = group.join("Ann", "Bruna")
    for number in range(6):
        ann.say(f"Remark {number}")
    ann.tab("Act")
    ann.do("Hold")
    ann.tab("Log")
    ann.hit(ann.latest.locator("summary"))
    expect(ann.latest.locator(".working")).to_be_in_viewport(ratio=0.9)


def test_the_log_stays_at_its_end_when_the_order_takes_some_of_its_room(group):
    gm = group.gm
    for number in range(8):
        gm.say(f"Remark {number}")
    gm.do("Start combat")
    expect(gm.latest).to_be_in_viewport(ratio=0.99)

    gm.page.locator("#log > li").first.click()
    gm.do("Skip turn")  # Acting brings a reader of old rows back.
    expect(gm.latest).to_be_in_viewport(ratio=0.9)
