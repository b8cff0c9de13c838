"""Three d20r fights: wrestling, climbing a giant, and riding a kraken. The dungeon comes after them.

By the formula, a monster this big is too hard for most characters to climb, so these two have a GD set by hand.
Climbing costs turns and falls hurt, so they also have few hit points: a party that climbs should usually win.
"""

from rules import Size, Terrain
from rules.abilities import Constrict, ExtraDamage, Grab, Lasting, Power, Save, Swallow, Swing
from rules.d20r import Sheet, Weapon
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.samples import undercroft
from tabletop.campaigns.samples.outline import LIGHT, NATURAL, TWO_HANDED, Fight, Sample, Token, line, patch

BRUNA = Sheet(
    hp=42,
    strength=18,
    dexterity=12,
    constitution=16,
    ac=15,
    bab=5,
    grapple=7,
    acrobatics=2,
    fortitude=7,
    reflex=2,
    will=1,
)
PIP = Sheet(
    size=Size.SMALL,
    hp=39,
    strength=12,
    dexterity=18,
    constitution=12,
    speeds={"walk": 25},
    ac=18,
    bab=4,
    grapple=10,
    acrobatics=7,
    fortitude=2,
    reflex=8,
    will=1,
    weapons=(Weapon(name="dagger", attack=9, damage="1d4+3", threat=19, tags=LIGHT),),
    extra_damage=(ExtraDamage(name="Sneak attack", damage="2d6"),),
)
ASH = Sheet(
    hp=33,
    strength=12,
    dexterity=17,
    wisdom=14,
    ac=16,
    bab=5,
    grapple=2,
    acrobatics=5,
    heal=4,
    fortitude=4,
    reflex=7,
    will=3,
    weapons=(
        Weapon(name="longbow", attack=8, damage="1d8+5", range=100, multiplier=3, tags=TWO_HANDED),
        Weapon(name="hatchet", attack=6, damage="1d6+1", tags=LIGHT | {"stowed"}),
    ),
    full_attacks=((Swing(weapon="longbow", bonus=6),) * 2,),
    powers=(
        Power(name="Mend wounds", uses=3, spoken=True, healing="1d8+3"),
        Power(
            name="Wildfire",
            uses=1,
            spoken=True,
            shape="burst",
            range=100,
            length=10,
            test=Save(save="reflex", dc=14, half=True),
            damage="4d6",
        ),
        Power(
            name="Hunter's blessing",
            uses=1,
            spoken=True,
            shape="burst",
            length=30,
            affects="allies",
            effect=Lasting(name="Hunter's blessing", rounds=5, attack="+1", save="+1"),
        ),
    ),
)
MARIT = Sheet(
    hp=46,
    strength=16,
    dexterity=13,
    speeds={"walk": 30, "swim": 15},
    ac=15,
    bab=5,
    grapple=12,
    acrobatics=4,
    fortitude=4,
    reflex=2,
    will=3,
    weapons=(Weapon(name="boarding axe", attack=8, damage="1d10+5", multiplier=3),),
)
JORY = Sheet(
    hp=40,
    strength=14,
    dexterity=17,
    speeds={"walk": 30, "swim": 15},
    ac=16,
    bab=4,
    grapple=12,
    acrobatics=8,
    fortitude=1,
    reflex=7,
    will=1,
    weapons=(Weapon(name="marlinspike", attack=8, damage="1d8+5", threat=19, tags=LIGHT),),
)
OSWIN = Sheet(
    hp=48,
    strength=18,
    constitution=16,
    speeds={"walk": 30, "swim": 15},
    ac=13,
    bab=4,
    grapple=2,
    acrobatics=2,
    fortitude=7,
    reflex=1,
    will=1,
    weapons=(Weapon(name="cleaver", attack=8, damage="1d8+6", tags=LIGHT),),
)

