"""Every action of Stormchaser."""

from rules import Size
from rules.abilities import Constrict, Swallow
from tests.web.table.forms.actions import borrowed
from tests.web.table.forms.actions.case import (
    Case,
    everyday,
    gift,
    grip,
    grips,
    hurt,
    is_stable,
    knock_out,
    place,
    spent,
    wound,
)

RAIDER = ("Vex", "Guard 1")
HIDDEN = (lambda table: table.gm.hide("Vex", unseen_by=["Guard 1", "Guard 2", "Sentry"]),)
GRABBED, GAGGED = (grip("Vex", "grappled", "Guard 1", "stealth"),), (grip("Vex", "grappled", "Guard 1", "gag"),)
SURE = (18,) * 10
RAID = [
    Case("grapple", *RAIDER, "Vex grapples Guard 1", grips("Vex grappled Guard 1")),
    Case("restrain", *RAIDER, "Vex restrains", grips("Vex restrained Guard 1"), (grip("Vex", "grappled", "Guard 1"),)),
    Case("escape", *RAIDER, "Vex escapes Guard 1", grips(), (grip("Guard 1", "grappled", "Vex"),), faces=(18, 2, 2)),
    Case("release", *RAIDER, "Vex releases Guard 1", grips(), GRABBED),
    Case("hide", "Vex", None, "hides from every enemy", lambda table: len(table["Vex"].hidden_from) == 4),
    Case("stealth-grapple", *RAIDER, "from hiding", grips("Vex grappled Guard 1 stealth"), HIDDEN),
    *(
        Case(
            "stealth-grapple",
            *RAIDER,
            f"Vex {follow}s Guard 1",
            grips(f"Vex grappled Guard 1 {follow} stealth"),
            HIDDEN,
            button={"follow": follow},
            faces=SURE,
        )
        for follow in ("gag", "choke")
    ),
    Case("gag", *RAIDER, "Vex gags Guard 1", grips("Vex grappled Guard 1 gag stealth"), GRABBED),
    Case("choke", *RAIDER, "Vex chokes Guard 1", grips("Vex grappled Guard 1 choke stealth"), GRABBED),
    Case("takedown", *RAIDER, "silent takedown", hurt("Guard 1", 12), GAGGED, faces=SURE),
    Case("stealth-drag", *RAIDER, "at full speed", grips("Vex grappled Guard 1 drag gag"), GAGGED),
    Case(
        "shield",
        *RAIDER,
        "Vex makes a body shield of Guard 1",
        lambda table: table.scene.grips[0].against == {table.id("Sentry")},
        (grip("Vex", "restrained", "Guard 1"),),
        typed={"against": ["Sentry"]},
    ),
    Case(
        "suffocating",
        "Guard 1",
        None,
        "Guard 1",
        lambda table: table["Guard 1"].counters,
        (grip("Vex", "grappled", "Guard 1", "choke"),),
        faces=(2, 2),
        in_combat=False,
    ),
    Case("attack", *RAIDER, "hits Guard 1 with the dagger", hurt("Guard 1", 4), faces=(18, 2, 2)),
    Case("spell", "Vex", None, "Vex: sleep", spent("2 actions"), typed={"text": "sleep", "cost": "2 actions"}),
    Case(
        "full-attack",
        *RAIDER,
        "Vex misses Guard 1",
        lambda table: table.scene.combat.spent.count("1 action") == 3,
        faces=(2,) * 12,
    ),
    Case(
        "constrict",
        *RAIDER,
        "Vex squeezes Guard 1",
        lambda table: table["Guard 1"].damage,
        (gift("Vex", constrict=Constrict(damage="5")), *GRABBED),
        faces=SURE,
    ),
    Case(
        "swallow",
        *RAIDER,
        "Vex swallows Guard 1",
        grips("Vex swallowed Guard 1"),
        (gift("Vex", swallow=Swallow(largest=Size.MEDIUM)), *GRABBED),
        faces=SURE,
    ),
    Case(
        "face",
        *RAIDER,
        "Vex turns to face Guard 1",
        lambda table: table["Vex"].facing,
        (place("Guard 1", "5,7"), place("Guard 2", "3,7")),
    ),
    Case(
        "power",
        "Tor",
        None,
        "Tor is healed for 4",
        hurt("Tor", 5),
        (wound("Tor", 9),),
        {"power": "Field dressing"},
        faces=(2,),
    ),
    Case("stabilise", "Vex", "Tor", "Vex stabilises Tor", is_stable("Tor"), (place("Tor", "4,8"), knock_out("Tor"))),
    Case("dying", "Tor", None, "Tor rallies", is_stable("Tor"), (knock_out("Tor"),), in_combat=False),
    *everyday("Vex", (4, 8), (1, 7), "3 actions", "7,7"),
]
CASES = {"raid": [*RAID, *borrowed.hanging_on("Tor", "Guard 2")]}
