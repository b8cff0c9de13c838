"""The sample dungeon, explored from a phone while the GM works the fog."""

from playwright.sync_api import expect


def drag(screen, start, end):
    screen.page.mouse.move(*screen.point(*start))
    screen.page.mouse.down()
    screen.page.mouse.move(*screen.point(*end), steps=5)
    screen.page.mouse.up()


def test_the_party_explores_the_dungeon(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    gm.send_everyone_to("Under the mill")
    tv = group.open(gm.link("For a TV"), viewport={"width": 1920, "height": 1080}).live()
    group.catch_up()
    assert sorted(ann.state["tokens"]) == sorted(tv.state["tokens"]) == ["Ash", "Bruna", "Pip"]

    gm.tap(3, 6)
    gm.do("Move the party here")
    group.catch_up()
    assert ann.at("Bruna") == (3, 6)
    assert ann.at("Pip")[1] <= 7

    ann.changing(lambda: ann.page.touchscreen.tap(*ann.point(3.5, 5.9)))
    expect(ann.latest).to_contain_text("The party sees Skeleton 1 and Skeleton 2.")
    group.catch_up()
    gm.do("Start combat")
    expect(gm.page.locator("#order li")).to_have_count(5)
    group.catch_up()

    gm.tab("Table")
    gm.unfold("Fog and doors")
    gm.press("Cover")
    gm.changing(lambda: drag(gm, (1.5, 1.5), (7.5, 3.5)))
    group.catch_up()
    assert "Skeleton 1" not in ann.state["tokens"]
    gm.press("Reveal")
    gm.press("Wide brush")
    gm.changing(lambda: drag(gm, (2.5, 2.5), (11.5, 2.5)))
    gm.press("Done")
    group.catch_up()
    assert "Skeleton 1" in ann.state["tokens"]

    expect(ann.page.locator(".door")).to_have_count(2)
    gm.page.mouse.click(*gm.point(6, 9.5))
    gm.do("Show it to players")
    expect(ann.page.locator(".door")).to_have_count(3)
    ann.page.reload()
    assert ann.live().state["tokens"] == tv.state["tokens"]
