"""A fight in each game that goes the same way with the canary or without. Each yields at every moment to look."""

from unittest.mock import patch

from tests.support import admin_pages as admin
from tests.web.table.display.twins import CANARY


def lurkers_business(table, walk_to):
    """Everything that a GM might do with the canary short of showing it. A table without one skips it all."""
    gm = table.gm
    steps = [
        lambda: gm.act("walk", CANARY, to=walk_to),
        lambda: gm.act("bonus", CANARY, bonus="+2", text="xyzzy"),
        lambda: gm.act("hang-on", CANARY, dc=5, drop=0) if table.campaign.game == "d20r" else gm.act("stow", CANARY),
        lambda: gm.act("other", CANARY, text="sharpens the spork"),
        lambda: gm.change("hit-points", CANARY).press(hp="98762"),
        lambda: gm.change("hit-points", CANARY).press(hp="-3"),
        lambda: gm.amendments()[-1].forge(by="double"),
        lambda: gm.add_effect(CANARY, name="Xyzzy", hurts="1", ends="never"),
        lambda: gm.form(gm.card("make-up", CANARY), "power/").press(name="Spork", shape="self", temporary_hp="1d4"),
        lambda: gm.form(gm.card("made-up", CANARY), "act/").press(),
        lambda: gm.change("end-effect", CANARY).press(),
        lambda: gm.change("rest", CANARY).press(),
        lambda: gm.change("condition", CANARY, condition="prone").press(),
        gm.undo,
        lambda: gm.change("open-sheet", CANARY).press(),
        lambda: gm.change("rename", CANARY).press(name="Zanzibar the Bold"),
        gm.undo,
        lambda: gm.talk().press(text="Zanzibar waits", secret=True),
        lambda: gm.talk().press(text="/gr d20+98760"),
        lambda: admin.save(gm.client, admin.page(table.campaign.creatures.get(name=CANARY)), hp=98766),
    ]
    for step in steps if CANARY in table.names else ():
        step()


def pass_turn(table, person, name):
    """Yields while it is the canary's turn, which is the one time that players must wait for somebody unseen."""
    person.act("end-turn", name)
    if table.active == CANARY:
        yield None
        table.gm.act("end-turn", CANARY)


def add_latecomer(table, name):
    form = table.gm.tool("add")
    with patch("tabletop.campaigns.models.new_key", return_value="latecomer"):
        form.press(creature=name, to="12,8", initiative=-50)


def wrestling_match(table, ann, ben, dice):
    """The canary starts at 4,5, beside both characters, so that their routes and provocations would show it."""
    gm, lurks = table.gm, CANARY in table.names
    yield "the start"
    lurkers_business(table, walk_to="4,6")
    yield "the GM's secret business"
    gm.start_combat("Bruna", *[CANARY] * lurks, "Pip", "Ogre")
    yield "initiative"
    dice.load(18, 18, 2)
    ann.button("hold", "Bruna", "Ogre", follow="grapple").press()
    yield "a grapple"
    yield from pass_turn(table, ann, "Bruna")
    yield "a new turn"
    ben.act("walk", "Pip", to="5,9")
    yield "leaving the canary's reach"
    add_latecomer(table, "Ash")
    yield "a latecomer"
    for _ in range(3):
        gm.skip_turn()
    dice.load(20, 1)
    ann.act("move", "Bruna", "Ogre")
    yield "a question with routes"
    ann.choice("stay").press()
    gm.undo()
    yield "an undo"
    if lurks:
        gm.change("reorder", CANARY, earlier="").press()
        gm.change("remove", CANARY).press()
    gm.tool("end-combat").press()
    yield "the end"


def night_raid(table, ann, ben, dice):
    """The canary starts at 3,8, where it would spoil a stealth grapple and change the odds of hiding."""
    gm, lurks = table.gm, CANARY in table.names
    yield "the start"
    lurkers_business(table, walk_to="4,8")
    yield "the GM's secret business"
    gm.start_combat("Vex", *[CANARY] * lurks, "Tor")
    for name in ("Guard 1", "Guard 2", "Sentry"):
        gm.change("open-sheet", name).press()
    yield "initiative, and odds on show"
    dice.load(18, 18)
    ann.act("hide", "Vex")
    yield "hiding"
    dice.load(*[18] * 8)
    ann.button("stealth-grapple", "Vex", "Guard 1", follow="gag").press()
    yield "a stealth grapple"
    ann.act("restrain", "Vex", "Guard 1")
    yield from pass_turn(table, ann, "Vex")
    yield "a new turn"
    ben.act("walk", "Tor", to="1,7")
    add_latecomer(table, "Guard")
    yield "a latecomer"
    gm.tool("end-combat").press()
    dice.load(18, 18, 18)
    ann.act("shield", "Vex", "Guard 1")
    yield "a shield against every enemy"
    if lurks:
        admin.act(gm.client, "delete_selected", table.campaign.creatures.get(name=CANARY), post="yes")
        assert CANARY not in table.names
    yield "the end"


def brawl(table, ann, ben, dice):
    """The canary starts at 4,5, from where it threatens Hedda's move into the grapple, and the squares to escape to."""
    gm, lurks = table.gm, CANARY in table.names
    yield "the start"
    lurkers_business(table, walk_to="4,4")
    yield "the GM's secret business"
    gm.start_combat("Hedda", *[CANARY] * lurks, "Corvin", "Foreman", "Carter 1", "Carter 2")
    dice.load(18, 18, 2)
    ann.act("grapple", "Hedda", "Foreman")
    yield "two wrestlers in one square"
    dice.load(18, 2)
    ann.act("escape", "Hedda", "Foreman")
    yield "an escape, and the squares that it may end in"
    ann.blank("to").press(to="5,3")
    yield from pass_turn(table, ann, "Hedda")
    dice.load(18, 18, 2)
    ben.act("trip", "Corvin", "Carter 1")
    yield "a trip"
    gm.undo()
    yield "an undo"


def toll(table, ann, ben, dice):
    """The canary starts at 4,5, beside everyone, where it would hinder a drag and a shot."""
    gm, lurks = table.gm, CANARY in table.names
    yield "the start"
    lurkers_business(table, walk_to="4,6")
    yield "the GM's secret business"
    gm.start_combat("Dagna", *[CANARY] * lurks, "Fen", "Sorrel", "Toll keeper", "Ruffian 1")
    dice.load(2, 2)
    ann.act("grapple", "Dagna", "Toll keeper")
    ann.button("shove", "Dagna", "Toll keeper", follow="prone").press()
    yield "a grapple and a shove"
    ann.act("walk", "Dagna", to="3,3")
    yield "a drag"
    yield from pass_turn(table, ann, "Dagna")
    ben.act("walk", "Fen", to="5,9")
    yield "leaving the canary's reach"
    gm.act("end-turn", "Fen")
    gm.button("power", "Sorrel", power="Ember dart").press()
    yield "a shot from beside the canary"
