"""The odds of the two SRD games, and of borrowed moves, against their slow twin."""

from dataclasses import replace

import pytest

from rules import Command, Size, gm
from rules.abilities import Constrict, Grab, Lasting, Power, Swallow
from tests.rules.engine.twin import assert_exact
from tests.support.scenes import DAGGER, after, d20r, srd5, srd35, stormchaser

BITE = {"name": "bite", "damage": "1d4", "tags": frozenset({"natural"}), "grab": Grab(largest=Size.MEDIUM)}
MONSTER = {"weapons": [BITE], "constrict": Constrict(damage="2"), "swallow": Swallow(largest=Size.MEDIUM)}
BLESSED = [gm.AddEffect(("Ada",), Lasting(name="bless", grapple="1d2"))]
HIDDEN = {"hidden_from": {"Bex", "Cog"}, "weapons": [DAGGER]}
HOLDS, RIDES = ["stealth_holds"], ["hanging_on"]


def table(game, *grips, ada=(), bex=(), house=(), changes=(), order=()):
    """Ada and Cog against Bex."""
    cast = {
        "Ada": ((3, 4), {"side": "party", "hp": 99, "strength": 14, **dict(ada)}),
        "Bex": ((4, 4), {"hp": 99, "weapons": [DAGGER], **dict(bex)}),
        "Cog": ((3, 5), {"side": "party", "hp": 99, "strength": 16}),
    }
    return after(replace(game(cast, *grips, order=order), house_rules=frozenset(house)), *changes)


def ada(action, **fields):
    return Command(action, "Ada", "Bex", **fields)


THIRD_EDITION = {
    "a grapple": (table(srd35), ada("grapple"), ["touch", "grapple"]),
    "a grapple that provokes": (table(srd35, order=["Ada", "Bex", "Cog"]), ada("grapple"), ["touch", "grapple"]),
    "joining": (table(srd35, "Cog>Bex grappled"), ada("grapple"), ["grapple"]),
    "level modifiers": (table(srd35, "Ada>Bex grappled", bex={"strength": 14}), ada("pin"), ["pin"]),
    "level but blessed": (table(srd35, "Ada>Bex grappled", bex={"grapple": 2}, changes=BLESSED), ada("pin"), ["pin"]),
    "lethal damage": (table(srd35, "Bex>Ada grappled"), ada("damage", follow="lethal"), ["damage"]),
    "escaping two": (
        table(srd35, "Ada>Bex grappled", "Cog>Bex grappled"),
        Command("escape", "Bex", "Ada"),
        ["escape"],
    ),
    "moving": (table(srd35, "Ada>Bex pinned"), ada("move"), ["move"]),
    "breaking a pin": (table(srd35, "Bex>Cog pinned", "Ada>Bex grappled"), ada("break-pin"), ["break the pin"]),
    "their weapon": (table(srd35, "Ada>Bex grappled"), ada("use-weapon", weapon="dagger"), ["turn it", "hit"]),
    "snatching": (table(srd35, "Ada>Bex pinned"), ada("snatch"), ["snatch"]),
    "a trip": (table(srd35), ada("trip"), ["touch", "trip"]),
    "a bull rush": (table(srd35), ada("bull-rush"), ["push"]),
    "a grab": (table(srd35, ada=MONSTER), ada("attack", weapon="bite"), ["hit", "grapple", "squeeze"]),
    "swallowing": (table(srd35, "Ada>Bex grappled with bite", ada=MONSTER), ada("swallow"), ["swallow"]),
    "a spell": (
        table(
            srd35,
            "Bex>Ada pinned",
            ada={"concentration": 9, "powers": (Power(name="hop", shape="self", spell_level=2),)},
        ),
        Command("power", "Ada", power="hop"),
        ["keep the spell"],
    ),
    "a shot into a grapple": (
        table(
            srd35,
            "Cog>Bex grappled",
            ada={"weapons": [{"name": "bow", "damage": "1", "range": 60}]},
            house=["stray_shots"],
        ),
        ada("attack", weapon="bow"),
        ["hit", "hit Cog instead"],
    ),
}
FIFTH_EDITION = {
    "a grapple by a save": (table(srd5), ada("grapple"), ["grapple"]),
    "a shove": (table(srd5, bex={"dexterity": 16, "conditions": {"restrained"}}), ada("shove"), ["shove"]),
    "a contest": (table(srd5, house=["rules_2014"], changes=BLESSED), ada("grapple"), ["grapple"]),
    "a poisoned escape": (table(srd5, "Bex>Ada grappled", ada={"conditions": {"poisoned"}}), ada("escape"), ["escape"]),
    "advantage": (table(srd5, bex={"conditions": {"prone"}, "ac": 17}), ada("attack"), ["hit"]),
    "disadvantage": (table(srd5, "Bex>Ada restrained"), ada("attack"), ["hit"]),
    "a monster's hit": (table(srd5, ada=MONSTER), ada("attack", weapon="bite"), ["hit", "squeeze"]),
    "a death save": (
        table(srd5, ada={"playable": True}, house=["dying"], changes=[gm.SetHitPoints("Ada", 0)]),
        Command("dying", "Ada"),
        ["save"],
    ),
}
BORROWED = {
    **{
        f"{name} in {game.args[0]}": (table(game, *grips, bex={"size": Size.HUGE}, house=RIDES), command, labels)
        for game in (stormchaser, srd35, srd5)
        for name, grips, command, labels in (
            ("climbing", ["Ada>Bex clinging"], ada("climb"), ["climb"]),
            ("a shake", ["Ada>Bex aboard"], Command("shake", "Bex"), ["Ada to stay on"]),
            ("straying", ["Ada>Bex aboard"], Command("attack", "Cog", "Bex"), ["hit", "hit Ada instead"]),
        )
    },
    **{
        f"{name} in {game.args[0]}": (table(game, *grips, ada=HIDDEN, house=HOLDS), command, labels)
        for game in (d20r, srd35, srd5)
        for name, grips, command, labels in (
            ("a choke from hiding", [], ada("stealth-grapple", follow="choke"), ["grab", "choke"]),
            ("a takedown", ["Ada>Bex grappled gag"], ada("takedown", weapon="dagger"), ["keep hold", "hit"]),
            ("a stealth drag", ["Ada>Bex grappled gag"], ada("stealth-drag"), ["hide from all"]),
            ("suffocating", ["Ada>Bex grappled choke"], Command("suffocating", "Bex"), ["stay awake"]),
        )
    },
}
ROWS = THIRD_EDITION | FIFTH_EDITION | BORROWED


@pytest.mark.slow
@pytest.mark.parametrize(("scene", "command", "labels"), ROWS.values(), ids=ROWS)
def test_the_milestones_are_exact(scene, command, labels):
    assert sorted(assert_exact(scene, command)) == sorted(labels)
