"""The 3.5 samples, played from phones and the GM's laptop."""

from playwright.sync_api import expect

from tests.browser.srd.fights import Fight, main_actions, who

CAMPAIGN = "Rough company"


def touch_token(screen, name):
    screen.idle()
    box = screen.page.locator(f"[data-token='{name}'] .body").bounding_box()
    screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_brawl_of_several_grapplers(group):
    fight = Fight(group, CAMPAIGN, "Brawl at the mill")
    gm, hedda = fight.gm, fight.join("Hedda")
    fight.real_dice("Foreman", "Carter 1", "Corvin", "Ilse")
    fight.start("Hedda", "Corvin", "Carter 2", "Foreman", "Carter 1", "Ilse")

    expect(gm.button("Grapple")).to_contain_text("touch 95%, grapple 63%")
    assert main_actions(hedda)[0] == "Grapple"
    fight.do(hedda, "Grapple", 15, 15, 2, told="Hedda grapples Foreman")
    assert hedda.at("Hedda") == hedda.at("Foreman") == (6, 4)
    expect(who(gm, "Foreman")).to_contain_text("38 of 38 hit points, 6 nonlethal damage")
    fight.do(hedda, "Pin", 19, 2, told="Hedda pins Foreman")
    fight.do(hedda, "Stop them speaking", told="from speaking")
    assert fight.grips == ["Hedda pins Foreman, stopping speech."]

    fight.do(fight.turn_of("Corvin"), "Trip with flail", 15, 15, 2, at="Carter 1", told="Corvin trips Carter 1")
    gm.do("Undo")
    expect(who(hedda, "Carter 1")).not_to_contain_text("prone")
    fight.do(gm, "Bull rush", 1, 10, 10, at="Carter 1", told="Corvin pushes Carter 1 back")

    fight.do(fight.turn_of("Carter 2"), "Join the grapple", 20, 1, at="Hedda", told="Carter 2 grapples Hedda")
    assert fight.grips == ["Carter 2 grapples Hedda.", "Hedda pins Foreman, stopping speech."]
    tv = fight.switch_on_tv()
    assert sorted(tv.page.locator("[data-disc] .caption").all_text_contents()) == ["Ca2", "Fo", "He"]
    group.screens.pop().page.close()
    for name in ("Carter 2", "Foreman"):
        touch_token(hedda, name)
        hedda.press(name, "#chooser")
        expect(hedda.page.locator("#action-pane h2")).to_contain_text(name)
    fight.do(fight.turn_of("Foreman"), "Escape", 20, 1, told="Foreman breaks the pin")

    fight.turn_of("Hedda")
    fight.do(hedda, "Nonlethal damage", 15, 2, at="Carter 2", told="nonlethal damage to Carter 2")
    fight.do(hedda, "Turn their sack hook on them", 15, 2, 18, told="hits Carter 2 with the sack hook")
    fight.turn_of("Corvin")
    fight.turn_of("Hedda")
    fight.do(hedda, "Move the grapple", 19, 2, 2, told="")
    fight.walk(hedda, 5, 3, "Move here")
    fight.roll()
    assert {hedda.at(each) for each in ("Hedda", "Foreman", "Carter 2")} == {(5, 3)}

    fight.turn_of("Corvin")
    fight.turn_of("Hedda")
    fight.do(hedda, "Pin", 19, 2, at="Foreman", told="Hedda pins Foreman")
    fight.do(fight.turn_of("Carter 2"), "Break the pin", 20, 1, at="Hedda", told="breaks Hedda's pin on Foreman")
    fight.turn_of("Hedda")
    hedda.pick("Corvin")
    assert main_actions(hedda)[0].startswith("Escape from")
    fight.do(hedda, main_actions(hedda)[0], 19, 2, 2, told="Hedda escapes")
    hedda.do("The nearest square", ".question")
    assert hedda.at("Hedda") != hedda.at("Foreman")
    assert fight.grips == []
    group.agree()


def test_a_spell_in_a_grapple_and_a_knockout(group):
    fight = Fight(group, CAMPAIGN, "Brawl at the mill")
    gm, ilse = fight.gm, fight.join("Ilse")
    fight.real_dice("Foreman")
    fight.walk(gm, 4, 4)
    fight.do(gm, "Grapple", 15, 15, 2, at="Ilse", told="Foreman grapples Ilse")

    ilse.unfold("not now")
    expect(ilse.page.locator("#not-now")).to_contain_text("Frost needle needs gestures")
    for concentration, told in ((2, "Ilse loses Stinging word"), (15, "concentrates through the struggle")):
        ilse.press("Stinging word")
        expect(ilse.page.locator("#use-power")).to_contain_text("keep the spell 70%")
        ilse.changing(ilse.page.locator("#card .primary").tap)
        fight.roll(concentration, *[3] * (concentration > 2))
        expect(ilse.latest).to_contain_text(told)

    gm.pick("Ilse")
    gm.tab("Creature")
    gm.page.locator("#hit-points [name=hp]").fill("10")
    gm.do("Set", "#hit-points")
    fight.do(gm, "Nonlethal damage", 15, 2, told="Ilse")
    expect(who(ilse, "Ilse")).to_contain_text("10 of 28 hit points, 10 nonlethal damage, staggered")
    assert fight.grips == ["Foreman grapples Ilse."]
    fight.do(gm, "Nonlethal damage", 15, 2, told="Ilse is knocked out")
    fight.do(gm, "Release", told="Foreman releases Ilse")
    assert fight.grips == []