OGRE = Sheet(
    size=Size.LARGE,
    hp=38,
    strength=19,
    dexterity=8,
    constitution=15,
    wisdom=8,
    ac=14,
    bab=3,
    grapple=1,
    fortitude=6,
    reflex=0,
    will=0,
    weapons=(Weapon(name="club", attack=6, damage="1d10+4"),),
)
HILL_GIANT = Sheet(
    size=Size.HUGE,
    hp=50,
    strength=21,
    dexterity=8,
    constitution=18,
    speeds={"walk": 40},
    ac=15,
    gd=10,
    bab=3,
    grapple=2,
    fortitude=8,
    reflex=0,
    will=1,
    weapons=(
        Weapon(name="fence post", attack=6, damage="1d8+5"),
        Weapon(name="boulder", attack=4, damage="1d8+5", range=60, tags=frozenset({"stowed"})),
    ),
)
KRAKEN = Sheet(
    size=Size.GARGANTUAN,
    hp=80,
    strength=18,
    constitution=20,
    speeds={"swim": 30},
    arms=8,
    ac=14,
    gd=11,
    bab=3,
    fortitude=9,
    reflex=4,
    will=2,
    weapons=(
        Weapon(name="tentacle", attack=7, damage="1d8+4", tags=NATURAL, grab=Grab(holds=8)),
        Weapon(name="beak", attack=5, damage="2d6+4", tags=NATURAL),
    ),
    full_attacks=((Swing(weapon="tentacle"), Swing(weapon="tentacle"), Swing(weapon="beak")),),
    constrict=Constrict(damage="1d6+2"),
    swallow=Swallow(largest=Size.MEDIUM, damage="1d6", cut_out=15, defence=12),
)

BY_THE_WALL = Fight(
    "The ogre by the wall",
    place="Mill yard",
    terrain=Terrain(
        columns=14,
        rows=12,
        walls=line((1, 7), (1, 2), (10, 2)) + line((11, 2), (13, 2), (13, 5)) + line((10, 11), (13, 11), (13, 9)),
        doors=line((10, 2), (11, 2)),
        difficult=patch(1, 9, 3, 2) | patch(2, 8, 1, 1) | patch(11, 9, 2, 2),
    ),
    tokens=(Token("Bruna", 5, 4), Token("Pip", 5, 6), Token("Ogre", 6, 3)),
    advice="Have Bruna hold and grapple the ogre, then pin it or force it to move, while Pip makes sneak attacks.",
)
UP_THE_GIANT = Fight(
    "Up the giant",
    place="Ruined sheepfold",
    terrain=Terrain(
        columns=14,
        rows=12,
        walls=line((1, 6), (1, 11), (5, 11)) + line((9, 1), (13, 1), (13, 4)) + line((10, 10), (12, 8)),
        windows=line((1, 8), (4, 8), (4, 9)),
        difficult=patch(2, 1, 3, 2) | patch(1, 3, 2, 1) | patch(11, 9, 2, 2),
    ),
    tokens=(Token("Pip", 6, 5), Token("Ash", 2, 9), Token("Hill giant", 7, 3)),
    advice=(
        "Have Pip hold the giant, climb aboard, and then keep grip and stab each turn. "
        "The giant can shake off its rider, and Ash's arrows may hit either of them. "
        "Ash can also bless Pip, mend wounds, or catch the giant in a wildfire."
    ),
)
RIDE_THE_KRAKEN = Fight(
    "Ride the kraken",
    place="Foundering ship",
    terrain=Terrain(
        columns=14,
        rows=12,
        walls=line((6, 3), (4, 0), (3, 0), (1, 3), (1, 11), (6, 11), (6, 9), (4, 9)) + line((1, 9), (3, 9)),
        doors=line((3, 9), (4, 9)),
        windows=line((6, 3), (6, 4)) + line((6, 8), (6, 9)),
        difficult=patch(2, 5, 2, 2) | patch(11, 0, 3, 2) | patch(10, 10, 4, 2),
    ),
    tokens=(Token("Marit", 5, 4), Token("Jory", 5, 7), Token("Oswin", 4, 6), Token("Kraken", 6, 4)),
    advice=(
        "Have the kraken hit Oswin with a tentacle, which grabs and squeezes. It can hold a sailor in each arm "
        "and still bite, or swallow one. Marit and Jory can hold it and climb aboard."
    ),
)

SAMPLE = Sample(
    "Giants and grapplers",
    game="d20r",
    party={"Bruna": BRUNA, "Pip": PIP, "Ash": ASH, "Marit": MARIT, "Jory": JORY, "Oswin": OSWIN},
    foes={"Ogre": OGRE, "Hill giant": HILL_GIANT, "Kraken": KRAKEN, **undercroft.FOES},
    fights=(BY_THE_WALL, UP_THE_GIANT, RIDE_THE_KRAKEN, undercroft.UNDER_THE_MILL),
    kinds={"Ogre": Kind.GIANT, "Hill giant": Kind.GIANT, "Kraken": Kind.MONSTROSITY, **undercroft.KINDS},
    notes=undercroft.NOTES,
)
