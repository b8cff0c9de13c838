"""Every action of 3.5."""

from rules import Size
from rules.abilities import Swallow
from rules.srd35 import Weapon
from tests.web.table.forms.actions import borrowed
from tests.web.table.forms.actions.case import (
    Case,
    at,
    everyday,
    gift,
    grip,
    grips,
    has,
    hurt,
    is_stable,
    place,
    wound,
)


def bruised(name, points):
    return lambda table: (table[name].nonlethal, table[name].damage) == (points, 0)


PAIR = ("Hedda", "Foreman")
GRAPPLED, PINNED = (grip("Hedda", "grappled", "Foreman"),), (grip("Hedda", "pinned", "Foreman"),)
HELD = (grip("Foreman", "grappled", "Hedda"),)
CLAWS = gift("Hedda", weapons=(Weapon(name="talon", attack=9, damage="3", rakes=2),))
BRAWL = [
    Case("grapple", *PAIR, "Hedda grapples Foreman", grips("Hedda grappled Foreman"), faces=(18, 18, 2)),
    Case(
        "grapple",
        "Carter 2",
        "Foreman",
        "Carter 2 grapples Foreman",
        grips("Hedda grappled Foreman", "Carter 2 grappled Foreman"),
        GRAPPLED,
    ),
    Case("pin", *PAIR, "Hedda pins Foreman", grips("Hedda pinned Foreman"), HELD),
    Case("escape", *PAIR, "Hedda escapes Foreman", grips(), GRAPPLED),
    Case("damage", *PAIR, "6 nonlethal damage", bruised("Foreman", 6), GRAPPLED, faces=(18, 2, 2)),
    Case("damage", *PAIR, "6 damage", hurt("Foreman", 6), GRAPPLED, {"follow": "lethal"}, faces=(18, 2, 2)),
    Case("move", *PAIR, "Hedda can shift the grapple", lambda table: table.snapshot.question, GRAPPLED),
    Case("release", *PAIR, "Hedda releases Foreman", grips(), PINNED),
    Case("silence", *PAIR, "from speaking", grips("Hedda pinned Foreman silenced"), PINNED),
    Case("snatch", *PAIR, "Hedda snatches an item", lambda table: len(table.scene.combat.spent) > 1, PINNED),
    Case(
        "break-pin",
        *PAIR,
        "Hedda breaks Foreman's pin on Corvin",
        grips("Foreman grappled Corvin", "Hedda grappled Foreman"),
        (place("Corvin", "6,3"), grip("Foreman", "pinned", "Corvin"), *GRAPPLED),
    ),
    Case(
        "use-weapon",
        "Corvin",
        "Carter 1",
        "Corvin hits Carter 1 with the sack hook",
        hurt("Carter 1", 5),
        (grip("Corvin", "grappled", "Carter 1"),),
        faces=(18, 2, 18, 2),
    ),
    Case("rake", *PAIR, "with the talon", hurt("Foreman", 6), (CLAWS, *GRAPPLED), faces=(18, 18)),
    Case(
        "swallow",
        "Foreman",
        "Hedda",
        "Foreman swallows Hedda",
        grips("Foreman swallowed Hedda"),
        (gift("Foreman", swallow=Swallow(largest=Size.MEDIUM)), *HELD),
    ),
    Case("attack", *PAIR, "Hedda hits Foreman", hurt("Foreman", 6)),
    Case("full-attack", *PAIR, "Hedda hits Foreman", hurt("Foreman", 13), faces=(18, 2, 18, 3)),
    Case("nonlethal", *PAIR, "6 nonlethal damage", bruised("Foreman", 6)),
    Case("charge", *PAIR, "Hedda charges 15 ft", hurt("Foreman", 6), (place("Hedda", "2,4"),)),
    Case("trip", "Corvin", "Carter 1", "Corvin trips Carter 1", has("Carter 1", "prone"), faces=(18, 18, 2)),
    Case("bull-rush", "Foreman", "Hedda", "Foreman pushes Hedda back", at("Hedda", 4, 4), faces=(8, 10)),
    Case("power", "Ilse", None, "Foreman", hurt("Foreman", 3), button={"power": "Stinging word"}, faces=(1,) * 4),
    Case(
        "component",
        "Ilse",
        None,
        "spell component",
        lambda table: "both actions" in table.scene.combat.spent,
        (place("Ilse", "6,3"), grip("Foreman", "grappled", "Ilse")),
    ),
    Case(
        "stabilise",
        "Corvin",
        "Ilse",
        "Corvin stabilises Ilse",
        is_stable("Ilse"),
        (place("Ilse", "4,6"), wound("Ilse", 30)),
    ),
    Case(
        "dying",
        "Ilse",
        None,
        "Ilse stops bleeding",
        is_stable("Ilse"),
        (wound("Ilse", 30),),
        faces=(10,),
        in_combat=False,
    ),
    *everyday("Corvin", (4, 6), None, "move", "10,2", "flail"),
    Case("walk", "Ilse", None, "Ilse moves 15 ft", at("Ilse", 5, 7), (place("Ilse", "3,9"),), typed={"to": "5,7"}),
]
CASES = {
    "brawl": [*BRAWL, *borrowed.hanging_on("Hedda", "Foreman"), *borrowed.stealth_holds(*PAIR, shield_stage="pinned")]
}
