"""Grabs, constricting and swallowing, and the words that only look like them."""

import textwrap

import pytest

from tests.importers.abilities.monsters import CLAWS, HORROR, fifth, grabs, melee, one, published, third

ANY = (None, None, None)
SEIZES = "Improved Grab (Ex): A silt strangler must hit {}. If it wins the check, it holds on and deals bite damage."


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("with its bite attack", {"Bite": ANY}),
        ("with a claw or bite attack", {"Claw": ANY, "Bite": ANY}),
        ("a Medium or smaller foe with a claw", {"Claw": ("Medium", None, None)}),
        ("a foe of any size with a claw", {"Claw": ("Colossal", None, None)}),
        ("a foe at least two sizes smaller than itself with a claw", {"Claw": ("Small", None, None)}),
        ("a foe of up to its own size with a claw", {"Claw": ("Large", None, None)}),
    ],
)
def test_the_prose_says_which_weapon_grabs_what(words, expected):
    assert grabs(one(third(special="Improved grab", prose=SEIZES.format(words)))) == expected


@pytest.mark.parametrize(
    ("attack", "special", "weapon"),
    [
        (CLAWS, "Improved grab", "Claw"),
        (CLAWS, "Improved grab, rake 1d4", "Bite"),
        (f"{CLAWS} and tail +0 melee (1d6)", "Constrict 1d6, improved grab", "Tail"),
        (f"{CLAWS} and tongue +5 melee (0)", "Improved grab, swallow whole", "Tongue"),
    ],
)
def test_without_prose_the_weapon_is_an_open_guess(attack, special, weapon):
    creature = one(third(attack=attack, special=special))
    assert grabs(creature) == {weapon: ANY}
    assert f"Nothing says which attack grabs: took {weapon}." in creature["assumed"]


@pytest.mark.parametrize(
    ("special", "prose", "damage"),
    [
        ("Constrict 2d6+4 plus 1d6 acid", "", "2d6+4+1d6"),
        ("Constrict 2d6+4", "Constrict (Ex): A lesser one deals 1d4 points of damage on a won check.", "2d6+4"),
        ("Constrict", "Constrict (Ex): It deals 1d10+2 points of damage to a Large or smaller foe.", "1d10+2"),
        ("Constrict", "Constrict (Ex): It deals automatic claw damage when it wins a check.", "1d4+3"),
        ("Wring", "Wring (Ex): It deals 2d4 points of damage with a successful grapple check.", "2d4"),
        ("Constrict", "", None),
    ],
)
def test_what_a_squeeze_deals(special, prose, damage):
    assert one(third(special=special, prose=prose))["constrict"] == {"damage": damage, "each_turn": False}


def test_swallowing_runs_over_several_paragraphs():
    prose = (
        "Swallow Whole (Ex): It can swallow a held foe of Small or smaller size.\n\nThat takes it a moment.\n\n"
        "The victim takes 1d8+3 points of crushing damage plus 4 points of acid damage per round. It can cut its way "
        "out by dealing 12 points of damage to the crop (AC 13).\n\nThe crop can hold 8 Tiny or smaller creatures."
    )
    swallow = one(third(special="Swallow whole", prose=prose))["swallow"]
    assert swallow == {"largest": "Small", "damage": "1d8+7", "cut_out": 12, "ac": 13}


def test_one_description_serves_the_blocks_round_it_but_no_stranger():
    prose = "Improved Grab (Ex): A silt strangler must hit a Small or smaller foe with its bite."
    chapter = published(
        third("Silt Strangler, Small", special="Improved grab")
        + third("Silt Strangler, Large", special="Improved grab", prose=prose)
        + third("Giant Silt Strangler", special="Improved grab")
        + third("Silt Strangler, Toothless", special="Spit")
        + third("Reed Strangler", special="Improved grab")
    )
    bite = {"Bite": ("Small", None, None)}
    assert [grabs(each) for each in chapter.values()] == [bite, bite, bite, {}, {"Claw": ANY}]
    assert (
        "Improved Grab is read from the text under Silt Strangler, Large." in chapter["Giant Silt Strangler"]["assumed"]
    )


