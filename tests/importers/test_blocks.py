import re

import pytest

from tabletop.importers import Unreadable
from tabletop.importers.creatures import read_creatures
from tests.importers.stat_blocks import BRUTE, LATER_BRUTE, LURKER, LURKER_SCORES, WISPS


def read(text):
    return read_creatures(text.encode()).as_json()


def only(text):
    result = read(text)
    assert result["problems"] == []
    (creature,) = result["creatures"]
    return creature


def pick(creature, keys):
    return [creature[key] for key in keys.split()]


BRUTE_LAYOUTS = {
    "table": BRUTE,
    "spaces for tabs": BRUTE.replace("\t", " "),
    "labelled size": BRUTE.replace("Large Giant", "Size/Type:\tLarge Giant"),
    "value under its label": BRUTE.replace("\t", "\n"),
    "size under its label": BRUTE.replace("Large Giant", "Size/Type:\tLarge Giant").replace("\t", "\n"),
    "no colons": BRUTE.replace(":\t", "\t"),
    "blank lines and CRLF": BRUTE.replace("\n", "\r\n\r\n"),
    "upper-case labels": re.sub(r"(?m)^.*?:", lambda label: label[0].upper(), BRUTE),
    "markdown table": re.sub(r"(?m)^(.*):\t(.*)$", r"| **\1:** | \2 |", "## " + BRUTE),
    "page furniture": "Home > Monsters\nLarge print\n" + BRUTE + "Back to top",
    "wrapped": BRUTE.replace(" or javelin", " or\njavelin").replace(" Wis 10", "\nWis 10").replace(" Move", "\nMove"),
    "a wrapped word like a heading": BRUTE.replace("Saves:", "Special Qualities: Giant\ntraits\nSaves:"),
    "attack run into grapple": BRUTE.replace("\nAttack:\t", " Attack:"),
    "later books": LATER_BRUTE,
    "wrapped before a semicolon": LATER_BRUTE.replace("; Reach", "\n; Reach"),
}


@pytest.mark.parametrize("text", BRUTE_LAYOUTS.values(), ids=BRUTE_LAYOUTS)
def test_every_35_layout_gives_the_same_creature(text):
    brute = only(text)
    assert pick(brute, "name size ac flat_ac hp bab grapple") == ["Bog Brute", "Large", 16, 16, 29, 3, 12]
    assert pick(brute, "str dex con int wis cha") == [21, 8, 15, 6, 10, 7]
    assert pick(brute, "space_ft reach_ft initiative challenge") == [10, 10, 3, 3]
    assert brute["speed_ft"] == {"walk": 30, "swim": 20}
    assert brute["skills"] == {"climb": 5, "escape artist": 3, "move silently": 2}
    assert brute["saves"] == {"fort": 6, "ref": 0, "will": 1}
    assert sorted(pick(attack, "name bonus damage ranged") for attack in brute["attacks"]) == [
        ["Claw", 2, "1d4+2", False],
        ["Greatclub", 8, "2d8+7", False],
        ["Javelin", 1, "1d8+5", True],
    ]


LURKER_LAYOUTS = {
    "5.1": LURKER,
    "a score a line": LURKER.replace(
        LURKER_SCORES,
        "STR\n17 (+3)\nDEX\n13 (+1)\nCON\n14 (+2)\nINT\n4 (-3)\nWIS\n10 (+0)\nCHA\n5 (-3)\nSaving Throws CON +4",
    ),
    "a table of scores": LURKER.replace("STR DEX CON INT WIS CHA", "STR\tDEX\tCON\tINT\tWIS\tCHA").replace(
        "17 (+3) 13 (+1) ", "17 (+3)\t13 (+1)\t"
    ),
    "markdown": re.sub(r"(?m)^", "> ", "## " + LURKER)
    .replace("Armor Class", "- **Armor Class**")
    .replace("Large monstrosity, unaligned", "*Large monstrosity, unaligned*")
    .replace("Feeler. Melee Weapon Attack:", "***Feeler.*** _Melee Weapon Attack:_")
    .replace("STR DEX CON INT WIS CHA", "|STR|DEX|CON|INT|WIS|CHA|\n> |:-:|:-:|:-:|:-:|:-:|:-:|"),
    "5.2 book": LURKER.replace("Armor Class 13 (natural armor)", "AC 13 Initiative +1 (11)")
    .replace("Hit Points", "HP")
    .replace("Challenge 2 (450 XP)", "CR 2 (XP 450; PB +2)")
    .replace("Melee Weapon Attack: +5 to hit", "Melee Attack Roll: +5")
    .replace(
        LURKER_SCORES,
        "MOD SAVE MOD SAVE MOD SAVE\nStr 17 +3 +3 Dex 13 +1 +1 Con 14 +2 +4\nInt 4 −3 −3 Wis 10 +0 +0 Cha 5 −3 −3",
    ),
    "5.2 table": LURKER.replace(
        LURKER_SCORES,
        "STAT\tSCORE\tMOD\tSAVE\nSTR\t17\t+3\t+3\nDEX\t13\t+1\t+1\nCON\t14\t+2\t+4\n"
        "INT\t4\t-3\t-3\nWIS\t10\t+0\t+0\nCHA\t5\t-3\t-3",
    ),
    "5.2 a cell a line": LURKER.replace(
        LURKER_SCORES,
        "Mod Save STR 17 +3 +3 DEX 13 +1 +1 CON 14 +2 +4 Mod Save INT 4 -3 -3 WIS 10 +0 +0 CHA 5 -3 -3".replace(
            " ", "\n"
        ),
    ),
}


