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
        ("Greatclub", 8, "2d8+7", None, {"two_handed"}),
        ("Javelin", 1, "1d8+5", 30, {"stowed"}),
        ("Claw", 2, "1d4+2", None, {"natural"}),
    ]
    assert "Stowed: Javelin." in result.assumed
    assert (brute.fortitude, brute.reflex, brute.will) == (6, 0, 1)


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


@pytest.mark.parametrize(
    ("size", "printed", "cmb", "skill"),
    [
        ("Medium", "+4 (+8 grappling)", 8, 5),
        ("Small", "+4 (+8 trip)", 4, 2),
        ("Large", "+9 (+11 bull rush or grapple, +13 trip)", 11, 7),
        ("Huge", "+9 (trip +11, grapple +13)", 13, 8),
        ("Colossal", "+30", 30, 19),
        ("Tiny", "+1 (+5 grapple)", 5, 6),
    ],
)
def test_cmb_loses_pathfinders_own_size_modifier_and_the_ability_that_it_used(size, printed, cmb, skill):
    text = f"Name;Size;Str;Dex;CMB\nIt;{size};16;12;{printed}"
    result = converted(text)
    assert (read_creatures(text.encode()).as_json()["creatures"][0]["cmb"], result.sheet.grapple) == (cmb, skill)
    assert not any("No grapple bonus" in line for line in result.assumed)


def test_arms_grapple_defense_and_a_touch_attack():
    result = converted("Name,HP,Arms,GD,Attack\nIt,5,8,19,Chill +2 melee touch (1d6)")
    assert (result.sheet.arms, result.sheet.gd) == (8, 19)
    assert "Chill is a touch attack, but comes in as an ordinary one." in result.assumed


SWORD = d20r.Weapon(name="Sword", damage="1d8+3", attack=6, threat=19, tags=frozenset({"light"}))
HILDA = d20r.Sheet(
    size=Size.LARGE, hp=28, strength=16, dexterity=14, ac=18, flat_ac=17, gd=21, bab=4, grapple=7, acrobatics=2,
    initiative=4, armor_check=3, speeds={"walk": 20, "swim": 10}, reach=15, space=15, arms=3, weapons=(SWORD,),
)  # fmt: skip


def updated(text, before=HILDA, ruleset=d20r.RULESET):
    return convert(read_creatures(text.encode()).creatures[0], ruleset, before)


@pytest.mark.parametrize(
    ("column", "value", "changes"),
    [
        ("HP", "34", {"hp": 34}),
        ("CR", "20", {}),
        ("Str", "-", {"strength": None}),
        ("Fly", "60", {"speeds": {"walk": 20, "swim": 10, "fly": 60}}),
        ("Swim", "0", {"speeds": {"walk": 20}}),
        ("Grapple", "+15", {"grapple": 8}),
        ("Init", "+3", {"initiative": 1}),
        ("Attacks", "sword +7 (1d8+4)", {"weapons": (replace(SWORD, damage="1d8+4", attack=7),)}),
        (
            "Attacks",
            "Mace +5 (1d6)",
            {"weapons": (SWORD, d20r.Weapon(name="Mace", damage="1d6", attack=5, tags=frozenset({"stowed"})))},
        ),
    ],
)
def test_an_update_changes_only_what_is_stated(column, value, changes):
    result = updated(f"Name,{column}\nHilda,{value}")
    assert result.sheet == replace(HILDA, **changes)
    assert not any("is given" in line for line in result.assumed)


def test_an_update_in_stormchaser_lowers_no_rank():
    spear = stormchaser.Weapon(name="Spear", damage="1d6", rank=4)
    before = stormchaser.Sheet(athletics=4, armour=2, weapons=(spear,))
    after = updated("Name;HP;Skills;Attack\nAsh;30;Climb +3, Hide +2;Spear +4 (1d8+2)", before, stormchaser.RULESET)
    assert after.sheet == replace(before, hp=30, stealth=2, weapons=(replace(spear, damage="1d8"),))
