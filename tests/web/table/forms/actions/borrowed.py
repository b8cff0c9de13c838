"""The two specialities, in any game that borrows them."""

from dataclasses import replace

from tabletop.campaigns.samples.outline import LIGHT
from tests.web.table.forms.actions.case import (
    Case,
    at,
    gift,
    grip,
    grips,
    has,
    house_rule,
    place,
)


def hanging_on(rider, host):
    def grow(table):
        table.gm.change("resize", host).press(size="HUGE")

    clinging, aboard = (grip(rider, "clinging", host),), (grip(rider, "aboard", host),)
    cases = [
        Case("cling", rider, host, f"{rider} clings to {host}", grips(f"{rider} clinging {host}")),
        Case("climb", rider, host, f"{rider} climbs aboard", grips(f"{rider} aboard {host}"), clinging),
        Case("keep-grip", rider, None, "holds on", lambda table: "kept grip" in table.scene.combat.spent, aboard),
        Case("dismount", rider, None, f"{rider} climbs down", at(rider, 7, 8), aboard, typed={"to": "7,8"}),
        Case("shake", host, None, f"{rider} is shaken from {host}", grips(), aboard, faces=(1,) * 4),
        Case("hang-on", rider, None, "falls 20 ft", has(rider, "prone"), typed={"dc": 40, "drop": 20}),
    ]
    return _after(cases, house_rule("hanging_on"), place(host, "8,8"), grow, place(rider, "7,9"))


def stealth_holds(holder, victim, *, shield_stage):
    """The holder is so strong and so quiet that it wins on the 10s that the dice show."""

    def hide(table):
        table.gm.hide(holder, unseen_by=[each.name for each in table.scene.enemies_of(table[holder])])

    def arm(table):
        awl = table.scene.ruleset.weapon(name="awl", attack=20, damage="1", tags=LIGHT)
        gift(holder, strength=40, stealth=20, weapons=(awl,))(table)

    def held(*extras):
        return grips(" ".join([holder, "grappled", victim, *extras]))

    pair = holder, victim
    grabbed, gagged, choked = ((grip(holder, "grappled", victim, each),) for each in ("stealth", "gag", "choke"))
    cases = [
        Case("stealth-grapple", *pair, "from hiding", held("stealth"), (hide,)),
        Case("stealth-grapple", *pair, f"chokes {victim}", held("choke", "stealth"), (hide,), {"follow": "choke"}),
        Case("gag", *pair, f"{holder} gags {victim}", held("gag", "stealth"), grabbed),
        Case("choke", *pair, f"{holder} chokes {victim}", held("choke", "stealth"), grabbed),
        Case(
            "takedown", *pair, "silent takedown", lambda table: table[victim].damage + table[victim].nonlethal, gagged
        ),
        Case("stealth-drag", *pair, "at full speed", held("drag", "gag"), gagged),
        Case(
            "shield",
            *pair,
            f"{holder} makes a body shield of {victim}",
            grips(f"{holder} {shield_stage} {victim} shield"),
            (grip(holder, shield_stage, victim), lambda table: table.gm.add(victim, to="9,9")),
        ),
    ]
    cases = [
        *(replace(each, faces=()) for each in cases),
        Case("hide", holder, None, f"{holder} hides", lambda table: table[holder].hidden_from, faces=(20,)),
        Case(
            "suffocating",
            victim,
            None,
            victim,
            lambda table: table[victim].counters,
            choked,
            faces=(1,),
            in_combat=False,
        ),
    ]
    return _after(cases, house_rule("stealth_holds"), arm)


def _after(cases, *steps):
    return [replace(each, given=(*steps, *each.given)) for each in cases]