def test_a_cat_grabs_and_rakes(group):
    fight = Fight(group, CAMPAIGN, "The cat in the fold")
    gm, corvin = fight.gm, fight.join("Corvin")
    fight.real_dice("Crag cat")
    fight.start("Crag cat", "Corvin", "Hedda", "Wren", "Ilse")
    fight.do(gm, "Attack with bite", 15, 15, 2, at="Corvin", told="Crag cat grapples Corvin with the bite")
    assert fight.grips == ["Crag cat grapples Corvin, with the bite."]

    fight.do(fight.turn_of("Corvin"), "Draw dagger", 20, 2, told="draws the dagger")
    fight.do(corvin, "Attack with dagger", 18, told="Corvin hits Crag cat")
    fight.do(fight.turn_of("Crag cat"), "Rake", 18, 18, told="with the hind claw")
    fight.do(fight.turn_of("Corvin"), "Escape", 20, 1, told="Corvin escapes Crag cat")
    fight.walk(corvin, 7, 6, "Move here")
    assert corvin.at("Corvin") == (7, 6)
    assert fight.grips == []


def test_an_eel_holds_with_one_limb_squeezes_and_swallows(group):
    fight = Fight(group, CAMPAIGN, "The eel in the wreck", house_rules=["Borrowed from d20r"])
    gm, hedda = fight.gm, fight.join("Hedda")
    fight.real_dice("Wren", "Wreck eel")
    gm.tab("Creature")
    gm.changing(lambda: gm.page.locator("#pane-sheet [name=grab]").select_option("ask"))
    fight.start("Wreck eel", "Hedda", "Wren", "Corvin", "Ilse")

    fight.do(gm, "Attack with bite", 15, at="Hedda", told="")
    gm.do("Hold with one limb, at -20", ".question")
    fight.roll(20, 1)
    assert fight.grips == ["Wreck eel grapples Hedda, with one limb, with the bite."]
    expect(gm.latest).to_contain_text("Wreck eel squeezes Hedda")

    fight.do(fight.turn_of("Wren"), "Cling on", 15, at="Wreck eel", told="Wren clings to Wreck eel")
    fight.do(fight.turn_of("Wreck eel"), "Swallow", 20, 1, at="Hedda", told="Wreck eel swallows Hedda")
    assert fight.grips == ["Wreck eel has swallowed Hedda.", "Wren clings to Wreck eel."]
    fight.do(
        fight.turn_of("Hedda"),
        "Full attack: spiked gauntlet \N{MULTIPLICATION SIGN}2",
        18,
        18,
        told="Hedda cuts a way out",
    )
    assert hedda.grips == ["Wren clings to Wreck eel."]


def test_the_rarer_moves(group):
    fight = Fight(group, CAMPAIGN, "Brawl at the mill")
    gm, hedda = fight.gm, fight.join("Hedda")
    fight.real_dice("Foreman", "Carter 2", "Ilse")
    fight.do(hedda, "Nonlethal blow with spiked gauntlet", 18, told="nonlethal damage to Foreman")
    fight.do(hedda, "Grapple", 15, 19, 2, told="Hedda grapples Foreman")
    fight.do(hedda, "Pin", 19, 2, told="Hedda pins Foreman")
    fight.do(hedda, "Snatch a worn item", 20, 1, told="Hedda snatches")
    gm.act_as("Carter 2")
    fight.do(gm, "Charge with sack hook", 2, at="Ilse", told="Carter 2 misses Ilse")
    fight.do(gm, "Grapple", 19, 20, 1, at="Ilse", told="Carter 2 grapples Ilse")
    gm.act_as("Ilse")
    fight.do(gm, "Retrieve a spell component", told="Ilse gets out a spell component")


def test_a_gag_and_a_takedown_and_hanging_from_a_rope(group):
    fight = Fight(group, CAMPAIGN, "Brawl at the mill", house_rules=["Borrowed from Stormchaser", "Borrowed from d20r"])
    hedda = fight.join("Hedda")
    fight.real_dice("Foreman")
    hedda.unfold("More actions")
    hedda.page.get_by_label("DC, from the GM").fill("12")
    hedda.page.get_by_label("Drop in feet").fill("10")
    fight.do(hedda, "Hang on to an object", 15, told="Hedda hangs on")
    fight.do(hedda, "Hide", 20, told="Hedda hides")
    expect(hedda.button("Grab and gag")).to_be_in_viewport()
    fight.do(hedda, "Grab and gag", 19, 1, 19, 1, told="Hedda gags Foreman")
    fight.do(hedda, "Silent takedown with spiked gauntlet", 19, 1, 18, told="half as much again")
