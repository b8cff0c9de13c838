"""Getting to a seat, and back to it."""

from playwright.sync_api import expect

COUNT_CHIMES = """
window.chimes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function () { window.chimes += 1; start.call(this); };
"""


def test_a_player_whose_name_is_taken_is_let_back_in_and_back_resends_nothing(group):
    group.join("Ann", "Bruna")
    again, posts = group.open(group.invitation, phone=True), []
    again.page.get_by_label("Your name").fill("Ann")
    again.page.get_by_label("Just watch").check()
    again.page.get_by_role("button", name="Join the table").tap()
    expect(again.page.get_by_role("alert")).to_contain_text("already at this table")
    again.page.goto(again.page.url.split("/join/")[0] + "/rules/d20r/")
    again.page.on("request", lambda request: posts.append(request.method))
    again.page.go_back()
    again.page.get_by_label("Your name").fill("Ann")
    assert "POST" not in posts

    again.page.get_by_role("button", name="Back to my seat").tap()
    number = again.page.locator("h1", has_text="Tell the GM").text_content()[-3:]
    expect(group.gm.page.locator("#rejoin-holder")).to_contain_text(number)
    group.gm.do("Let in")
    expect(again.live().page.locator("#action-pane h2")).to_contain_text("Bruna")
    again.errors.clear()  # The browser logs the refusal.


def test_a_chime_is_off_until_asked_for_and_then_remembered(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    ann.page.add_init_script(COUNT_CHIMES)
    ann.page.reload()
    ann.live().tab("Sheet")
    gm.start_combat("Bruna", "Pip", "Ogre")
    group.catch_up()
    assert ann.page.evaluate("chimes") == 0
    ann.press("Chime on my turn")
    ann.page.reload()
    ann.live().tab("Sheet")
    expect(ann.button("Chime on my turn")).to_have_attribute("aria-pressed", "true")
    for _ in range(3):
        gm.do("Skip turn")
    group.catch_up()
    assert ann.page.evaluate("chimes") == 1
