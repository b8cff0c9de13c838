"""Full attacks, Multiattack, reach and extra dice."""

import json

import pytest

from tests.importers.abilities.monsters import BOW, fifth, melee, one, third, ways


@pytest.mark.parametrize(
    ("attack", "expected"),
    [
        ("2 claws +5 melee (1d4) and bite +0 melee (1d8)", ["Claw Claw Bite"]),
        ("Bite +5 melee (1d8); 2 claws +0 melee (1d4)", ["Bite Claw Claw"]),
        ("Axe +9/+4 melee (1d8); or 2 slams +8 melee (1d4) or rock +2 ranged (1d6)", ["Axe Axe", "Slam Slam"]),
        ("Bite +5 melee (1d8) or tail +5 melee (1d6)", []),
        ("Bite +5 melee (1d8)", []),
    ],
)
def test_a_full_attack(attack, expected):
    assert ways(one(third(attack=attack))) == expected


def test_each_swing_has_its_own_bonus():
    (way,) = one(third(attack="2 maces +9/+4 melee (1d8) and bite -1 melee (1d4)"))["full_attacks"]
    assert [swing["bonus"] for swing in way] == [9, 9, 4, 4, -1]


def test_too_many_swings_are_cut_and_said_to_be():
    creature = one(third(attack="90 needles +5 melee (1d2)"))
    assert len(creature["full_attacks"][0]) == 20
    assert "A full attack stops at 20 swings." in creature["assumed"]


@pytest.mark.parametrize(
    ("column", "cell", "expected"),
    [
        ("Attacks", "Sword +5 (1d8), dagger +5 (1d4), bow +3 (1d6)", []),
        ("Attacks", "2 claws +5 (1d4), bite +3 (1d6), bow +3 (1d6)", ["Claw Claw Bite"]),
        ("Attacks", "Sword +5 (1d8) and dagger +5 (1d4)", ["Sword Dagger"]),
        ("Melee", "bite +5 (1d8), sting +5 (1d4)", ["Bite Sting"]),
        ("Ranged", "sling +5 (1d4), dart +5/+0 (1d3)", ["Dart Dart"]),
    ],
)
def test_a_comma_joins_only_where_the_list_is_a_routine(column, cell, expected):
    assert ways(one(f"Name;HP;{column}\nIt;5;{cell}")) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("makes three attacks: one with its bite and two with its claws.", ["Bite Claw Claw"]),
        ("can roar. It then makes two claw attacks and one bite attack.", ["Claw Claw Bite"]),
        ("makes two attacks: one with its bite and one with its claws or stinger.", ["Bite Claw", "Bite Tail Sting"]),
        (
            "makes two attacks: one with its bite and one with its claw or two with its longbow.",
            ["Bite Claw", "Longbow Longbow"],
        ),
        ("makes two Claw attacks, or it makes three Longbow attacks.", ["Claw Claw", "Longbow Longbow Longbow"]),
        ("makes two attacks, using Claw and Longbow in any combination.", ["Claw Claw", "Longbow Longbow"]),
        ("makes two ranged attacks.", ["Longbow Longbow"]),
        ("makes two melee attacks, each one with a different weapon.", ["Bite Claw"]),
        ("makes two bite attacks. Alternatively, it uses its Longbow twice.", ["Bite Bite", "Longbow Longbow"]),
        ("attacks twice with its claws and once with its bite.", ["Claw Claw Bite"]),
        ("makes two attacks: bite and claw.", ["Bite Claw"]),
        ("makes two Claw attacks. It can replace one attack with a Bite attack.", ["Claw Claw"]),
        ("makes two Claw attacks and uses Conjure Spectral Claw.", ["Claw Claw"]),
        ("makes two Claw attacks, or it makes three Claw attacks if it is hasted.", ["Claw Claw"]),
        ("makes as many bite attacks as it has heads.", ["Bite Bite Bite"]),
        ("makes one bite attack and uses its Wail.", []),
        ("makes 1d4 claw attacks.", []),
        ("makes two halberd attacks.", []),
        ("makes two attacks with its halberd.", []),
    ],
)
def test_a_multiattack(words, expected):
    attacks = (melee("Bite"), melee("Claw"), melee("Tail Sting"), BOW)
    text = fifth(f"Multiattack. The horror {words}", *attacks, traits="Many Heads. The horror has three heads.")
    assert ways(one(text)) == expected


