"""Every action of d20r."""

from rules.abilities import Swallow
from tests.web.table.forms.actions import borrowed
from tests.web.table.forms.actions.case import (
    Case,
    at,
    everyday,
    gift,
    grip,
    grips,
    house_rule,
    hurt,
    is_stable,
    place,
    wound,
)

WRESTLER = ("Bruna", "Ogre")
HELD, GRAPPLED = (grip("Bruna", "held", "Ogre"),), (grip("Bruna", "grappled", "Ogre"),)
YARD = [
    Case("hold", *WRESTLER, "Bruna gets hold of Ogre", grips("Bruna held Ogre")),
    Case(
        "hold",
        *WRESTLER,
        "Bruna grapples Ogre",
        grips("Bruna grappled Ogre"),
        button={"follow": "grapple"},
        faces=(18, 18, 2),
    ),
    Case("grapple", *WRESTLER, "Bruna grapples Ogre", grips("Bruna grappled Ogre"), HELD),
    Case("pin", *WRESTLER, "Bruna pins Ogre", grips("Bruna pinned Ogre"), GRAPPLED),
    Case("damage", *WRESTLER, "Bruna deals 6 damage to Ogre", hurt("Ogre", 6), GRAPPLED, faces=(18, 2, 2)),
    Case("move", *WRESTLER, "Bruna can shift Ogre", lambda table: table.snapshot.question, GRAPPLED),
    Case("release", *WRESTLER, "Bruna releases Ogre", grips(), HELD),
    Case("escape", *WRESTLER, "Bruna escapes Ogre", grips(), (grip("Ogre", "grappled", "Bruna"),)),
    Case("attack", *WRESTLER, "Bruna hits Ogre", hurt("Ogre", 6)),
    Case("charge", *WRESTLER, "Bruna charges 15 ft", hurt("Ogre", 7), (place("Bruna", "2,4"),)),
    Case("hang-on", "Pip", None, "falls 20 ft", hurt("Pip", 7), typed={"dc": 30, "drop": 20}, faces=(1, 3, 4)),
    Case(
        "reverse",
        *WRESTLER,
        "Bruna turns the tables",
        grips("Bruna grappled Ogre"),
        (house_rule("reversal"), grip("Ogre", "grappled", "Bruna")),
    ),
    Case(
        "swallow",
        "Ogre",
        "Bruna",
        "Ogre swallows Bruna",
        grips("Ogre swallowed Bruna"),
        (gift("Ogre", swallow=Swallow()), grip("Ogre", "grappled", "Bruna")),
    ),
    Case(
        "stabilise", "Bruna", "Pip", "Bruna stabilises Pip", is_stable("Pip"), (place("Pip", "5,5"), wound("Pip", 41))
    ),
    Case(
        "dying", "Pip", None, "Pip stops bleeding", is_stable("Pip"), (wound("Pip", 41),), faces=(10,), in_combat=False
    ),
    *everyday("Pip", (4, 6), (5, 9), "move", "10,2"),
]

RIDER = ("Pip", "Hill giant")
ABOARD = (grip("Pip", "aboard", "Hill giant"),)
FOLD = [
    Case("climb", *RIDER, "Pip climbs aboard", grips("Pip aboard Hill giant"), (grip("Pip", "held", "Hill giant"),)),
    Case("keep-grip", "Pip", None, "Pip holds on", lambda table: "kept grip" in table.scene.combat.spent, ABOARD),
    Case("dismount", "Pip", None, "Pip climbs down", at("Pip", 8, 6), ABOARD, typed={"to": "8,6"}),
    Case("shake", "Hill giant", None, "Pip is shaken from Hill giant", grips(), ABOARD, faces=(1,)),
    Case("attack", "Ash", "Hill giant", "with the longbow", hurt("Hill giant", 7), button={"weapon": "longbow"}),
    Case("full-attack", "Ash", "Hill giant", "Ash hits", hurt("Hill giant", 15), faces=(18, 2, 18, 3)),
    Case(
        "power",
        "Ash",
        None,
        "Ash is healed for 5",
        hurt("Ash", 4),
        (wound("Ash", 9),),
        {"power": "Mend wounds"},
        faces=(2,),
    ),
]

CASES = {"yard": [*YARD, *borrowed.stealth_holds("Bruna", "Ogre", shield_stage="pinned")], "fold": FOLD}
