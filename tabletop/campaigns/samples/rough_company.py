"""Three 3.5 fights: a brawl of many wrestlers, a cat that rakes, and an eel that squeezes and swallows."""

from rules import Size
from rules.abilities import Attack, Constrict, ExtraDamage, Grab, Lasting, Power, Save, Swallow, Swing
from rules.srd35 import Sheet, Weapon
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.samples.giants import BY_THE_WALL, RIDE_THE_KRAKEN, UP_THE_GIANT
from tabletop.campaigns.samples.outline import LIGHT, NATURAL, Sample, Token

HEDDA = Sheet(
    hp=52,
    strength=18,
    dexterity=13,
    constitution=16,
    ac=17,
    bab=6,
    fortitude=8,
    reflex=3,
    will=2,
    improved_grapple=True,
    improved_unarmed_strike=True,
    weapons=(Weapon(name="spiked gauntlet", attack=10, damage="1d4+4", tags=LIGHT),),
    full_attacks=((Swing(weapon="spiked gauntlet"), Swing(weapon="spiked gauntlet", bonus=5)),),
)
CORVIN = Sheet(
    hp=44,
    strength=16,
    dexterity=14,
    constitution=14,
    ac=18,
    bab=5,
    heal=4,
    fortitude=6,
    reflex=3,
    will=1,
    improved_trip=True,
    weapons=(
        Weapon(name="flail", attack=9, damage="1d8+4", trips=True),
        Weapon(name="dagger", attack=8, damage="1d4+3", threat=19, tags=LIGHT | {"stowed"}),
    ),
)
ILSE = Sheet(
    hp=28,
    dexterity=14,
    constitution=14,
    wisdom=12,
    ac=14,
    bab=2,
    concentration=14,
    fortitude=3,
    reflex=3,
    will=5,
    powers=(
        Power(
            name="Stinging word",
            uses=4,
            spoken=True,
            spell_level=1,
            range=30,
            test=Save(save="will", dc=15, half=True),
            damage="3d4",
        ),
        Power(
            name="Frost needle",
            uses=3,
            spoken=True,
            spell_level=2,
            gestures=True,
            range=60,
            test=Attack(bonus=4, touch=True),
            damage="4d6",
        ),
        Power(
            name="Ox's shoulders",
            uses=1,
            spoken=True,
            spell_level=1,
            gestures=True,
            range=30,
            effect=Lasting(name="Ox's shoulders", rounds=5, grapple="+4"),
        ),
    ),
)
WREN = Sheet(
    size=Size.SMALL,
    hp=30,
    dexterity=18,
    constitution=12,
    speeds={"walk": 20},
    ac=18,
    bab=3,
    escape_artist=14,
    climbing=10,
    stealth=16,
    fortitude=3,
    reflex=9,
    will=2,
    weapons=(Weapon(name="short sword", attack=8, damage="1d4+1", threat=19, tags=LIGHT),),
    extra_damage=(ExtraDamage(name="Sneak attack", damage="3d6"),),
)

CARTER = Sheet(
    hp=16,
    strength=15,
    constitution=12,
    ac=12,
    bab=2,
    fortitude=4,
    reflex=0,
    will=0,
    weapons=(Weapon(name="sack hook", attack=4, damage="1d4+2", tags=LIGHT),),
)
FOREMAN = Sheet(
    hp=38,
    strength=17,
    dexterity=12,
    constitution=14,
    ac=14,
    bab=4,
    fortitude=6,
    reflex=2,
    will=1,
    improved_grapple=True,
    improved_bull_rush=True,
    weapons=(Weapon(name="pick handle", attack=7, damage="1d6+3"),),
)
CRAG_CAT = Sheet(
    size=Size.LARGE,
    hp=58,
    strength=19,
    dexterity=16,
    constitution=15,
    speeds={"walk": 40},
    reach=5,
    arms=0,
    ac=16,
    bab=4,
    steady=True,
    fortitude=6,
    reflex=7,
    will=2,
    weapons=(
        Weapon(name="bite", attack=8, damage="1d8+4", tags=NATURAL, grab=Grab()),
        Weapon(name="claw", attack=6, damage="1d4+2", tags=NATURAL),
        Weapon(name="hind claw", attack=6, damage="1d4+2", rakes=2),
    ),
    full_attacks=((Swing(weapon="claw"), Swing(weapon="claw"), Swing(weapon="bite")),),
)
WRECK_EEL = Sheet(
    size=Size.HUGE,
    hp=76,
    strength=19,
    dexterity=12,
    constitution=16,
    speeds={"walk": 10, "swim": 40},
    reach=10,
    arms=0,
    ac=15,
    bab=4,
    steady=True,
    fortitude=8,
    reflex=6,
    will=2,
    weapons=(Weapon(name="bite", attack=8, damage="1d10+4", tags=NATURAL, grab=Grab()),),
    constrict=Constrict(damage="1d6+2"),
    swallow=Swallow(largest=Size.MEDIUM, damage="1d6", cut_out=12, defence=12),
)

BRAWL = BY_THE_WALL.restaged(
    "Brawl at the mill",
    Token("Hedda", 5, 4),
    Token("Corvin", 5, 6),
    Token("Ilse", 3, 5),
    Token("Foreman", 6, 4),
    Token("Carter", 6, 6),
    Token("Carter", 7, 5),
    advice=(
        "Have Hedda grapple the foreman and pin him. The carters can join the grapple and break her pin, unless "
        "Corvin trips them with his flail. Send one after Ilse: in a grapple she can cast only Stinging word, "
        "which needs no gestures. Bare hands deal nonlethal damage, so nobody need die."
    ),
)
CAT_IN_THE_FOLD = UP_THE_GIANT.restaged(
    "The cat in the fold",
    Token("Corvin", 6, 5),
    Token("Hedda", 5, 7),
    Token("Wren", 8, 7),
    Token("Ilse", 3, 9),
    Token("Crag cat", 7, 4),
    advice=(
        "Have the cat bite Corvin, which grabs him. If it still has him as its next turn starts, it rakes. "
        "His flail is too big for a grapple, so he must draw his dagger or escape. While the cat is grappling "
        "it has no Dexterity bonus against the others, so Wren can make sneak attacks."
    ),
)
EEL_IN_THE_WRECK = RIDE_THE_KRAKEN.restaged(
    "The eel in the wreck",
    Token("Hedda", 5, 5),
    Token("Wren", 5, 7),
    Token("Corvin", 4, 4),
    Token("Ilse", 2, 7),
    Token("Wreck eel", 6, 4),
    advice=(
        "Have the eel bite Hedda. It grabs, squeezes with each grapple check that it wins, and can swallow her on "
        "its next turn. She can cut her way out with her gauntlet. It is too big for anyone to grapple, but if you "
        "tick “Borrowed from d20r” under Settings in the admin, Wren can climb it."
    ),
)

SAMPLE = Sample(
    "Rough company",
    game="srd35",
    party={"Hedda": HEDDA, "Corvin": CORVIN, "Ilse": ILSE, "Wren": WREN},
    foes={"Carter": CARTER, "Foreman": FOREMAN, "Crag cat": CRAG_CAT, "Wreck eel": WRECK_EEL},
    fights=(BRAWL, CAT_IN_THE_FOLD, EEL_IN_THE_WRECK),
    kinds={"Crag cat": Kind.BEAST, "Wreck eel": Kind.MONSTROSITY},
)
