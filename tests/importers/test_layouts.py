"""Each way of writing a block gives what the clean block gives."""

import json
import re
import textwrap

import pytest

from tests.importers.stat_blocks import BRUTE, LURKER, LURKER_SCORES, WRESTLER
from tests.importers.test_blocks import only, pick, read
from tests.importers.test_json_shapes import FIRST

NUMBERS = "name size str dex con int wis cha ac hp hit_dice speed_ft skills saves challenge attacks"
FEELER = "Melee Weapon Attack: +5 to hit, reach 10 ft., one\ntarget. Hit: 10 (2d6 + 3) bludgeoning damage."
LABELS = "Armor Class|Hit Points|Speed|Saving Throws|Skills|Senses|Challenge"
HEAD, _, ACTIONS = LURKER.partition("Actions\n")
FULL_STOPS = LURKER.replace("each limb", "each limb.")


def feeler(text):
    return LURKER.replace(FEELER, text)


LURKERS = {
    "links": LURKER.replace("Stealth", "[Stealth](http://localhost/skills_(5e)#stealth)").replace(
        "Feeler", "[[Feeler]]"
    ),
    "underscores": re.sub(LABELS, r"__\g<0>__", LURKER).replace("Feeler.", "_**Feeler**_."),
    "bold with no space": re.sub(f"({LABELS}) ", r"**\1**", LURKER),
    "bullets": re.sub(f"(?m)^(?={LABELS})", "* ", LURKER),
    "Homebrewery": "{{monster,frame\n## " + re.sub(f"({LABELS}) ", r"**\1** :: ", LURKER) + "}}\n",
    "HTML on one line": "".join(f'<p class="row">{line}</p>' for line in LURKER.replace(" +", "&nbsp;+").splitlines()),
    "an HTML table": LURKER.replace(
        LURKER_SCORES,
        "<table><tr><th>STR</th><th>DEX</th><th>CON</th><th>INT</th><th>WIS</th><th>CHA</th></tr>\n<tr>\n"
        "<td>17<br>(+3)</td><td>13 (+1)</td><td>14 (+2)</td><td>4 (&minus;3)</td><td>10 (+0)</td><td>5 (-3)</td>\n"
        "</tr></table>Saving Throws Con (+4)",
    ),
    "scores first": LURKER.replace(LURKER_SCORES + "\n", "").replace("Armor Class", LURKER_SCORES + "\nArmor Class"),
    "two rows of three scores": LURKER.replace(" INT WIS CHA\n17 (+3) 13 (+1) 14 (+2) ", "\n17 13 14\nINT\tWIS\tCHA\n"),
    "scores with no spaces": LURKER.replace(
        LURKER_SCORES, "MODSAVE\nSTR17+3+3DEX13+1+1CON14+2+4INT4−3−3WIS10+0+0CHA5−3−3"
    ),
    "saves that wrap": LURKER.replace("Throws Con", "Throws\nCon"),
    "a description under the name": LURKER.replace("Lurker\n", "Lurker\nIt waits in the reef.\n"),
    "an Obsidian note": LURKER.replace("Reef Lurker", "> [!statblock] Reef Lurker <!-- v2 -->")
    .replace("+5 to hit", "`dice: d20+5` (+5) to hit")
    .replace("10 (2d6 + 3)", "`dice:2d6 + 3|text(10)` (`2d6 + 3`)"),
    "rating and XP at the right": LURKER.replace("Challenge 2 (450 XP)\n", "")
    .replace("Lurker", "Lurker\tCR 2 Brute")
    .replace("unaligned", "unaligned\t450 XP"),
    "rating and XP under the size": LURKER.replace("Challenge 2 (450 XP)\n", "").replace(
        "Armor", "CR 2\n450 XP\nArmor"
    ),
    "rating first": LURKER.replace("Challenge 2 (450 XP)\n", "").replace("Armor Class", "CR 2\nArmor Class"),
    "rating by the name": LURKER.replace("Challenge 2 (450 XP)\n", "").replace("Lurker", "Lurker (CR 2)"),
    "rating under the name": LURKER.replace("Challenge 2 (450 XP)\n", "").replace("Lurker", "Lurker\nCR 2 Skirmisher"),
    "rating last": LURKER.replace("Challenge 2 (450 XP)\n", "") + "Challenge 2 Brute\n450 XP\n",
    "one paragraph": FULL_STOPS.replace("\n", " "),
    "one paragraph under its name": FULL_STOPS.replace("\n", " ").replace("Lurker ", "Lurker\n"),
    "no spaces where the lines were": re.sub(f"\n(?={LABELS})", "", LURKER),
    "bars between labels": LURKER.replace("\nHit Points", " | Hit Points").replace("\nSpeed", " | Speed"),
    "narrow columns": "\n".join(textwrap.fill(line, 38) for line in LURKER.splitlines()),
    "a value after thousands of spaces": LURKER.replace("Hit Points ", "Hit Points" + " " * 30_000),
    "hit dice without brackets": LURKER.replace("(6d10 + 12)", "6d10+12"),
    "a colon after Actions": f"{HEAD}ACTIONS:\n{ACTIONS}",
    "no heading over the actions": HEAD + ACTIONS,
    "an action's name on its own line": LURKER.replace("Feeler. ", "Feeler\n"),
    "a colon after an action's name": LURKER.replace("Feeler. ", "Feeler: "),
    "no colons": feeler("Melee Weapon Attack +5 to hit, reach 10 ft, one target. Hit 10 (2d6 +3 ) bludgeoning damage."),
    "no average": feeler("Melee Attack Roll: +5, reach 10 feet. Hit: (2d6+3) magical bludgeoning damage."),
    "no brackets": feeler("Melee Weapon Attack: +5 to hit, reach 10', one target. Hit: 2d6+3 bludgeoning."),
    "an average and no brackets": feeler("Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 10 2d6+3 cold damage."),
    "no Hit": feeler("Melee Weapon Attack: +5 to hit 10 ft. one target 10 (2d6+3) bludgeoning damage."),
    "no kind": feeler("+5 to hit, reach 10 ft. Hit: 10 (2d6 + 3)"),
    "no feet": LURKER.replace("range 20/60 ft.", "range 20/60"),
}


