"""Invented creatures, with whatever lines a test gives them."""

from tabletop.importers.creatures import read_creatures

CLAWS = "2 claws +5 melee (1d4+3) and bite +0 melee (1d8+1)"


def third(name="Silt Strangler", *, attack=CLAWS, special="—", prose="", size="Large", reach="10 ft./5 ft."):
    combat = f"\nCombat\n{prose}\n" if prose else ""
    return (
        f"{name}\n{size} Aberration\nHit Dice:\t4d8+4 (22 hp)\nSpeed:\t20 ft.\nArmor Class:\t14\n"
        f"Base Attack/Grapple:\t+3/+10\nFull Attack:\t{attack}\nSpace/Reach:\t{reach}\nSpecial Attacks:\t{special}\n"
        f"Abilities:\tStr 16, Dex 10, Con 12, Int 2, Wis 14, Cha 6\n{combat}\n"
    )


def fifth(*actions, traits=""):
    return (
        "Weir Horror\nHuge monstrosity, unaligned\nArmor Class 14\nHit Points 60 (8d12 + 8)\nSpeed 20 ft.\n"
        "STR DEX CON INT WIS CHA\n18 (+4) 10 (+0) 12 (+1) 3 (-4) 14 (+2) 5 (-3)\nSaving Throws Con +4, Wis +5\n"
        f"Skills Medicine +5\nChallenge 5 (1,800 XP)\n{traits}\nActions\n" + "\n".join(actions) + "\n"
    )


def melee(name, more=".", *, reach=5, target="one target"):
    return (
        f"{name}. Melee Weapon Attack: +7 to hit, reach {reach} ft., {target}. Hit: 8 (1d8 + 4) slashing damage{more}"
    )


BOW = "Longbow. Ranged Weapon Attack: +3 to hit, range 150/600 ft., one target. Hit: 4 (1d8) piercing damage."
HORROR = fifth(
    "Multiattack. The horror makes three attacks: one with its bite and two with its tentacles.",
    melee(
        "Bite",
        " plus 3 (1d6) acid damage. If the target is a Medium or smaller creature grappled by the horror, it is "
        "swallowed. A swallowed creature takes 7 (2d6) acid damage at the start of each of the horror's turns. If the "
        "horror takes 15 damage or more in one turn from inside, it spits everything out.",
    ),
    melee(
        "Tentacle",
        ". If the target is Large or smaller, it is grappled (escape DC 15) and restrained until the grapple ends. "
        "The horror has six tentacles, each of which can grapple one target.",
        reach=20,
    ),
    "Brine Jet (Recharge 5-6). It spews brine in a 30-foot cone. Each creature there must make a DC 13 Constitution "
    "saving throw, taking 14 (4d6) cold damage on a failed save, or half as much on a successful one.",
    traits="Slick. The horror slides over mud at full speed.",
)


def stated(text):
    (creature,) = read_creatures(text.encode()).creatures
    return creature


def published(text):
    return {each["name"]: each for each in read_creatures(text.encode()).as_json()["creatures"]}


def one(text):
    return stated(text).as_json()


def grabs(creature):
    return {each["name"]: tuple(each["grab"].values()) for each in creature["attacks"] if each["grab"]}


def ways(creature):
    return [" ".join(swing["attack"] for swing in way) for way in creature["full_attacks"]]
