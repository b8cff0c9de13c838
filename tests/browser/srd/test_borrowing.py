"""Each of the first two games, with the other's speciality."""

from tests.browser.srd.fights import Fight
from tests.browser.test_whole_fight import add_effect


def test_a_d20r_wrestler_gags_from_hiding(group):
    fight = Fight(group, "Giants and grapplers", "The ogre by the wall", house_rules=["Borrowed from Stormchaser"])
    bruna = fight.join("Bruna")
    add_effect(fight.gm, "Might", "Bruna", grapple="+60")
    fight.do(bruna, "Hide", 20, told="Bruna hides")
    fight.do(bruna, "Grab and gag", told="Bruna gags Ogre")
    assert fight.grips == ["Bruna grapples Ogre, by stealth, with a gag."]


def test_a_stormchaser_raider_climbs_a_huge_guard(group):
    fight = Fight(group, "Night raid", "Night raid on the guard post", house_rules=["Borrowed from d20r"])
    gm, vex = fight.gm, fight.join("Vex")
    gm.pick("Guard 1")
    gm.tab("Creature")
    gm.unfold("Name and size")
    gm.page.locator("#edit-body [name=size]").select_option("HUGE")
    gm.do("Resize")
    fight.do(vex, "Cling on", 18, at="Guard 1", told="Vex clings to Guard 1")
    fight.do(vex, "Climb aboard", 18, told="Vex climbs aboard Guard 1")
    assert fight.grips == ["Vex is aboard Guard 1."]
