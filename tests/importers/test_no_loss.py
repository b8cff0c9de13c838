"""Whatever a file says is used, kept as a note, or named."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import d20r
from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures
from tabletop.importers.creatures.text.blocks import LONGEST_BLOCK
from tests.importers.stat_blocks import BRUTE, LATER_BRUTE, LURKER, WISPS, WRESTLER
from tests.importers.test_blocks import only, read
from tests.importers.test_json_shapes import FIRST

ROW = "Name,Size,Str,Dex,AC,HP,Speed,BAB,Skills,Attacks\nImp,Tiny,6,17,13,10,20 ft.,2,Hide +9,Sting +5 (1d4+3)\n"
SOURCES = {"3.5": BRUTE, "later 3.5": LATER_BRUTE, "5e": LURKER, "Pathfinder": WRESTLER, "CSV": ROW}
SOURCES["JSON"] = json.dumps(FIRST)
LABEL = re.compile(
    r"\b(?:Size|Hit Dice|Hit Points|HP|hp|Armor Class|AC|Initiative|Init|Speed|Base Attack/Grapple|Base Atk|BAB|Grp|"
    r"CMB|Attacks?|Melee|Ranged|Hit|Space|Reach|reach|range|Skills|Saves|Saving Throws|Challenge|CR|Str|Dex|Con|Int|"
    r"Wis|Cha|STR|DEX|CHA|Large|Medium|Tiny|armor_class|hit_points|strength|speed|skills|actions|desc)\b"
)
NUMBER = re.compile(r"\d+")


def outcome(text):
    """The facts that were read, and all that the GM is told or can find in the creature's notes."""
    try:
        reading = read_creatures(text.encode())
    except Unreadable as error:
        return None, {str(error)}
    said = {*reading.problems, *reading.notes}
    for creature in reading.creatures:
        said |= {creature.name, *convert(creature, d20r.RULESET).assumed, *(str(note) for note in creature.notes)}
    return [replace(each, notes=[], assumed=[], unread=[], where="") for each in reading.creatures], said


@pytest.mark.parametrize("text", SOURCES.values(), ids=SOURCES)
def test_a_removed_or_garbled_fact_is_kept_or_spoken_of(text):
    facts, said = outcome(text)
    spans = [found.span() for pattern in (LABEL, NUMBER) for found in pattern.finditer(text)]
    changed = []

    @settings(max_examples=250, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(spans), st.sampled_from(["", "?", "xq", "{}q", "q{}"]))
    def attempt(span, instead):
        start, end = span
        damaged = text[:start] + instead.format(text[start:end]) + text[end:]
        new_facts, new_said = outcome(damaged)
        if new_facts != facts:
            changed.append(damaged)
            assert new_said - said, damaged

    attempt()
    assert len(changed) > 40


@pytest.mark.parametrize("text", [BRUTE, LATER_BRUTE, LURKER, WRESTLER, WISPS], ids=range(5))
@pytest.mark.parametrize("line", ["Zorbing 12 furlongs", "Zorb: wet", "Zorb (Su): It rolls.", "it zorbs"])
def test_a_strange_line_anywhere_in_a_block_can_be_found_again(text, line):
    lines = text.splitlines()
    for place in range(len(lines) + 1):
        result = read("\n".join([*lines[:place], line, *lines[place:]]))
        assert "zorb" in json.dumps(result).lower() or "was left out" in result["problems"][0], place


def test_what_a_35_block_says_beyond_its_numbers():
    more = "Special Attacks:\tImproved grab\nSpecial Qualities:\tCannot be tripped or grappled\nSaves:"
    brute = only(BRUTE.replace("Saves:", more).replace("javelin +1 ranged", "net +1 ranged touch"))
    assert brute["notes"] == [
        "Special Attacks: Improved grab",
        "Special Qualities: Cannot be tripped or grappled",
        "Attack: Greatclub +8 melee (2d8+7) or net +1 ranged touch (1d8+5)",
        "Full attack: Greatclub +8 melee (2d8+7) and 2 claws +2 melee (1d4+2)",
        "Speed: A bog brute sinks 5 ft. a round in mud.",
        "Size: Large Giant (Aquatic)",
        "Speed: 30 ft. in hide armor (6 squares), swim 20 ft.; base speed 40 ft.",
        "AC: 16 (–1 size, –1 Dex, +8 natural), touch 8, flat-footed 16",
        "Challenge: 3",
        "Advancement: By character class",
    ]
    assert [each["touch"] for each in brute["attacks"]] == [False, True, False]
    assert "Immunity to grappling is left to you: see Special Qualities in its notes." in brute["assumed"]


def test_what_a_5e_block_says_beyond_its_numbers():
    grab = "bludgeoning damage. The target is grappled (escape DC 13). It has two feelers."
    text = LURKER.replace("bludgeoning damage.", grab).replace("Senses", "Condition Immunities grappled, prone\nSenses")
    (lurker,) = read_creatures(f"{text}Reactions\nInk. It flees.\n".encode()).creatures
    assert [(note.name, note.section) for note in lurker.notes if not note.minor] == [
        ("Condition Immunities", ""),
        ("Slippery", ""),
        ("Multiattack", "Actions"),
        ("Feeler", "Actions"),
        ("Spine (Recharge 6)", "Actions"),
        ("Ink", "Reactions"),
    ]
    assert lurker.attacks[0].effect == "The target is grappled (escape DC 13). It has two feelers"
    assert lurker.assumed == ["Immunity to grappling is left to you: see Condition Immunities in its notes."]


def test_lore_after_the_last_action_is_no_part_of_the_hit():
    lurker = only(f"{LURKER}\nLurkers nest in reefs.\n")
    assert (lurker["attacks"][-1]["effect"], "Lurkers nest in reefs." in lurker["notes"]) == (None, True)


def test_the_text_under_a_table_goes_to_each_of_its_creatures():
    creatures = read(f"{WISPS}Combat\nGlow (Su): A wisp sheds light.\nSkills: It has +4 to Hide.\n")["creatures"]
    assert [each["notes"][:2] for each in creatures] == [
        ["Glow (Su): A wisp sheds light.", "Skills: It has +4 to Hide."]
    ] * 2


def test_a_creature_with_no_attack_says_so():
    assert only(LURKER.partition("Feeler")[0])["assumed"] == ["No attack was found."]
    assert only(LURKER)["assumed"] == []


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("".join(f"{name}. It is {'very ' * 3000}old.\n" for name in "ABCD"), "Its notes stop at 50,000 characters"),
        ("It is old.\n" * LONGEST_BLOCK, "more than 1,000 lines"),
        ("It is " + "very " * 5000, "Line 18 was read only as far as 20,000 characters"),
    ],
    ids=["notes", "lines", "one line"],
)
def test_a_limit_that_cuts_a_block_says_so(more, words):
    result = read(LURKER + more)
    assert words in " ".join(result["problems"])
    assert len("\n".join(result["creatures"][0]["notes"])) <= limits.NOTES_CHARACTERS