@pytest.mark.parametrize("text", LURKER_LAYOUTS.values(), ids=LURKER_LAYOUTS)
def test_every_5e_layout_gives_the_same_creature(text):
    lurker = only(text)
    assert pick(lurker, "name size ac hp bab space_ft reach_ft") == ["Reef Lurker", "Large", 13, 45, None, None, None]
    assert pick(lurker, "str dex con int wis cha") == [17, 13, 14, 4, 10, 5]
    assert pick(lurker, "speed_ft saves challenge") == [{"walk": 10, "swim": 40}, {"con": 4}, 2]
    assert lurker["skills"] == {"perception": 2, "stealth": 5}
    assert [pick(attack, "name bonus damage reach_ft range_ft") for attack in lurker["attacks"]] == [
        ["Feeler", 5, "2d6+3", 10, None],
        ["Spine", 3, "1", None, 20],
    ]


def test_creatures_side_by_side_keep_to_their_columns():
    keys = "name size str con hp bab grapple space_ft reach_ft speed_ft"
    assert [pick(creature, keys) for creature in read(WISPS)["creatures"]] == [
        ["Marsh Wisp, Lesser", "Tiny", None, None, 3, 0, None, 2.5, 0, {"fly": 40}],
        ["Marsh Wisp, Elder", "Colossal", 18, None, 1650, 50, 70, 30, 20, {"walk": 80, "fly": 240}],
    ]


def test_a_row_short_of_a_column_is_reported_and_given_to_nobody():
    result = read(WISPS.replace("AC:\t15\t31", "AC:\t31"))
    assert [creature["ac"] for creature in result["creatures"]] == [None, None]
    assert "does not have a value for each of the 2 creatures" in result["problems"][0]


@pytest.mark.parametrize("instead", [" ", "\n"])
def test_columns_that_lost_their_tabs_are_refused(instead):
    result = read(WISPS.replace("\t", instead))
    assert result["creatures"] == []
    assert "run together" in result["problems"][0]


def test_blocks_of_both_editions_one_after_another():
    result = read(BRUTE + LURKER + WISPS + LATER_BRUTE)
    assert [creature["hp"] for creature in result["creatures"]] == [29, 45, 3, 1650, 29]
    assert result["problems"] == []


@pytest.mark.parametrize("name", ["Huge Brute’s Cub", "Gear Golem", "Speed Demon", "Will-o’-Wisp", "Guard 2"])
@pytest.mark.parametrize("text", [BRUTE, LATER_BRUTE], ids=["table", "later books"])
def test_a_name_is_not_taken_for_a_size_or_a_label(text, name):
    assert pick(only("Monsters\n" + text.replace("Bog Brute", name)), "name size") == [name, "Large"]


def test_the_next_name_is_no_part_of_the_last_value():
    first = BRUTE.partition("Advancement")[0]
    result = read(first + first.replace("Bog Brute", "1st-Level Brute"))
    assert [pick(each, "name challenge") for each in result["creatures"]] == [["Bog Brute", 3], ["1st-Level Brute", 3]]


def test_a_block_with_a_misspelt_size_does_not_join_the_one_above():
    result = read(BRUTE + LURKER.replace("Large", "Lrage"))
    assert [len(creature["attacks"]) for creature in result["creatures"]] == [3]
    assert "Size “Lrage monstrosity, unaligned” is not one of" in result["problems"][0]


def test_a_block_without_its_name_is_left_out():
    assert "no name" in read(BRUTE.removeprefix("Bog Brute\n"))["problems"][0]


def test_a_list_typed_by_hand():
    result = read("Name: Pip\nSize: small\nStrength: 8\nDex: 18\nHP: 12\n\nName: Ash\nAC: 17\nSize: Medium\n")
    assert [pick(creature, "name size str dex ac hp") for creature in result["creatures"]] == [
        ["Pip", "Small", 8, 18, None, 12],
        ["Ash", "Medium", None, None, 17, None],
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"The brute is a large giant.", "No creatures were found"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", ".xlsx or CSV"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"<!DOCTYPE html>", "web page"),
        (b"PK\x03\x04 cut off", "damaged"),
        (b"\n" * 500_001 + b"x", "500,000 lines"),
    ],
    ids=range(8),
)
def test_other_files_are_named_for_what_they_are(data, words):
    with pytest.raises(Unreadable, match=words):
        read_creatures(data)
