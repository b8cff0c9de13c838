"""A Stormchaser raid: hide, grab the guard at the corner, and drag him out of sight."""

from rules import Terrain
from rules.abilities import Grab, Lasting, Power, Save
from rules.stormchaser import Sheet, Weapon
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.samples.outline import Fight, Sample, Token, line, patch

TRAINED, EXPERT = 2, 3

VEX = Sheet(
    hp=24,
    strength=14,
    dexterity=16,
    wisdom=12,
    unarmed=EXPERT,
    athletics=TRAINED,
    stealth=TRAINED,
    perception=TRAINED,
    dex_defence=TRAINED,
    armour=1,
    weapons=(Weapon(name="dagger", damage="1d6", rank=TRAINED, tags=frozenset({"light", "close", "finesse"})),),
    powers=(
        Power(
            name="Pepper dust",
            uses=2,
            shape="cone",
            length=15,
            test=Save(save="con", dc=14),
            effect=Lasting(name="Streaming eyes", ends="own-end", attack="-1d"),
        ),
    ),
)
TOR = Sheet(
    hp=32,
    strength=18,
    dexterity=14,
    constitution=14,
    unarmed=TRAINED,
    athletics=EXPERT,
    stealth=TRAINED,
    medicine=TRAINED,
    str_defence=TRAINED,
    con_defence=TRAINED,
    armour=2,
    weapons=(Weapon(name="cudgel", damage="1d6", rank=TRAINED, tags=frozenset({"light", "stowed"})),),
    powers=(Power(name="Field dressing", cost="2 actions", uses=2, healing="1d8+2"),),
)

GUARD = Sheet(
    hp=12,
    strength=12,
    unarmed=TRAINED,
    str_defence=TRAINED,
    armour=1,
    weapons=(Weapon(name="spear", damage="1d8", rank=TRAINED),),
)
SENTRY = Sheet(
    hp=10,
    dexterity=14,
    wisdom=12,
    perception=TRAINED,
    dex_defence=TRAINED,
    weapons=(Weapon(name="crossbow", damage="1d8", range=60, rank=TRAINED, tags=frozenset({"two_handed"})),),
)
CAPTAIN = Sheet(
    hp=26,
    strength=16,
    dexterity=12,
    constitution=14,
    wisdom=12,
    unarmed=TRAINED,
    athletics=TRAINED,
    perception=TRAINED,
    str_defence=TRAINED,
    dex_defence=TRAINED,
    con_defence=TRAINED,
    wis_defence=TRAINED,
    armour=2,
    weapons=(Weapon(name="sabre", damage="1d8", rank=EXPERT),),
    powers=(
        Power(
            name="Rally",
            uses=1,
            spoken=True,
            shape="burst",
            length=30,
            affects="allies",
            effect=Lasting(name="Rallied", ends="source-start", attack="+1d"),
        ),
    ),
)
MASTIFF = Sheet(
    hp=10,
    strength=14,
    dexterity=12,
    wisdom=12,
    speeds={"walk": 40},
    arms=0,
    unarmed=TRAINED,
    perception=EXPERT,
    str_defence=TRAINED,
    weapons=(Weapon(name="bite", damage="1d6", rank=TRAINED, tags=frozenset({"natural"}), grab=Grab()),),
)

GUARD_POST = Fight(
    "Night raid on the guard post",
    place="Guard post",
    terrain=Terrain(
        columns=14,
        rows=12,
        walls=(
            line((7, 7), (5, 7), (5, 1), (13, 1), (13, 7), (11, 7))
            + line((8, 7), (10, 7))
            + line((9, 1), (9, 4), (11, 4))
            + line((12, 4), (13, 4))
        ),
        doors=line((7, 7), (8, 7)) + line((11, 4), (12, 4)),
        windows=line((10, 7), (11, 7)),
        difficult=patch(0, 2, 2, 4) | patch(0, 10, 4, 2) | patch(5, 1, 2, 1),
    ),
    tokens=(
        Token("Vex", 4, 7),
        Token("Tor", 3, 6),
        Token("Guard", 5, 7),
        Token("Guard", 12, 10),
        Token("Sentry", 10, 6),
        Token("Captain", 11, 2, concealed=True),
    ),
    advice=(
        "Before combat, have Vex hide, grab and gag the nearest guard, and drag him off for a silent takedown. "
        "Tor can restrain a foe and use him as a body shield. When the alarm goes up, start combat and reveal "
        "the captain. All four at once outmatch the raiders, even with Vex's pepper dust and Tor's field dressings. "
        "For a harder fight, add the mastiff, whose bite grabs."
    ),
)

SAMPLE = Sample(
    "Night raid",
    game="stormchaser",
    party={"Vex": VEX, "Tor": TOR},
    foes={"Guard": GUARD, "Sentry": SENTRY, "Captain": CAPTAIN, "Mastiff": MASTIFF},
    fights=(GUARD_POST,),
    kinds={"Mastiff": Kind.BEAST},
)
