"""The GM runs the table without the admin."""

from playwright.sync_api import expect


def test_the_gm_changes_the_fight(group):
    gm, bo = group.gm, group.join("Bo", "Pip")
    gm.do("Start combat")
    gm.tab("Table")
    gm.page.locator("#add").get_by_label("Creature").select_option("Ogre")
    gm.page.get_by_label("How many").fill("2")
    gm.press("Place on the map")
    gm.changing(lambda: gm.tap(8, 8))
    assert {"Ogre 2", "Ogre 3"} <= group.agree()["tokens"].keys()
    expect(bo.page.locator("#order li")).to_have_count(5)

    gm.tap(*gm.at("Ogre 2"))
    gm.tab("Creature")
    gm.unfold("Name and size")
    gm.page.get_by_label("Size").select_option("Medium")
    gm.do("Resize")
    gm.page.get_by_label("Name", exact=True).fill("<b>Runt</b>")
    gm.do("Rename")
    gm.page.get_by_label("a total, or a change").fill("-20")
    gm.do("Set", "#hit-points")
    gm.do("Prone")
    assert group.agree()["tokens"]["<b>Runt</b>"] == ["Medium", 8, 8]
    expect(bo.page.locator("#who li", has_text="<b>Runt</b>")).to_contain_text("badly hurt, prone")
    gm.do("Sheet open to players")
    expect(bo.page.locator("#who li", has_text="<b>Runt</b>")).to_contain_text("18 of 38")

    gm.unfold("Grips")
    gm.page.get_by_label("Whom").select_option("Pip")
    gm.do("Set the grip")
    assert group.agree()["grips"] == ["<b>Runt</b> holds Pip."]
    gm.do("Remove")
    assert group.agree()["grips"] == []

    gm.tab("Table")
    gm.unfold("Encounters")
    gm.do("Reset this encounter")
    assert group.agree()["tokens"].keys() == {"Bruna", "Pip", "Ogre"}


def test_the_gm_allows_what_the_rules_refuse(group):
    gm = group.gm
    gm.act_as("Pip")
    gm.bonus("+40")
    gm.unfold("not now")
    gm.do("Allow anyway: Hold")
    expect(gm.latest).to_contain_text("The GM allows Pip an exception")
    assert gm.grips == ["Pip holds Ogre."]

    gm.tap(12, 8)
    gm.do("Walk anyway")
    assert gm.at("Pip") == (12, 8)

    gm.tab("Creature")
    gm.press("Move on the map")
    gm.tap(5, 4)
    expect(gm.page.locator("#message")).to_contain_text("Bruna is in the way.")
    gm.do("Allow anyway", "#message")
    assert gm.at("Pip") == (5, 4)
    assert all("422" in gm.errors.pop() for _ in gm.errors[:])  # The browser logs any refusal.


def test_the_gm_manages_seats(group):
    gm, bo = group.gm, group.join("Bo", "Pip")
    gm.page.on("dialog", lambda dialog: dialog.accept())
    expect(gm.page.locator("#presence")).to_contain_text("Bo connected")
    gm.press("Show the QR code")
    expect(gm.page.locator("#invite .qr")).to_be_in_viewport()

    gm.unfold("Players and characters")
    gm.changing(lambda: gm.page.get_by_label("Who plays Bruna").select_option("Bo"))
    expect(bo.page.locator("#own button")).to_have_text(["Bruna", "Pip"])

    link = gm.link("The link back to Bo's seat")
    bo.page.close()
    expect(gm.page.locator("#presence")).to_contain_text("Bo away")
    again = group.open(link, phone=True).live()
    expect(again.page.locator("#own button")).to_have_count(2)

    gm.unfold("Bo's seat")
    gm.do("Remove Bo")
    expect(again.page.get_by_text("You have no seat at this table")).to_be_visible()
    again.errors.clear()  # The browser logs the refusal.


def test_the_tv_and_the_players_view_keep_secrets(group):
    group.switch_to("Night raid")
    gm = group.gm
    tv = group.open(gm.link("For a TV")).live()
    gm.page.get_by_label("Secret").check()
    gm.say("/r d20")
    gm.say("Dusk falls")
    group.agree(unseen=["Captain"])
    expect(tv.page.locator("#latest")).to_contain_text("Dusk falls")
    expect(tv.page.locator(".qr")).to_be_visible()
    expect(tv.page.locator("form")).to_have_count(0)

    assert "rolls d20" in gm.page.content()
    gm.page.get_by_role("link", name="See as the players do").click()
    for screen in (gm.live(), tv):
        assert "Captain" not in screen.page.content()
        assert "rolls d20" not in screen.page.content()