@pytest.mark.parametrize(
    ("reach", "expected"),
    [
        ("15 ft./10 ft. (20 ft. with tentacle)", [20, None, None]),
        ("15 ft./10 ft. (30 ft. with tentacles, 15 ft. with tail)", [30, 15, None]),
        ("15 ft./10 ft. (20 ft. with tail or tentacle)", [20, 20, None]),
        ("15 ft./10 ft. (bite 5 ft.)", [None, None, 5]),
        ("15 ft./10 ft. (20 ft. with whip)", [None, None, None]),
    ],
)
def test_a_weapons_own_reach(reach, expected):
    attack = "4 tentacles +5 melee (1d4) and tail slap +0 melee (1d6) and bite +0 melee (1d8)"
    creature = one(third(attack=attack, reach=reach))
    assert [each["reach_ft"] for each in creature["attacks"]] == expected
    assert (creature["reach_ft"], creature["arms"]) == (10, 4)


@pytest.mark.parametrize(
    ("effect", "dice"),
    [
        ("plus 1d6 fire", "1d6"),
        ("plus poison plus 2d4 acid and 1 cold", "2d4+1"),
        ("plus 1d4 Con", None),
        ("plus 1d6 bleed", None),
        ("plus 2d6 vs. undead", None),
        ("plus 1d6 on a critical", None),
    ],
)
def test_extra_dice_in_shorthand(effect, dice):
    (attack,) = one(third(attack=f"Bite +5 melee (1d8+2 {effect})"))["attacks"]
    assert (attack["damage"], attack["extra_dice"], attack["effect"]) == ("1d8+2", dice, effect)


@pytest.mark.parametrize(
    ("more", "dice"),
    [
        (" plus 7 (2d6) poison damage.", "2d6"),
        (" plus 3 (1d6) cold or fire damage (its choice), and the target glows.", "1d6"),
        (", or 9 (1d10 + 4) slashing damage in two hands, plus 3 (1d6) fire damage.", "1d6"),
        (" plus 2 (1d4) slashing damage if the attack roll had Advantage.", None),
        (", and the target must make a DC 11 Constitution saving throw, taking 7 (2d6) poison damage.", None),
        (". If the target is burning, it takes an extra 7 (2d6) fire damage.", None),
    ],
)
def test_extra_dice_in_a_sentence(more, dice):
    assert one(fifth(melee("Bite", more)))["attacks"][0]["extra_dice"] == dice


def test_pathfinder_json():
    entry = {
        "name": "Kelp Hag",
        "size": "Large",
        "hp": "30 (4d10+8)",
        "melee": "bite +6 (1d8+3), 3 tentacles +4 (1d4+1 plus 1d6 cold and grab)",
        "reach": "5 ft. (15 ft. with tentacle)",
        "special_attacks": "constrict (tentacle, 1d4+3), grab (Huge), swallow whole (1d6 acid, AC 12, 3 hp)",
    }
    hag = one(json.dumps(entry))
    bite, tentacle = hag["attacks"]
    assert (bite["grab"], tentacle["grab"]) == (None, {"largest": "Huge", "escape_dc": None, "restrains": None})
    assert (tentacle["extra_dice"], tentacle["reach_ft"], tentacle["limbs"], hag["arms"]) == ("1d6", 15, 3, 3)
    assert hag["constrict"] == {"damage": "1d4+3", "each_turn": False}
    assert hag["swallow"] == {"largest": None, "damage": "1d6", "cut_out": 3, "ac": 12}
