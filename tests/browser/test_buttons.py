"""The Act tab follows the table without being fetched, and what is folded comes when it is opened."""

import pytest
from playwright.sync_api import expect


def fetches(screen):
    seen = []
    screen.page.on("request", lambda request: "/actions/" in request.url and seen.append(request.url))
    return seen


@pytest.mark.parametrize("old_browser", [False, True])
def test_new_buttons_come_by_the_socket_unless_the_browser_cannot_unzip_them(group, old_browser):
    ann = group.join("Ann", "Bruna")
    if old_browser:
        ann.page.add_init_script("delete window.DecompressionStream")
        ann.page.reload()
    ann.live().bonus("+40")
    ann.idle()
    seen = fetches(ann)
    ann.do("Hold")
    expect(ann.button("Grapple")).to_be_visible()
    ann.do("Release")
    expect(ann.button("Hold")).to_be_visible()
    assert len(seen) == 2 * old_browser


def test_an_open_fold_is_filled_and_then_kept_up(group):
    ann = group.join("Ann", "Bruna")
    reasons = ann.page.locator("#not-now li")
    expect(reasons).to_have_count(0)
    ann.unfold("not now")
    expect(reasons.first).to_be_in_viewport()
    expect(reasons.filter(has_text="It is not Bruna's turn").first).to_have_count(0)
    seen = fetches(ann)
    group.gm.start_combat("Ogre")
    expect(reasons.filter(has_text="It is not Bruna's turn").first).to_be_attached()
    assert seen == []


def test_a_pick_outlasts_a_restart(group):
    gm = group.gm
    gm.pick("Pip")
    group.server.stop()
    expect(gm.page.locator("#link")).to_contain_text("Offline")
    group.server.start()
    gm.live().errors.clear()
    bo = group.join("Bo", "Pip")
    bo.unfold("More actions")
    bo.do("Drop prone")
    group.catch_up()
    shown = gm.page.locator("#pane-act").inner_text()
    gm.page.reload()
    gm.live().pick("Pip")
    gm.idle()
    assert "Pip" in shown
    assert gm.page.locator("#pane-act").inner_text() == shown