def test_columns_share_prose_as_far_as_their_own_lists_go():
    row = "<tr><th>{}</th><td>{}</td><td>{}</td><td>{}</td></tr>".format
    table = "".join(
        (
            row("", "Ash Cur", "Ash Cur Whelp", "Furnace Cur"),
            row("", "Medium Beast", "Small Beast", "Large Beast"),
            row("Hit Dice:", *["2d8 (9 hp)"] * 3),
            row("Armor Class:", 12, 12, 14),
            row("Full Attack:", *[CLAWS] * 3),
            row("Special Attacks:", "Breath weapon", "—", "Breath weapon, improved grab"),
        )
    )
    curs = published(
        f"## Ash Cur\n\n<table>{table}</table>\n\n### Combat\n\n"
        "**Breath Weapon (Su):** 10-foot cone, damage 1d6 fire, Reflex DC 11 half.\n\n"
        "**Improved Grab (Ex):** An ash cur must hit with its bite.\n\n### Furnace Cur\n\nIt is far bigger.\n\n"
        "#### Combat\n\n**Breath Weapon (Su):** 20-foot cone, damage 4d6 fire, Reflex DC 16 half.\n"
    ).values()
    assert [[power["damage"] for power in each["powers"]] for each in curs] == [["1d6"], [], ["4d6"]]
    assert [grabs(each) for each in curs] == [{}, {}, {"Bite": ANY}]


@pytest.mark.parametrize(
    ("special", "prose"),
    [
        ("Spit", "Mire Folk\n\nImproved Grab (Ex): One of the mire folk must hit with a claw."),
        ("—", "Constrict (Ex): Some rope golems deal 1d6 points of damage with a successful grapple check."),
        ("Immune to grab and constrict", "Slippery (Ex): It cannot be swallowed, and has +4 on grapple checks."),
        (
            "Blood drain",
            "Blood Drain (Ex): It deals 1d4 points of Constitution damage with a successful grapple check.",
        ),
        ("Engulf", "Engulf (Ex): It flows over foes, who are grappled and take 1d6 points of acid damage per round."),
        ("Spit", "Variant Constrict (Ex): A silt strangler deals 1d6 damage with a successful grapple check."),
    ],
)
def test_nothing_is_invented_from_third_edition_prose(special, prose):
    creature = one(third(special=special, prose=prose))
    assert (grabs(creature), creature["constrict"], creature["swallow"]) == ({}, None, None)
    assert any(prose[-20:] in note for note in creature["notes"])


@pytest.mark.parametrize(
    ("more", "grab", "limbs"),
    [
        (", and the target is grappled (escape DC 14).", (None, 14, None), None),
        (". The target is grappled (escape DC 14) if it is Small or smaller.", ("Small", 14, None), None),
        (", and it is grappled. Until this grapple ends, it is restrained.", (None, None, True), None),
        (". Instead of cutting, it can grapple the target (escape DC 9).", (None, 9, None), None),
        (", and it is grappled (escape DC 9). It has four claws, each of which can grapple one.", (None, 9, None), 4),
        (
            (
                ". If it is a Huge or smaller creature, it has the Grappled condition (escape DC 12) from one of "
                "three claws."
            ),
            ("Huge", 12, None),
            3,
        ),
        (". It has the Grappled condition (escape DC 12) from all three claws.", (None, 12, None), None),
    ],
)
def test_a_fifth_edition_grab(more, grab, limbs):
    creature = one(fifth(melee("Claw", more)))
    assert (grabs(creature), creature["attacks"][0]["limbs"]) == ({"Claw": grab}, limbs)