@pytest.mark.parametrize("text", LURKERS.values(), ids=LURKERS)
def test_a_5e_block(text):
    assert pick(only(text), NUMBERS) == pick(only(LURKER), NUMBERS)


@pytest.mark.parametrize("text", LURKERS.values(), ids=LURKERS)
def test_a_5e_block_between_two_others_keeps_to_itself(text):
    result = read(f"{BRUTE}\n{text}\n{WRESTLER}")
    assert [pick(each, NUMBERS) for each in result["creatures"]] == [
        pick(only(each), NUMBERS) for each in (BRUTE, LURKER, WRESTLER)
    ]


@pytest.mark.parametrize("line", ["Sea hag, chaotic evil\n", "Monstrosity (aquatic)\n", "Ooze, unaligned\n", ""])
def test_a_block_with_no_size_word(line):
    sizeless = LURKER.replace("Large monstrosity, unaligned\n", line)
    brute, lurker, again = read(BRUTE + sizeless + sizeless)["creatures"]
    assert lurker == again
    assert pick(lurker | {"size": "Large"}, NUMBERS) == pick(only(LURKER), NUMBERS)
    assert (lurker["size"], len(brute["attacks"])) == (None, 3)


HEADINGS = {
    "a mythic rank": "Pit Wrestler CR 4/MR 1\nXP 1,200\nOrc (Arena Folk 12)",
    "a tab": "Pit Wrestler\tCR 4\nSource Arena Folk pg. 12\nXP 1,200\nOrc brawler 5",
    "no space": "Pit WrestlerCR 4\nXP 1,200",
    "its own line": "Pit Wrestler\nCR 4\nXP 1,200\nOrc Fighter 2/Rogue 3",
    "a sentence under it": "Pit Wrestler CR 4\nScars cover this woman's arms.\nXP 1,200",
}


@pytest.mark.parametrize("heading", HEADINGS.values(), ids=HEADINGS)
def test_a_pathfinder_heading(heading):
    text = heading + WRESTLER[WRESTLER.index("\nCN Medium") :]
    assert [pick(each, "name challenge") for each in read(f"Arena\n{text}{text}")["creatures"]] == [
        ["Pit Wrestler", 4]
    ] * 2


@pytest.mark.parametrize("race", ["Male dwarf", "Gnome monk 3", "Elf Fighter 2", "Orc rogue (thug) 4/fighter 1"])
def test_a_race_line_is_not_the_name(race):
    wrestler = only(f"Pit Wrestler\n{race}" + WRESTLER[WRESTLER.index("\nCN Medium") :])
    assert (wrestler["name"], race in wrestler["notes"]) == ("Pit Wrestler", True)


def test_a_pathfinder_block_takes_nothing_from_its_tactics():
    wrestler = only(WRESTLER)
    assert pick(wrestler, "ac hp str speed_ft bab grapple cmb") == [17, 47, 18, {"walk": 30}, 5, None, 13]
    assert any("AC 15; hp 42; Speed 20 ft." in note for note in wrestler["notes"])


PARAGRAPH = (
    "Dock Hand: Male orc War1; CR 1/2; Medium humanoid (orc); HD 1d8+1; hp 5; Init +0; Spd 30 ft.; AC 13, touch 10, "
    "flat-footed 13; Base Atk +1; Grp +4; Atk +4 melee (1d6+3/19-20, boat hook) or +1 ranged (1d4+3, bottle); "
    "SQ light sensitivity; AL CE; SV Fort +3, Ref +0, Will -2; Str 17, Dex 11, Con 12, Int 8, Wis 7, Cha 6."
)


