"""The fifth edition samples, played from phones and the GM's laptop."""

from playwright.sync_api import expect

from tests.browser.srd.fights import Fight, main_actions, who

CAMPAIGN = "The toll road"
ORDER = ("Dagna", "Fen", "Toll keeper", "Ruffian 1", "Ruffian 2", "Sorrel")


def left(screen):
    screen.idle()
    return screen.page.locator(".pip").all_inner_texts()


def test_grapple_shove_drag_and_react(group):
    fight = Fight(group, CAMPAIGN, "Toll at the mill")
    gm, dagna, sorrel = fight.gm, fight.join("Dagna"), fight.join("Sorrel")
    fight.real_dice("Fen", "Toll keeper", "Ruffian 1")
    fight.start(*ORDER)

    assert left(dagna) == ["action", "bonus action", "30 ft", "reaction"]
    assert main_actions(dagna)[0] == "Grapple"
    fight.do(dagna, "Grapple", 3, told="Dagna grapples Toll keeper")
    assert left(dagna) == ["bonus action", "1 attack", "30 ft", "reaction"]
    fight.do(dagna, "Shove prone", 3, told="Dagna shoves Toll keeper prone")
    fight.walk(dagna, 4, 5)
    assert left(dagna) == ["bonus action", "20 ft", "reaction"]
    fight.walk(dagna, 3, 6)
    assert (dagna.at("Toll keeper"), left(dagna)) == ((4, 6), ["bonus action", "10 ft", "reaction"])
    assert fight.grips == ["Dagna grapples Toll keeper."]

    fight.do(fight.turn_of("Fen"), "Attack with dagger", 3, 17, at="Toll keeper", told="Fen hits Toll keeper")
    gm.latest.locator("summary").click()
    expect(gm.latest.locator(".dropped")).to_have_text("3")
    expect(gm.latest.locator(".working")).to_contain_text("advantage: target prone")
    fight.do(gm, "Dash", told="Fen dashes")
    assert left(gm) == ["60 ft", "reaction"]

    fight.do(fight.turn_of("Toll keeper"), "Escape", 19, told="Toll keeper escapes Dagna")
    fight.do(gm, "Stand up", told="stands up")
    assert left(sorrel) == ["reaction"]
    sorrel.press("Sudden ward")
    sorrel.changing(sorrel.page.locator("#card .primary").tap)
    expect(who(gm, "Sorrel")).to_contain_text("Warded")
    expect(sorrel.page.locator(".pip")).to_have_count(0)
    gm.do("Undo")
    expect(sorrel.page.locator(".pip")).to_have_text("reaction")

    fight.do(fight.turn_of("Ruffian 1"), "Dodge", told="Ruffian 1 dodges")
    expect(who(dagna, "Ruffian 1")).to_contain_text("dodging")
    fight.do(fight.turn_of("Sorrel"), "Help allies attack", at="Toll keeper", told="distracts Toll keeper")
    group.agree()
    fight.do(fight.turn_of("Dagna"), "Disengage", told="Dagna disengages")
    fight.walk(dagna, 3, 9)
    assert group.agree()["tokens"]["Dagna"][1:] == [3, 9]


def test_a_contest_by_the_rules_of_2014_with_a_question(group):
    fight = Fight(group, CAMPAIGN, "Toll at the mill", house_rules=["by the 2014 rules"])
    gm, dagna = fight.gm, fight.join("Dagna")
    dagna.tab("Sheet")
    dagna.changing(lambda: dagna.page.locator("[name=defence]").select_option("ask"))
    fight.real_dice("Toll keeper")
    fight.do(gm, "Shove away", at="Dagna", told="")
    expect(dagna.page.locator(".question")).to_contain_text("How does Dagna resist Toll keeper?")
    dagna.changing(dagna.page.locator(".question").get_by_role("button", name="Athletics").tap)
    fight.roll(19, 2)
    assert group.agree()["tokens"]["Dagna"][1:] == [4, 4]

    gm.tab("Act")
    gm.page.locator("button[data-tool=ruler]").click()
    gm.tap(10, 8)
    expect(dagna.page.locator("#pointers")).to_contain_text("20 ft")


def test_a_strangler_in_the_fog_and_death_saves(group):
    fight = Fight(group, CAMPAIGN, "Roots in the crypt")
    gm, dagna = fight.gm, fight.join("Dagna")
    fight.real_dice("Crypt strangler")
    assert "Crypt strangler" not in dagna.state["tokens"]
    fight.do(dagna, "Open the door", told="The party sees Crypt strangler")
    fight.walk(dagna, 3, 5)
    fight.start("Crypt strangler", "Dagna", "Fen", "Sorrel")

    fight.do(gm, "Attack with root", 15, at="Dagna", told="grapples Dagna with the root, and restrains it")
    assert fight.grips == ["Crypt strangler restrains Dagna, with the root."]
    fight.do(fight.turn_of("Dagna"), "Escape", 6, told="Dagna fails to escape")
    gm.do("Undo")
    fight.do(dagna, "Escape", 7, told="Dagna escapes")

    gm.pick("Dagna")
    gm.tab("Creature")
    gm.page.locator("#hit-points [name=hp]").fill("0")
    gm.do("Set", "#hit-points")
    for face, saves in ((12, "1 made and 0 failed"), (1, "1 made and 2 failed")):
        while not gm.page.locator(".question").count():
            gm.do("Skip turn")
        fight.roll(face)
        expect(who(dagna, "Dagna")).to_contain_text(f"0 of 49 hit points, death saves: {saves}")
    group.agree()


def test_the_party_chokes_a_sentry_and_climbs_a_giant(group):
    fight = Fight(group, CAMPAIGN, "The giant at the gate", house_rules=["from d20r", "from Stormchaser"])
    gm, dagna, fen = fight.gm, fight.join("Dagna"), fight.join("Fen")
    fight.real_dice("Lookout", "Gate giant")

    fight.do(dagna, "Hide", 18, told="Dagna hides")
    fight.do(dagna, "Grab and choke", 2, 2, 2, 2, told="Dagna chokes Lookout")
    assert fight.grips == ["Dagna grapples Lookout, by stealth, in a choke hold."]
    fight.do(dagna, "Stealth drag", 18, 18, told="at full speed")
    fight.walk(dagna, 3, 4)
    fight.do(dagna, "Body shield", 2, told="body shield")
    group.agree()
    fight.do(dagna, "Release", told="Dagna releases Lookout")

    fight.start("Fen", "Gate giant", "Dagna", "Sorrel", "Lookout")
    fight.do(fen, "Cling on", 15, at="Gate giant", told="Fen clings to Gate giant")
    assert fight.grips == ["Fen clings to Gate giant."]
    fight.turn_of("Gate giant")
    fight.do(fight.turn_of("Fen"), "Climb aboard", 15, told="Fen climbs aboard Gate giant")
    fight.do(fight.turn_of("Gate giant"), "Shake off riders", 15, told="Fen holds on")
    fight.do(fight.turn_of("Fen"), "Keep grip", 15, told="Fen holds on")
    fight.do(fen, "Attack with dagger", 2, 15, told="Fen hits Gate giant")
    assert fight.grips == ["Fen is aboard Gate giant."]
    fight.do(fight.turn_of("Gate giant"), "Shake off riders", 1, told="Fen is shaken from Gate giant")
    assert fight.grips == []
    expect(who(gm, "Fen")).to_contain_text("prone")