@pytest.mark.parametrize(
    "passage",
    [
        melee("Bite", target="one creature that is grappled by the horror"),
        melee("Bite", ". If the target is grappled, it also bleeds."),
        melee("Bite", ", or 12 (2d8 + 3) slashing damage if the target has the Grappled condition."),
        melee("Bite", ", and the target can't be grappled until its next turn."),
        melee("Bite", ". A creature that is grappled by the horror is no longer grappled."),
        melee("Bite", ". The target burns, and takes 3 (1d6) fire damage at the start of each of its turns."),
        "Wrestler. It has advantage on attacks against any creature grappled by it.",
        "Thorns. At the start of each of its turns, it deals 5 (1d10) piercing damage to any creature grappling it.",
        "Bitter. It can't be swallowed, and a swallowed creature beside it is spat out.",
        "Grab. When the horror hits with its claw, it steals a coin.",
        "Variant: Clinging. When the horror hits a creature with its claw, the target is grappled (escape DC 12).",
        "Mash. Dexterity Saving Throw: DC 12, one creature Grappled by the horror. Failure: 7 (2d6) Force damage.",
    ],
)
def test_nothing_is_invented_from_fifth_edition_prose(passage):
    creature = one(fifth(melee("Claw"), passage))
    assert (grabs(creature), creature["constrict"], creature["swallow"], creature["powers"]) == ({}, None, None, [])


def test_a_trait_can_give_an_attack_its_grab():
    trait = "Clinging. When the horror hits a creature with its claw, the target is grappled (escape DC 12)."
    assert grabs(one(fifth(melee("Bite"), melee("Claw"), traits=trait))) == {"Claw": (None, 12, None)}


@pytest.mark.parametrize(
    "action",
    [
        melee("Constrict", ", and it is grappled (escape DC 14).", target="one Large or smaller creature"),
        (
            "Constrict. Strength Saving Throw: DC 14, one Large or smaller creature within 5 feet. Failure: 8 "
            "(1d8 + 4) "
            "Bludgeoning damage, and the target has the Grappled condition (escape DC 14)."
        ),
    ],
)
def test_an_action_called_constrict_is_a_weapon_and_deals_its_damage_once(action):
    creature = one(fifth(action))
    assert (grabs(creature), creature["constrict"]) == ({"Constrict": ("Large", 14, None)}, None)
    assert (creature["attacks"][0]["damage"], creature["assumed"]) == ("1d8+4", [])


def test_damage_at_the_start_of_each_turn():
    more = (
        ", and it is grappled. Until this grapple ends, it takes 5 (2d4) acid damage at the start of each of its turns."
    )
    assert one(fifth(melee("Claw", more)))["constrict"] == {"damage": "2d4", "each_turn": True}


@pytest.mark.parametrize("width", [45, 60, 1000])
def test_a_bite_that_swallows_the_held_does_not_grab(width):
    horror = one("\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in HORROR.split("\n")))
    assert (grabs(horror), horror["arms"], horror["constrict"]) == ({"Tentacle": ("Large", 15, True)}, 6, None)
    assert horror["swallow"] == {"largest": "Medium", "damage": "2d6", "cut_out": 15, "ac": None}


def test_a_spreadsheets_own_columns_and_notes():
    rows = published(
        "Name;HP;Attacks;Grab;Constrict;Swallow;Notes\n"
        f"Own;5;{CLAWS};bite (Small);1d6+2;yes;\nNone;5;{CLAWS};no;no;no;\n"
        f"Noted;5;{CLAWS};;;;Improved Grab (Ex): It must hit with its bite.\n"
    ).values()
    assert [grabs(each) for each in rows] == [{"Bite": ("Small", None, None)}, {}, {"Bite": ANY}]
    assert [each["constrict"] and each["constrict"]["damage"] for each in rows] == ["1d6+2", None, None]
    assert [bool(each["swallow"]) for each in rows] == [True, False, False]