@pytest.mark.parametrize("width", [34, 41, 48, 55, 62, 80, 400])
def test_an_adventure_paragraph_however_it_is_wrapped(width):
    text = textwrap.fill(PARAGRAPH, width, break_on_hyphens=False) + "\nSkills and Feats: Listen +1, Spot +1; Run.\n"
    dock_hand, again = (result := read(text * 2))["creatures"]
    assert (again, result["problems"]) == (dock_hand, [])
    assert pick(dock_hand, "name size challenge hp ac bab grapple") == ["Dock Hand", "Medium", 0.5, 5, 13, 1, 4]
    assert pick(dock_hand, "str cha saves") == [17, 6, {"fort": 3, "ref": 0, "will": -2}]
    assert dock_hand["skills"] == {"listen": 1, "spot": 1}
    assert [pick(each, "name bonus damage threat ranged") for each in dock_hand["attacks"]] == [
        ["Boat hook", 4, "1d6+3", 19, False],
        ["Bottle", 1, "1d4+3", None, True],
    ]
    assert "SQ: light sensitivity" in dock_hand["notes"]


def test_a_short_reference_in_an_adventure_does_not_swallow_the_block_under_it():
    assert pick(only(f"Guards (2): CR 1; hp 5 each; see page 12.\n{LURKER}"), NUMBERS) == pick(only(LURKER), NUMBERS)


WRESTLERS = {
    "melee and ranged on a line": WRESTLER.replace("\nRanged", " Ranged"),
    "a weapon's name wrapped": WRESTLER.replace("unarmed strike", "unarmed\nstrike"),
    "labels that end in Abilities": WRESTLER.replace("Immune", "Defensive Abilities bravery +1; Immune").replace(
        "TACTICS", "Spell-Like Abilities (CL 6th)\nTACTICS"
    ),
    "a remark after the saves": WRESTLER.replace("Will +1", "Will +1; +4 vs. poison"),
    "one paragraph": re.sub(r"(?s)TACTICS.*?STATISTICS", "STATISTICS", WRESTLER.partition("SPECIAL")[0]).replace(
        "\n", " "
    ),
}


@pytest.mark.parametrize("text", WRESTLERS.values(), ids=WRESTLERS)
def test_a_pathfinder_block(text):
    assert pick(only(text), f"{NUMBERS} cmb") == pick(only(WRESTLER), f"{NUMBERS} cmb")


def test_a_name_on_two_lines():
    assert only(LURKER.replace("Reef Lurker", "LURKER OF THE\nDEEP REEF"))["name"] == "LURKER OF THE DEEP REEF"


def test_an_action_that_offers_several_attacks():
    choices = "It uses one:Hook Melee Weapon Attack: +4 to hit, 5 ft., 6 (1d8+2) cold. Spit. Ranged Weapon Attack: +1 "
    entry = FIRST | {"actions": [{"name": "Tool Arm", "desc": choices + "to hit, 30/90', 7 (1d6 + 1d4 + 1) acid."}]}
    assert [pick(each, "name bonus damage range_ft") for each in only(json.dumps(entry))["attacks"]] == [
        ["Hook", 4, "1d8+2", None],
        ["Spit", 1, "1d6+1d4+1", 30],
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"), [("(2d6", "(Zd6", "The damage of “Feeler”"), ("+5 to", "+1 5 to", "no attack bonus")]
)
def test_a_badly_scanned_attack_is_reported(old, new, words):
    assert words in read(LURKER.replace(old, new))["problems"][0]


def test_a_line_jotted_down_by_hand():
    result = read("Bandit: AC 12, HP 11, Speed 30 ft.\nWolf: AC 13, HP 9, Speed 40 ft.\n")
    assert [pick(each, "name ac hp") for each in result["creatures"]] == [["Bandit", 12, 11], ["Wolf", 13, 9]]


def test_the_numbers_of_a_thing_in_a_trait_make_no_creature():
    lurker = only(LURKER.replace("Slippery.", "Its nets have AC 10, hp 5, Speed 0 ft.\nSlippery."))
    assert pick(lurker, NUMBERS) == pick(only(LURKER), NUMBERS)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("10 ft./10 ft.", "10 ft. (coiled)/10 ft. (15 ft. when roused)"),
        ("+3/+12", "+3 (+5 raging)/+12 (+14 raging)"),
        ("Str 21,", "Str 21/25,"),
        ("Str 21,", "Str 21 (25 raging),"),
        ("Str 21,", "Str 21 or 25,"),
    ],
)
def test_a_second_value_is_kept_as_a_note_and_the_first_is_taken(old, new):
    brute, keys = only(BRUTE.replace(old, new)), "str dex bab grapple space_ft reach_ft"
    assert pick(brute, keys) == pick(only(BRUTE), keys)
    assert any(new in note for note in brute["notes"])
    assert any("took the first" in line for line in brute["assumed"]) == old.startswith("Str")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Sword, short +6 (1d6), +1 flail, heavy +7 (1d10+1)", ["Sword, short", "+1 flail, heavy"]),
        ("bite +6 (1d6), 2 claws +6 (1d4)", ["Bite", "Claw"]),
        ("bite +6 (1d6) tail slap +1 (1d8)", ["Bite", "Tail slap"]),
    ],
)
def test_where_one_weapon_ends(text, names):
    wrestler = only(WRESTLER.replace("unarmed strike +9 (1d8+4)", text))
    assert [each["name"] for each in wrestler["attacks"]] == [*names, "Sling"]
