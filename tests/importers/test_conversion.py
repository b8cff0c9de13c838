from dataclasses import dataclass, replace

import pytest

from rules import d20r, sheet, stormchaser
from rules.board.size import Size
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures
from tests.importers.stat_blocks import BRUTE, LURKER, WISPS


def converted(text, ruleset=d20r.RULESET):
    return convert(read_creatures(text.encode()).creatures[0], ruleset)


def test_a_35_creature_in_d20r():
    result = converted(BRUTE)
    brute = result.sheet
    assert (brute.size, brute.hp, brute.ac) == (Size.LARGE, 29, 16)
    assert (brute.flat_ac, brute.space, brute.reach) == (None, None, None)
    assert (brute.bab, brute.grapple, brute.acrobatics, brute.initiative) == (3, 3, 4, 4)
    assert [(each.name, each.attack, each.damage, each.range, each.tags) for each in brute.weapons] == [
        ("Greatclub", 8, "2d8+7", None, {"two_handed", "stowed"}),
        ("Javelin", 1, "1d8+5", 30, {"stowed"}),
        ("Claw", 2, "1d4+2", None, {"natural"}),
    ]
    assert "Stowed, to leave a hand free: Greatclub, Javelin." in result.assumed


@pytest.mark.parametrize(
    ("size", "strength", "printed", "skill"),
    [("Small", 16, "+2/+5", 6), ("Fine", 1, "+1/-20", 1), ("Medium", "-", "+2/-", 2), ("Large", "-", "+20/+24", 20)],
)
def test_grapple_skill_is_the_printed_bonus_less_strength_and_size(size, strength, printed, skill):
    assert converted(f"Name,Size,Str,BAB/Grapple\nIt,{size},{strength},{printed}").sheet.grapple == skill


def test_a_5e_creature_in_d20r_takes_proficiency_and_its_attack_reach():
    lurker = converted(LURKER.replace("Challenge 2", "Challenge 5").replace("reach 10", "reach 15")).sheet
    assert (lurker.bab, lurker.grapple, lurker.reach_ft, lurker.space_ft) == (3, 3, 15, 10)


def test_only_a_first_one_handed_weapon_starts_in_hand():
    armed = converted("Name,HP,Attack\nIt,5,bite +1 (1d4) or short sword +2 (1d6) or dagger +2 (1d4)").sheet
    assert armed.starting_weapons() == {"Short sword"}


def test_listed_skills_and_saves_are_trained_in_stormchaser():
    ranks = ("unarmed", "athletics", "stealth", "perception", "str_defence", "dex_defence", "con_defence")
    lurker, brute = converted(LURKER, stormchaser.RULESET).sheet, converted(BRUTE, stormchaser.RULESET).sheet
    assert [getattr(lurker, rank) for rank in ranks] == [2, 1, 2, 2, 1, 1, 2]
    assert [getattr(brute, rank) for rank in ranks] == [2, 2, 2, 1, 1, 2, 2]
    assert [(each.damage, each.rank) for each in lurker.weapons] == [("2d6", 2), ("1", 2)]


def test_a_dash_is_no_score_and_a_gap_is_an_open_assumption():
    assert converted(WISPS).sheet.strength is None
    result = converted("Name,Dex,Hit Dice\nIt,14,4d8+11")
    assert (result.sheet.strength, result.sheet.hp, result.sheet.ac, result.sheet.size) == (10, 29, 12, Size.MEDIUM)
    for words in ("took Medium", "Strength, Constitution, Wisdom: took 10", "average of 4d8+11", "No AC", "No speed"):
        assert any(words in line for line in result.assumed)


def test_a_value_beyond_the_sheet_is_refused_in_its_words():
    with pytest.raises(Unreadable, match="strength must be from 0 to 200"):
        converted("Name,Str\nIt,900")


def test_a_game_without_a_converter_gets_the_shared_fields():
    @dataclass(frozen=True, kw_only=True)
    class Third(sheet.Sheet):
        luck: int = 3

    third = converted(BRUTE, replace(d20r.RULESET, key="third", sheet=Third)).sheet
    assert (third.luck, third.strength, third.hp, third.weapons[0].damage) == (3, 21, 29, "2d8+7")
