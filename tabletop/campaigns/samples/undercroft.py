"""A d20r dungeon in the fog: a cellar, a crypt to its north, and a cistern to the east of both."""

from rules import Size, Terrain
from rules.abilities import Constrict, ExtraDamage, Grab, Swing
from rules.d20r import Sheet, Weapon
from tabletop.campaigns.looks import Kind
from tabletop.campaigns.samples.outline import LIGHT, NATURAL, Fight, Token, line, patch

SKELETON = Sheet(
    hp=11,
    strength=13,
    dexterity=13,
    constitution=None,
    ac=14,
    bab=1,
    fortitude=0,
    reflex=1,
    will=2,
    weapons=(Weapon(name="rusty sword", attack=4, damage="1d6+1", threat=19),),
)
ROBBER = Sheet(
    hp=20,
    strength=12,
    dexterity=16,
    ac=15,
    bab=2,
    grapple=2,
    acrobatics=5,
    initiative=4,
    fortitude=1,
    reflex=6,
    will=1,
    weapons=(Weapon(name="knife", attack=6, damage="1d4+1", threat=19, tags=LIGHT),),
    extra_damage=(ExtraDamage(name="Sneak attack", damage="2d6"),),
)
LURKER = Sheet(
    size=Size.LARGE,
    hp=40,
    strength=17,
    constitution=14,
    speeds={"walk": 20, "swim": 30},
    ac=14,
    bab=3,
    grapple=4,
    fortitude=4,
    reflex=1,
    will=4,
    weapons=(Weapon(name="feeler", attack=6, damage="1d6+3", reach=15, tags=NATURAL, grab=Grab(holds=2)),),
    full_attacks=((Swing(weapon="feeler"),) * 2,),
    constrict=Constrict(damage="1d4+1"),
)

FOES = {"Skeleton": SKELETON, "Tomb robber": ROBBER, "Cistern lurker": LURKER}
KINDS = {"Skeleton": Kind.UNDEAD, "Cistern lurker": Kind.ABERRATION}
NOTES = {
    "Skeleton": "They rise when the crypt's door opens, and go for whoever is nearest.",
    "Tomb robber": (
        "She lies behind the rubble until someone has passed her, and then stabs. She has the cistern's key. "
        "If she is pinned, she trades the secret of the cellar's east wall for her life."
    ),
    "Cistern lurker": "It grabs with both feelers and squeezes. From the pool's near corner it reaches the grille.",
}

_CRYPT_DOOR, _CISTERN_DOOR, _CLOSET_DOOR = line((3, 6), (4, 6)), line((8, 2), (8, 3)), line((6, 9), (6, 10))

UNDER_THE_MILL = Fight(
    "Under the mill",
    place="Undercroft",
    terrain=Terrain(
        columns=14,
        rows=12,
        walls=(
            line((1, 1), (13, 1), (13, 11), (1, 11), (1, 1))
            + line((1, 6), (3, 6))
            + line((4, 6), (8, 6))
            + line((8, 1), (8, 2))
            + line((8, 3), (8, 4))
            + line((8, 5), (8, 11))
            + line((6, 6), (6, 9))
            + line((6, 10), (6, 11))
            + line((6, 8), (8, 8))
        ),
        doors=_CRYPT_DOOR + _CISTERN_DOOR + _CLOSET_DOOR,
        locked_doors=frozenset(_CISTERN_DOOR),
        secret_doors=frozenset(_CLOSET_DOOR),
        windows=line((8, 4), (8, 5)),
        difficult=patch(1, 4, 2, 1) | patch(2, 5, 1, 1) | patch(9, 6, 4, 4),
    ),
    tokens=(
        Token("Bruna", 3, 8),
        Token("Pip", 2, 9),
        Token("Ash", 4, 9),
        Token("Skeleton", 3, 2),
        Token("Skeleton", 5, 2),
        Token("Tomb robber", 1, 5, concealed=True),
        Token("Cistern lurker", 10, 7),
    ),
    fog=True,
    sight=30,
    advice=(
        "The players see only the cellar, and the party has the wounds of its last fight. Have Bruna walk to the "
        "north door and open it. Start combat, which takes in only the foes in sight. Once someone has passed the "
        "tomb robber, reveal her and add her to the fight. Your notes give the locked door, the secret door and "
        "the thing in the cistern."
    ),
    notes=(
        "The miller's boy went down for a sack of meal, and has not come up. The party's lantern shows 30 ft.\n\n"
        "Cellar. Wet footprints lead to the north door. Whoever searches the east wall finds a secret door, and "
        "behind it a closet with the boy, unhurt, and a smuggler's chest of 200 gold.\n\n"
        "Crypt. Two skeletons guard the tombs, and a robber is concealed in the south-west corner. The east door is "
        "locked: she has the key, or a Strength check of 18 breaks it. A grille beside it looks into the cistern.\n\n"
        "Cistern. The lurker waits in the pool, which is difficult ground. Let a battered party rest first."
    ),
)
