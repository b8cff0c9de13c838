"""A page stays right, and says when it is not."""

import shutil

import pytest
from playwright.sync_api import expect

# Lets a test swallow every frame while the socket stays open, as a dead Wi-Fi link does.
STALLING = """
window.stalled = false;
window.WebSocket = class extends WebSocket {
    constructor(...parts) {
        super(...parts);
        this.addEventListener("message", (event) => (this.dead ||= window.stalled) && event.stopImmediatePropagation());
    }
};
"""


def play_three_actions(gm):
    gm.bonus("+40")
    gm.do("Hold")
    gm.say("Three")


def test_a_stalled_page_says_so_and_catches_up(group):
    bo = group.join("Bo", "Pip")
    bo.page.add_init_script(STALLING)
    bo.page.reload()
    bo.live().page.evaluate("window.stalled = true")
    expect(bo.page.locator("#link")).to_contain_text("Offline")
    play_three_actions(group.gm)
    assert bo.state["log"] == []

    bo.page.evaluate("window.stalled = false")
    assert len(group.agree()["log"]) == 3
    caught_up = bo.live().state
    bo.page.reload()
    assert bo.live().state == caught_up


def test_pages_resume_after_a_restart_with_the_open_question(group):
    ann = group.join("Ann", "Bruna")
    ann.bonus("+40")
    ann.do("Hold")
    ann.bonus("+40")
    ann.do("Grapple")
    ann.bonus("+40")
    ann.do("Force to move")
    rolled = ann.latest.text_content()

    group.server.stop()
    expect(ann.page.locator("#link")).to_contain_text("Offline")
    ann.press("Stay here")
    expect(ann.page.locator("#message")).to_contain_text("did not answer")
    group.server.start()

    assert ann.live().latest.text_content() == rolled
    ann.page.reload()
    assert ann.live().latest.text_content() == rolled
    ann.tap(4, 4)
    ann.do("Move here")
    assert group.agree()["tokens"]["Ogre"][1:] == [5, 3]
    for screen in group.screens:
        screen.errors.clear()  # The browser logs each attempt to reconnect.


def test_a_page_waits_for_the_server_without_wearing_out_its_sockets(group):
    gm, sockets = group.gm, []
    gm.page.on("websocket", lambda socket: sockets.append(socket))  # noqa: PLW0108 - Playwright cannot wrap a builtin
    group.server.stop()
    for _ in range(5):
        gm.page.wait_for_event("requestfailed")
    assert len(sockets) == 1
    group.server.start()
    gm.live().errors.clear()


@pytest.mark.parametrize("query", ["since=1&run=old&scripts=/static/old/table/", "since=1"])
def test_a_page_from_before_an_upgrade_loads_again(group, query):
    """The second query is that of the first release's pages."""
    gm = group.gm
    gm.page.add_init_script(
        f"""if (!sessionStorage.loads) window.WebSocket = class extends WebSocket {{
            constructor(address) {{ super(Object.assign(address, {{search: "{query}"}})); }}
        }};
        sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;"""
    )
    gm.page.reload(wait_until="commit")
    assert gm.live().page.evaluate("sessionStorage.loads") == "2"


def test_a_seat_that_was_removed_while_offline_is_told_so(group):
    bo = group.join("Bo", "Pip")
    group.server.stop()
    group.server.python("Seat.objects.get(name='Bo').delete(); Table.objects.update(stamp='changed')")
    group.server.start()
    expect(bo.page.get_by_text("You have no seat at this table")).to_be_visible()
    for screen in (bo, group.gm.live()):
        screen.errors.clear()


def test_a_push_disturbs_nothing(group):
    gm, bo = group.gm, group.join("Bo", "Pip")
    bo.page.mouse.move(*bo.point(5, 5))
    bo.page.mouse.wheel(0, -300)
    bo.unfold("More actions")
    bo.page.get_by_label("Costs").select_option("move")
    typing = bo.page.get_by_label("What happens")
    typing.press_sequentially("drinks a pot")
    view = "() => [world.getAttribute('transform'), document.getElementById('pane-act').scrollTop]"
    before = bo.page.evaluate(view)
    assert before[1] > 0

    play_three_actions(gm)
    group.agree()
    assert bo.page.evaluate(view) == before
    expect(typing).to_be_focused()
    bo.page.keyboard.type("ion")
    expect(bo.page.get_by_label("Costs")).to_have_value("move")
    bo.do("Other action")
    expect(gm.latest).to_contain_text("Pip: drinks a potion.")


def test_a_double_tap_acts_once(group):
    gm = group.gm
    gm.do("Start combat")
    for name in ("End turn", "Skip turn", "Undo"):
        gm.idle()
        before, box = gm.version, gm.button(name).bounding_box()
        gm.changing(lambda box=box: gm.page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=50))
        gm.page.reload()
        assert gm.live().version == before + 1, name


def test_the_log_pages_back_and_keeps_its_place(group):
    gm = group.gm
    group.server.python(
        "from tabletop.table.state.writer import table_transaction; from rules.events import Event\n"
        "for n in range(70):\n"
        "    with table_transaction(Campaign.objects.first().pk) as each: each.note([Event(f'Remark {n}')])"
    )
    expect(gm.latest).to_have_text("Remark 69")
    gm.page.reload()
    rows = gm.live().page.locator("#log-box .row")
    for count in (30, 60):
        expect(rows).to_have_count(count)
        gm.press("Show earlier")
    expect(rows).to_have_text([f"Remark {n}" for n in range(70)])

    rows.nth(20).scroll_into_view_if_needed()
    scrolled = "() => document.getElementById('log-box').scrollTop"
    before = gm.page.evaluate(scrolled)
    group.join("Bo", "Pip").say("/r 2d6+3")
    expect(gm.latest).to_contain_text("Bo rolls 2d6+3")
    assert gm.page.evaluate(scrolled) == before
    with gm.page.expect_download() as download:
        gm.page.get_by_role("link", name="Download the log").click()
    assert "- Remark 0\n" in download.value.path().read_text("utf-8")


def test_a_phone_that_slept_through_a_restore_shows_the_restored_table(group, tmp_path):
    gm, bo, server = group.gm, group.join("Bo", "Pip"), group.server
    bo.page.add_init_script(STALLING)
    bo.page.reload()
    server.stop()
    backup = shutil.copytree(server.data, tmp_path / "backup")
    server.start()
    gm.live().say("Lost")
    gm.bonus("+40")
    gm.do("Hold")
    group.agree()

    bo.page.evaluate("window.stalled = true")
    server.stop()
    shutil.rmtree(server.data)
    shutil.copytree(backup, server.data)
    server.start()
    gm.page.reload()
    for text in ("One", "Two", "Three"):
        gm.live().say(text)
    assert gm.version == bo.version
    bo.page.evaluate("window.stalled = false")
    expect(bo.page.locator("#log > li")).to_have_text(["GM: One", "GM: Two", "GM: Three"])
    assert bo.live().grips == []
    expect(bo.button("Hold and grapple").or_(bo.button("Walk up to Ogre"))).to_be_visible()
    for screen in group.screens:
        screen.errors.clear()  # The browser logs each attempt to reconnect.
