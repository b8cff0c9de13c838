"""Three fifth edition fights: shoving and dragging, a strangler in the fog, and a gate that needs borrowed rules."""

from rules import Size
from rules.abilities import Attack, Constrict, ExtraDamage, Grab, Lasting, Power, Save, Swing
from rules.srd5 import Sheet, Weapon
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.samples.giants import BY_THE_WALL
from tabletop.campaigns.samples.night_raid import GUARD_POST
from tabletop.campaigns.samples.outline import LIGHT, NATURAL, Sample, Token
from tabletop.campaigns.samples.undercroft import UNDER_THE_MILL

DAGNA = Sheet(
    hp=49,
    strength=18,
    dexterity=12,
    constitution=16,
    ac=17,
    proficiency=3,
    attacks=2,
    athletics=7,
    stealth=4,
    str_save=7,
    con_save=6,
    weapons=(Weapon(name="warhammer", attack=7, damage="1d8+4"),),
    powers=(Power(name="Catch breath", cost="bonus action", uses=2, shape="self", healing="1d10+5"),),
)
FEN = Sheet(
    size=Size.SMALL,
    hp=36,
    strength=14,
    dexterity=18,
    constitution=14,
    ac=16,
    proficiency=3,
    nimble=True,
    athletics=5,
    acrobatics=7,
    stealth=10,
    dex_save=7,
    weapons=(Weapon(name="dagger", attack=7, damage="1d4+4", tags=LIGHT | {"finesse"}),),
    extra_damage=(ExtraDamage(name="Sneak attack", damage="3d6"),),
)
SORREL = Sheet(
    hp=30,
    strength=8,
    dexterity=14,
    constitution=14,
    intelligence=18,
    wisdom=12,
    ac=13,
    proficiency=3,
    medicine=4,
    int_save=7,
    wis_save=4,
    powers=(
        Power(name="Ember dart", spoken=True, range=90, test=Attack(bonus=7), damage="2d8"),
        Power(
            name="Dazzle",
            uses=2,
            spoken=True,
            shape="cone",
            length=15,
            test=Save(save="constitution", dc=15),
            effect=Lasting(name="Dazzled", ends="source-end", condition="blinded"),
        ),
        Power(name="Knit flesh", cost="bonus action", uses=2, spoken=True, range=30, healing="2d4+4"),
        Power(
            name="Sudden ward",
            cost="reaction",
            uses=3,
            spoken=True,
            shape="self",
            effect=Lasting(name="Warded", ends="own-start", defence=4),
        ),
    ),
)

TOLL_KEEPER = Sheet(
    hp=42,
    strength=15,
    dexterity=12,
    constitution=14,
    ac=15,
    attacks=2,
    athletics=4,
    weapons=(Weapon(name="iron staff", attack=5, damage="1d8+2"),),
)
RUFFIAN = Sheet(hp=18, strength=13, ac=12, weapons=(Weapon(name="cudgel", attack=3, damage="1d6+1"),))
LOOKOUT = Sheet(hp=13, ac=13, weapons=(Weapon(name="spear", attack=3, damage="1d6+1"),))
STRANGLER = Sheet(
    size=Size.LARGE,
    hp=68,
    strength=17,
    dexterity=8,
    constitution=15,
    intelligence=2,
    charisma=3,
    speeds={"walk": 15},
    arms=0,
    ac=13,
    weapons=(
        Weapon(
            name="root",
            attack=6,
            damage="1d8+3",
            reach=10,
            tags=NATURAL,
            grab=Grab(largest=Size.MEDIUM, holds=2, escape_dc=14, restrains=True),
        ),
    ),
    full_attacks=((Swing(weapon="root"),) * 2,),
    constrict=Constrict(damage="1d6", each_turn=True),
)
GATE_GIANT = Sheet(
    size=Size.HUGE,
    hp=84,
    strength=19,
    dexterity=8,
    constitution=18,
    intelligence=7,
    speeds={"walk": 40},
    ac=13,
    proficiency=3,
    weapons=(Weapon(name="gate bar", attack=7, damage="2d10+4", reach=10),),
)

TOLL = BY_THE_WALL.restaged(
    "Toll at the mill",
    Token("Dagna", 5, 4),
    Token("Fen", 5, 6),
    Token("Sorrel", 3, 5),
    Token("Toll keeper", 6, 4),
    Token("Ruffian", 7, 6),
    Token("Ruffian", 9, 4),
    advice=(
        "Have Dagna grapple the toll keeper with one attack and shove him prone with the other. He cannot stand "
        "until he escapes, she can drag him about, and Fen has advantage against him. When a ruffian goes for "
        "Sorrel, her player can answer with Sudden ward, a reaction, on the ruffian's turn."
    ),
)
ROOTS = UNDER_THE_MILL.restaged(
    "Roots in the crypt",
    Token("Dagna", 3, 6),
    Token("Fen", 2, 7),
    Token("Sorrel", 4, 8),
    Token("Crypt strangler", 3, 2),
    advice=(
        "The players see only the cellar. Have Dagna open the north door and go in, and start combat. Each of the "
        "strangler's two roots grapples and restrains on a hit, with an escape DC of 14, and it squeezes as its "
        "turn starts. Whoever drops to 0 hit points makes death saves."
    ),
)
GIANTS_GATE = GUARD_POST.restaged(
    "The giant at the gate",
    Token("Dagna", 4, 7),
    Token("Fen", 7, 10),
    Token("Sorrel", 2, 8),
    Token("Lookout", 5, 7),
    Token("Gate giant", 8, 8),
    advice=(
        "First tick both “Borrowed from” house rules, under Settings in the admin. Before combat, have Dagna hide "
        "(under More actions), then grab and choke the lookout, and drag him round the corner. Fen can cling to "
        "the giant, climb aboard, and stab with advantage for as long as he keeps his grip."
    ),
)

SAMPLE = Sample(
    "The toll road",
    game="srd5",
    party={"Dagna": DAGNA, "Fen": FEN, "Sorrel": SORREL},
    foes={
        "Toll keeper": TOLL_KEEPER,
        "Ruffian": RUFFIAN,
        "Crypt strangler": STRANGLER,
        "Lookout": LOOKOUT,
        "Gate giant": GATE_GIANT,
    },
    fights=(TOLL, ROOTS, GIANTS_GATE),
    kinds={"Crypt strangler": Kind.PLANT, "Gate giant": Kind.GIANT},
)
