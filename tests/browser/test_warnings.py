"""The admin's warning before an edit that harms a fight."""

from playwright.sync_api import expect


def test_the_second_half_of_a_double_click_cannot_confirm_a_warning(group):
    gm, page = group.gm, group.gm.page
    gm.tab("Creature")
    page.get_by_label("a total, or a change").fill("-10")
    gm.do("Set", "#hit-points")
    page.goto(page.url.split("/table/")[0] + "/admin/campaigns/creature/")
    page.get_by_role("link", name="Bruna", exact=True).first.click()
    page.locator("[name=hp]").fill("3")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    save = page.get_by_role("button", name="Save", exact=True)
    save.click()
    expect(page.get_by_role("alert")).to_contain_text("Bruna drops to 0")
    expect(save).to_have_css("pointer-events", "none")
    save.evaluate("button => button.getAnimations().forEach((each) => each.cancel())")
    save.click()
    expect(page.locator(".messagelist")).to_contain_text("Bruna")
