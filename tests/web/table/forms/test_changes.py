"""The GM's changes to a fight, each by its own form."""

import pytest

from rules import Size
from tabletop import limits
from tabletop.table.forms.changes import CHANGES
from tests.support.people import refusal


def order(table):
    return [table.scene[slot.creature].name for slot in table.scene.combat.order]


def doors_open(table):
    return len(table.scene.open_doors)


def door(table):
    return table.scene.setting_of(table.scene.terrain.doors[0])


# By name: how it is made, what to look at, and what is found there. Bruna, Pip and the Ogre are in combat, in order.
CASES = {
    "add": (lambda gm: gm.add("Ash", to="2,4", initiative=40), order, ["Ash", "Bruna", "Pip", "Ogre"]),
    "remove": (
        lambda gm: gm.change("remove", "Bruna").press(),
        lambda t: (t.names, t.active),
        (["Pip", "Ogre"], "Pip"),
    ),
    "place": (lambda gm: gm.place("Ogre", "9,6"), lambda t: t["Ogre"].at, (9, 6)),
    "resize": (lambda gm: gm.change("resize", "Ogre").press(size="Huge"), lambda t: t["Ogre"].size, Size.HUGE),
    "rename": (lambda gm: gm.change("rename", "Ogre").press(name="Grum"), order, ["Bruna", "Pip", "Grum"]),
    "hit-points": (lambda gm: gm.change("hit-points", "Ogre").press(hp=12), lambda t: t["Ogre"].hp, 12),
    "condition": (
        lambda gm: gm.change("condition", "Pip", condition="stunned").press(),
        lambda t: t["Pip"].conditions,
        {"stunned"},
    ),
    "grip": (lambda gm: gm.grip("Ogre", "pinned", "Bruna"), lambda t: t.grips, ["Ogre pinned Bruna"]),
    "hidden": (lambda gm: gm.hide("Pip", unseen_by=["Ogre"]), lambda t: t["Pip"].is_hidden_from(t["Ogre"]), True),
    "conceal": (lambda gm: gm.change("conceal", "Ogre").press(), lambda t: set(t.tv().tokens()), {"Bruna", "Pip"}),
    "open-sheet": (lambda gm: gm.change("open-sheet", "Ogre").press(), lambda t: "38 of 38" in t.tv().get().text, True),
    "door": (lambda gm: gm.change("door", "Ogre").press(), doors_open, 1),
    "lock-door": (lambda gm: gm.change("lock-door", "Ogre").press(), lambda t: door(t).locked, True),
    "secret-door": (lambda gm: gm.change("secret-door", "Ogre").press(), lambda t: door(t).secret, True),
    "join-combat": (lambda gm: gm.change("join-combat", "Pip").press(), order, ["Bruna", "Ogre"]),
    "end-combat": (lambda gm: gm.tool("end-combat").press(), lambda t: t.scene.combat, None),
    "skip-turn": (lambda gm: gm.skip_turn(), lambda t: t.active, "Pip"),
    "initiative": (lambda gm: gm.change("initiative", "Ogre").press(initiative=40), order, ["Ogre", "Bruna", "Pip"]),
    "reorder": (lambda gm: gm.change("reorder", "Ogre", earlier="1").press(), order, ["Bruna", "Ogre", "Pip"]),
    "reset": (lambda gm: gm.tool("reset").press(), lambda t: t.scene.combat, None),
}
# The same, once Pip has taken 8 damage and is under an effect.
OF_THE_WOUNDED = {
    "damage": (
        lambda gm: gm.form(gm.card("hit-points", picked=gm.table.id("Pip")), "gm/damage/").forge(
            amount=3, kind="healing"
        ),
        lambda t: t["Pip"].damage,
        5,
    ),
    "amend": (lambda gm: gm.amendments()[0].press(points=2), lambda t: t["Pip"].damage, 2),
    "rest": (lambda gm: gm.tool("rest").press(), lambda t: (t["Pip"].damage, t["Pip"].effects), (0, ())),
    "effect": (lambda gm: gm.add_effect("Pip", name="Enlarged", size=1), lambda t: t["Pip"].size, Size.MEDIUM),
    "end-effect": (lambda gm: gm.change("end-effect", "Pip").press(), lambda t: t["Pip"].effects, ()),
}


def test_every_change_has_a_case():
    """The fog's own tests use the brush, and move the party."""
    assert {*CASES, *OF_THE_WOUNDED, "start-combat", "brush", "move-party"} == CHANGES.keys()


@pytest.mark.parametrize(("make", "look", "expected"), CASES.values(), ids=CASES)
def test_a_change_is_made_logged_and_undone(yard, make, look, expected):
    yard.gm.start_combat("Bruna", "Pip", "Ogre")
    before = yard.scene
    assert look(yard) != expected
    make(yard.gm)
    assert look(yard) == expected
    assert len(yard.gm.log()) == 2
    yard.gm.undo()
    assert yard.scene == before


