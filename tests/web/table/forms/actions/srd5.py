"""Every action of fifth edition."""

from rules import Size
from rules.abilities import Swallow
from tests.web.table.forms.actions import borrowed
from tests.web.table.forms.actions.case import (
    Case,
    at,
    everyday,
    gift,
    grip,
    grips,
    has,
    house_rule,
    hurt,
    is_stable,
    knock_out,
    place,
    wound,
)


def left(name, *words):
    return lambda table: table.scene.ruleset.also_left(table.scene, table[name]) == list(words)


PAIR, KEEPER = ("Dagna", "Toll keeper"), "Toll keeper"
GRAPPLED, HELD = (grip("Dagna", "grappled", KEEPER),), (grip(KEEPER, "grappled", "Dagna"),)
TOLL = [
    Case("grapple", *PAIR, "Dagna grapples Toll keeper", grips("Dagna grappled Toll keeper"), faces=(2,)),
    Case("grapple", *PAIR, "Dagna grapples", grips("Dagna grappled Toll keeper"), (house_rule("rules_2014"),)),
    Case("shove", *PAIR, "shoves Toll keeper prone", has(KEEPER, "prone"), button={"follow": "prone"}, faces=(2,)),
    Case("shove", *PAIR, "5 ft away", at(KEEPER, 7, 4), button={"follow": "push"}, faces=(2,)),
    Case("escape", *PAIR, "Dagna escapes Toll keeper", grips(), HELD),
    Case("release", *PAIR, "Dagna releases Toll keeper", grips(), GRAPPLED),
    Case("walk", "Dagna", None, "Toll keeper", at(KEEPER, 4, 4), GRAPPLED, typed={"to": "3,4"}),
    Case(
        "swallow",
        KEEPER,
        "Dagna",
        "Toll keeper swallows Dagna",
        grips("Toll keeper swallowed Dagna"),
        (gift(KEEPER, swallow=Swallow(largest=Size.MEDIUM)), *HELD),
    ),
    Case("attack", *PAIR, "Dagna hits Toll keeper", hurt(KEEPER, 6)),
    Case("full-attack", *PAIR, "Dagna hits Toll keeper", hurt(KEEPER, 13), faces=(18, 2, 18, 3)),
    Case(
        "power",
        "Dagna",
        None,
        "Dagna is healed for 7",
        hurt("Dagna", 2),
        (wound("Dagna", 9),),
        {"power": "Catch breath"},
        faces=(2,),
    ),
    Case("dash", "Dagna", None, "Dagna dashes", left("Dagna", "60 ft", "reaction")),
    Case("disengage", "Fen", None, "Fen disengages", lambda table: "bonus action" in table.scene.combat.spent),
    Case("dodge", "Dagna", None, "Dagna dodges", lambda table: "dodging" in table["Dagna"].marks),
    Case("help", "Dagna", "Fen", "Dagna helps Fen", lambda table: table["Fen"].bonuses),
    Case("reaction", "Dagna", None, "Dagna: parries", left("Dagna", "30 ft"), typed={"text": "parries"}),
    Case(
        "advantage",
        "Fen",
        None,
        "takes disadvantage",
        lambda table: table["Fen"].bonuses,
        button={"follow": "disadvantage"},
    ),
    Case(
        "stabilise", "Sorrel", "Fen", "Sorrel stabilises Fen", is_stable("Fen"), (place("Fen", "4,6"), knock_out("Fen"))
    ),
    Case(
        "dying", "Fen", None, "regains 1 hit point", hurt("Fen", 35), (knock_out("Fen"),), faces=(20,), in_combat=False
    ),
    *everyday("Fen", None, (5, 9), "bonus action", "10,2"),
]
CASES = {"toll": [*TOLL, *borrowed.hanging_on(*PAIR), *borrowed.stealth_holds(*PAIR, shield_stage="grappled")]}
