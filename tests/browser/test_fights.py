"""The sample fights, played in real browsers against the real server."""

from playwright.sync_api import expect


def test_a_gm_and_two_phones_wrestle(group):
    gm, ann, bo = group.gm, group.join("Ann", "Bruna"), group.join("Bo", "Pip")
    assert group.agree()["tokens"] == {"Bruna": ["Medium", 5, 4], "Pip": ["Small", 5, 6], "Ogre": ["Large", 6, 3]}
    boxes = {name: ann.page.locator(f"[data-token={name}]").bounding_box() for name in ("Bruna", "Ogre")}
    assert round(boxes["Ogre"]["width"] / boxes["Bruna"]["width"], 1) == 2

    bo.tap(5, 5)
    bo.do("Walk", "#chooser")
    assert group.agree()["tokens"]["Pip"] == ["Small", 5, 5]

    ann.tap(7, 3)
    for action, grip in [("Hold", "holds"), ("Grapple", "grapples"), ("Pin", "pins")]:
        ann.bonus("+40")
        ann.do(action)
        assert group.agree()["grips"] == [f"Bruna {grip} Ogre."]
    expect(bo.latest).to_contain_text("+7 Grapple skill")
    expect(gm.latest).to_contain_text("Ogre's")
    expect(bo.latest).not_to_contain_text("Ogre's")

    ann.bonus("+40")
    ann.do("Force to move")
    expect(bo.page.locator("#status")).to_contain_text("Waiting for Ann")
    ann.tap(6, 6)
    expect(ann.page.locator("#chooser")).to_contain_text("with Ogre")
    ann.do("Move here", "#chooser")
    tokens = group.agree()["tokens"]
    assert (tokens["Bruna"], tokens["Ogre"]) == (["Medium", 6, 6], ["Large", 7, 5])

    gm.act_as("Ogre")
    for grips in (["Bruna grapples Ogre."], []):
        gm.bonus("+40")
        gm.do("Escape")
        assert group.agree()["grips"] == grips

    ann.page.reload()
    expect(ann.live().page.locator("#action-pane h2")).to_contain_text("Bruna")
    group.agree()


def test_a_halfling_climbs_a_giant_while_an_archer_shoots(group):
    gm = group.gm
    gm.send_everyone_to("Up the giant")
    pip, ash = group.join("Bo", "Pip"), group.join("Cy", "Ash")
    pip.use_real_dice()
    ash.use_real_dice()

    pip.do("Hold")
    pip.roll(15)
    gm.start_combat("Pip", "Ash", "Hill giant")
    gm.tab("Act")

    expect(pip.page).to_have_title("● Your turn · Giants and grapplers · Clinch")
    pip.do("Climb aboard")
    pip.roll(18)
    assert group.agree()["grips"] == ["Pip is aboard Hill giant."]
    assert ash.at("Pip") == (7, 5)
    pip.do("End turn")

    group.catch_up()
    ash.pick("Hill giant")
    ash.do("Attack with longbow")
    for faces in ([25], [12], [4]):  # the wrong-target roll, the attack and the damage
        ash.roll(*faces)
    group.agree()
    expect(pip.page.locator("#who li", has_text="(Bo)")).to_contain_text("30 of 39 hit points")
    expect(pip.latest).to_contain_text("typed")
    ash.do("End turn")

    group.catch_up()
    gm.pick("Hill giant")
    gm.tab("Creature")
    gm.changing(lambda: gm.page.get_by_label("Throw riders").select_option("Ask me"))
    gm.tab("Act")
    gm.do("Shake off riders")
    pip.roll(1)
    gm.do("East", ".question")
    pip.roll(2, 3)
    assert group.agree()["grips"] == []
    assert pip.at("Pip") == (11, 5)
    expect(pip.page.locator("#who li", has_text="(Bo)")).to_contain_text("25 of 39 hit points, prone")

    gm.do("Undo")
    assert group.agree()["grips"] == ["Pip is aboard Hill giant."]
    expect(pip.page.locator("#who li", has_text="(Bo)")).to_contain_text("30 of 39 hit points, aboard")
    expect(gm.button("Shake off riders")).to_be_visible()

    gm.do("End turn")
    expect(gm.page.locator("#action-pane h2")).to_contain_text("Bruna")  # She has come along from the yard.
    gm.do("End turn")
    group.catch_up()
    expect(pip.button("End turn")).to_be_hidden()
    pip.do("Keep grip")
    pip.roll(20)
    expect(pip.button("Attack with dagger")).to_be_visible()


def test_a_night_raid(group):
    group.switch_to("Night raid")
    gm, vex, tor = group.gm, group.join("Di", "Vex"), group.join("Ed", "Tor")
    vex.use_real_dice()

    def agree():
        return group.agree(unseen=["Captain"])

    vex.do("Hide")
    vex.roll(19, 3)
    vex.tap(5, 7)
    vex.do("Grab and choke")
    vex.roll(18, 2, 3, 4)
    vex.roll(5, 17)
    assert agree()["grips"] == ["Vex grapples Guard 1, by stealth, in a choke hold."]
    expect(tor.page.locator("#who li", has_text="Medium, unhurt, grappled")).to_contain_text("gagged, suffocating")

    vex.do("Stealth drag")
    vex.roll(19)
    vex.tap(4, 4)
    expect(vex.page.locator("#chooser")).to_contain_text("with Guard 1")
    vex.do("Walk", "#chooser")
    assert agree()["tokens"]["Vex"][1:] == [4, 4]
    assert tor.at("Guard 1") == (4, 5)

    vex.do("Silent takedown with dagger")
    for faces in ([19, 2, 2], [19, 2], [6, 6]):  # keeping hold, the Strike and its damage
        vex.roll(*faces)
    agree()
    expect(tor.page.locator("#who li", has_text="Medium, down")).to_contain_text("unconscious")
    assert "Captain" not in tor.page.content()

    gm.pick("Captain")
    gm.tab("Creature")
    gm.do("Concealed")
    assert "Captain" in group.agree()["tokens"]