@pytest.mark.parametrize(("make", "look", "expected"), OF_THE_WOUNDED.values(), ids=OF_THE_WOUNDED)
def test_a_change_to_the_wounded_is_made_and_undone(yard, make, look, expected):
    yard.gm.change("hit-points", "Pip").press(hp="-8")
    yard.gm.add_effect("Pip", name="Marked")
    before = yard.scene
    assert look(yard) != expected
    make(yard.gm)
    assert look(yard) == expected
    yard.gm.undo()
    assert yard.scene == before


def test_initiative_is_rolled_for_those_without_a_typed_one(yard, dice):
    dice.load(3, 19)
    yard.gm.tool("start-combat").press(**{yard.id("Pip"): 10})
    assert (order(yard), dice.rolled) == (["Ogre", "Pip", "Bruna"], [3, 19])


def test_a_typed_initiative_of_nought_is_kept(yard, dice):
    yard.gm.tool("start-combat").press(**{each.id: 0 for each in yard.scene})
    assert dice.rolled == []


def test_the_bar_starts_combat_in_one_press(yard, dice):
    form = yard.gm.form(yard.gm.page(), "gm/start-combat/")
    form.press()
    form.press()
    assert (order(yard), len(dice.rolled)) == (["Pip", "Bruna", "Ogre"], 3)


@pytest.mark.parametrize(("typed", "hp"), [("7", 7), ("-5", 15), ("+3", 23), ("−5", 15), ("+99", 38), ("-99", 0)])
def test_hit_points_take_a_total_or_a_change(yard, typed, hp):
    yard.gm.change("hit-points", "Ogre").press(hp=20)
    form = yard.gm.change("hit-points", "Ogre")
    form.press(hp=typed)
    form.press(hp=typed)
    assert yard["Ogre"].hp == hp


@pytest.mark.parametrize(
    ("name", "values"), [("conceal", {}), ("open-sheet", {}), ("door", {}), ("condition", {"condition": "prone"})]
)
def test_a_switch_turns_off_again(yard, name, values):
    before = yard.scene
    for _ in range(2):
        yard.gm.change(name, "Ogre", **values).press()
    assert (yard.scene, yard.snapshot.depth) == (before, 2)


@pytest.mark.parametrize("pane", ["Bruna", "Ogre"])
def test_a_grip_is_ended_from_either_side(yard, pane):
    yard.gm.grip("Bruna", "grappled", "Ogre")
    yard.gm.change("grip", pane, stage="").press()
    assert yard.grips == []


def test_unticking_everyone_ends_hiding(yard):
    yard.gm.hide("Pip", unseen_by=["Ogre"])
    yard.gm.hide("Pip", unseen_by=[])
    assert not yard["Pip"].hidden_from


def test_a_change_can_raise_a_check(raid, dice):
    ann = raid.join("Ann", "Vex")
    ann.set_habits("Vex", own_dice=True)
    raid.gm.grip("Vex", "restrained", "Guard 1", "shield")
    raid.gm.change("condition", "Guard 1", condition="unconscious").press()
    ann.blank("faces").press(faces=[2, 3])
    assert "Vex cannot hold up Guard 1" in ann.log()[-1]
    assert raid.grips == ["Vex restrained Guard 1"]


def test_a_change_to_a_creature_that_has_gone_is_refused(yard):
    forms = [yard.gm.change(name, "Ogre") for name in ("hit-points", "remove")]
    yard.gm.change("remove", "Ogre").press()
    assert refusal(forms[0].send(hp="-5")) == refusal(forms[1].send()) == "There is no such creature on the table."


def test_a_reset_meant_for_another_encounter_is_refused(yard):
    form = yard.gm.tool("reset")
    yard.gm.send_everyone("Up the giant")
    assert "Look again" in refusal(form.send())
    assert yard.snapshot.depth == 0


def test_reset_puts_everyone_back_and_keeps_the_log(yard, ann):
    opening = yard.scene
    ann.act("attack", "Bruna", "Ogre")
    yard.gm.change("remove", "Pip").press()
    yard.gm.add("Kraken", to="9,6")
    yard.gm.tool("reset").press()
    assert (yard.scene, len(ann.log())) == (opening, 4)


def test_a_campaigns_creatures_are_its_own(yard, raid):
    reply = yard.gm.tool("add").forge(creature=raid.campaign.creatures.get(name="Guard").key)
    assert refusal(reply) == "This campaign has no such creature."


def test_a_table_holds_only_so_many_tokens(yard, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS", 5)
    assert refusal(yard.gm.tool("add").send(creature="Ogre", count=3)) == "An encounter holds at most 5 tokens."
    yard.gm.add("Ogre", count=2)
