"""Conversion to 3.5 and to fifth edition, and telling a file's edition."""

from dataclasses import replace

import pytest

from rules import d20r, srd5, srd35
from rules.abilities import Grab, Save, Swing
from rules.board.size import Size
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures
from tests.importers.abilities.monsters import BOW, HORROR, fifth, melee, stated, third
from tests.importers.stat_blocks import BRUTE, LATER_BRUTE, LURKER, WRESTLER

SPEAR = (
    "Spear. Melee or Ranged Weapon Attack: +7 to hit, reach 5 ft. or range 20/60 ft., one target. "
    "Hit: 7 (1d6 + 4) piercing damage."
)


def in_35(text, before=None):
    return convert(stated(text), srd35.RULESET, before)


def in_5e(text, before=None):
    return convert(stated(text), srd5.RULESET, before)


def values(record, names):
    return [getattr(record, name) for name in names.split()]


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        (BRUTE, "3.5"),
        (LATER_BRUTE, "3.5"),
        (WRESTLER, "Pathfinder"),
        (LURKER, "fifth edition"),
        ("Name,HP,Skills\nIt,9,Athletics +4", "fifth edition"),
        ('{"name": "It", "strPoints": 12, "size": "small"}', "fifth edition"),
        (third(prose="This monstrosity is unaligned."), "3.5"),
        ("Name,HP,Attack\nIt,9,Claw +4 (1d4)", None),
        ("Name,HP,BAB,Proficiency bonus\nIt,9,2,2", None),
    ],
)
def test_the_edition_is_told_by_what_is_printed(text, edition):
    assert stated(text).edition == edition


def test_a_row_with_no_sign_takes_its_files_edition_unless_the_file_is_mixed():
    rows = "Name,HP,Saves\nOne,9,Fort +2\nTwo,9,\n"
    assert [each.edition for each in read_creatures(rows.encode()).creatures] == ["3.5", "3.5"]
    mixed = read_creatures(f"{rows}Three,9,Con +2".encode())
    assert [each.edition for each in mixed.creatures] == ["3.5", None, "fifth edition"]


@pytest.mark.parametrize("text", [BRUTE, LATER_BRUTE])
def test_a_35_block_keeps_its_numbers(text):
    sheet = in_35(text.replace("touch 8, flat-footed 16", "touch 11, flat-footed 13")).sheet
    assert values(sheet, "ac touch_ac flat_ac bab grapple fortitude reflex will") == [16, 11, 13, 3, 12, 6, 0, 1]
    assert values(sheet, "escape_artist climbing initiative") == [3, 5, 4]
    assert sheet.full_attacks == ((Swing(weapon="Greatclub"), Swing(weapon="Claw"), Swing(weapon="Claw")),)


@pytest.mark.parametrize(
    ("columns", "touch"),
    [('AC\nIt,"9, touch –1"', -1), ("AC,Touch AC\nIt,15,0", 0), ("AC\nIt,15 (touch 12)", 12), ("AC\nIt,15", None)],
)
def test_touch_ac_is_read_wherever_it_is_put(columns, touch):
    assert in_35(f"Name,{columns}").sheet.touch_ac == touch


def test_hiding_and_concentration():
    text = 'Name,HP,Skills\nIt,9,"Concentration +7, Hide -2, Listen +9, Spot +4"'
    assert values(in_35(text).sheet, "concentration stealth perception") == [7, -2, 4]
    assert values(convert(stated(text), d20r.RULESET).sheet, "stealth perception") == [-2, 4]


@pytest.mark.parametrize(
    ("columns", "ticked"),
    [
        ('Feats\nIt,9,"Dodge, Improved GrappleB, improved trip"', {"improved_grapple", "improved_trip"}),
        ("Skills\nIt,9,Climb +2; Improved Bull Rush", {"improved_bull_rush"}),
        ("Feats,SA\nIt,9,Improved Unarmed Strike,Flurry of blows", {"improved_unarmed_strike", "monk"}),
        ("Special Qualities\nIt,9,Stability", {"steady"}),
        ("CMD\nIt,9,14 (18 vs. trip)", {"steady"}),
        ("Feats,SA,Notes\nIt,9,Improved Initiative,Improved grab,It fears Improved Trip.", set()),
    ],
)
def test_feats_and_training_are_ticked(columns, ticked):
    assert {name for name, value in vars(in_35(f"Name,HP,{columns}").sheet).items() if value is True} == ticked


@pytest.mark.parametrize(
    ("size", "cmb", "bonus"), [("Medium", "+9 (+13 grapple)", 13), ("Huge", 9, 15), ("Tiny", 3, -4)]
)
def test_a_cmb_is_refigured_with_strength_and_35s_sizes(size, cmb, bonus):
    assert in_35(f"Name,Size,Str,Dex,CMB\nIt,{size},12,14,{cmb}").sheet.grapple == bonus


def test_an_unarmed_strike_gives_the_dice_of_a_grapple():
    assert in_35(WRESTLER).sheet.unarmed == "1d8"


@pytest.mark.parametrize(
    ("special", "prose", "rake"),
    [
        ("Rake 1d6+1", "", [2, 5, "1d6+1"]),
        ("Rake", "", [2, 5, "1d4+3"]),
        ("Pounce, rake (4 claws +9, 1d8+2)", "", [4, 9, "1d8+2"]),
        ("Rake 1d6+1", "Rake (Ex): Six claws, attack bonus +8 melee, damage 1d6+1.", [6, 8, "1d6+1"]),
        ("Rake 2d6+7", "Rake (Ex): Attack bonus +1 melee, damage 1d3.", [2, 5, "2d6+7"]),
    ],
)
def test_a_rake_is_a_weapon_of_its_own(special, prose, rake):
    text = third(special=special, prose=prose)
    assert values(in_35(text).sheet.weapon("Rake"), "rakes attack damage") == rake
    assert convert(stated(text), d20r.RULESET).sheet.weapon("Rake") is None


def test_an_attack_called_rake_stays_an_ordinary_one():
    assert [each.rakes for each in in_35(fifth(melee("Rake"))).sheet.weapons] == [0]
    both = in_35(third(attack="Rake +5 melee (1d4)", special="Rake 1d6")).sheet
    assert [(each.name, each.rakes) for each in both.weapons] == [("Rake", 0), ("Rake (grappling)", 2)]


@pytest.mark.parametrize(
    ("attack", "special", "trips"),
    [
        ("Bite +5 melee (1d6) and claw +0 melee (1d4)", "Trip", ["Bite"]),
        ("Claw +5 melee (1d6) and tail +0 melee (1d4 plus trip)", "—", ["Tail"]),
        ("Heavy flail +5 melee (1d10) and tail whip +0 melee (1d4)", "—", ["Heavy flail"]),
    ],
)
def test_which_weapons_can_trip(attack, special, trips):
    assert [each.name for each in in_35(third(attack=attack, special=special)).sheet.weapons if each.trips] == trips


def test_which_weapons_are_nonlethal():
    text = third(attack="Sap +5 melee (1d6) or slam +5 melee (1d4 nonlethal) or bite +5 melee (1d4 plus 1 nonlethal)")
    assert [each.name for each in in_35(text).sheet.weapons if each.nonlethal] == ["Sap", "Slam"]


def test_a_5e_block_is_playable_in_35():
    sheet = in_35(HORROR.replace("Medicine +5", "Athletics +7, Acrobatics +3")).sheet
    assert values(sheet, "bab grapple touch_ac fortitude will climbing escape_artist") == [3, None, None, 4, 5, 7, 3]
    assert sheet.powers[0].test == Save(save="fortitude", dc=13, half=True)


def test_a_guessed_touch_ac_is_never_above_the_ac():
    assert in_35("Name,Size,Dex,AC\nIt,Tiny,14,12").sheet.touch_ac == 12


def test_a_5e_block_keeps_its_numbers():
    sheet = in_5e(HORROR).sheet
    assert values(sheet, "ac intelligence charisma proficiency medicine athletics") == [14, 3, 5, 3, 5, None]
    assert values(sheet, "str_save con_save wis_save reach") == [None, 4, 5, None]
    grab = Grab(largest=Size.LARGE, holds=6, escape_dc=15, restrains=True)
    assert values(sheet.weapon("Tentacle"), "attack damage reach grab") == [7, "1d8+4", 20, grab]
    assert [each.weapon for each in sheet.full_attacks[0]] == ["Bite", "Tentacle", "Tentacle"]
    assert values(sheet.swallow, "largest damage cut_out") == [Size.MEDIUM, "2d6", 15]


@pytest.mark.parametrize("ability", srd5.RULESET.saves)
def test_a_power_keeps_any_of_the_six_saves(ability):
    [power] = in_5e(HORROR.replace("13 Constitution", f"13 {ability.title()}")).sheet.powers
    assert power.test == Save(save=ability, dc=13, half=True)


@pytest.mark.parametrize(
    ("printed", "feet"),
    [("150/600 ft.", [150, 600]), ("30 ft./90 ft.", [30, 90]), ("300/1,200 ft.", [300, 1200]), ("120 ft.", [120, 120])],
)
def test_normal_and_long_range(printed, feet):
    [bow] = in_5e(fifth(BOW.replace("150/600 ft.", printed))).sheet.weapons
    assert values(bow, "range long_range") == feet


def test_a_weapon_that_can_be_thrown_comes_in_twice():
    weapons = in_5e(fifth(SPEAR)).sheet.weapons
    assert [values(each, "name attack range long_range") for each in weapons] == [
        ["Spear", 7, None, None],
        ["Spear (thrown)", 7, 20, 60],
    ]


@pytest.mark.parametrize(
    ("trait", "found"), [("Nimble Escape", [True, 1]), ("Extra Attack", [False, 2]), ("Slick", [False, 1])]
)
def test_traits_that_the_sheet_holds(trait, found):
    assert values(in_5e(fifth(BOW, traits=f"{trait}. It is quick about it.")).sheet, "nimble attacks") == found


def test_a_35_block_is_playable_in_fifth_edition():
    result = in_5e(BRUTE)
    assert values(result.sheet, "ac proficiency initiative con_save dex_save wis_save") == [16, 2, 3, 6, 0, 1]
    assert values(result.sheet, "athletics acrobatics reach") == [5, 3, 10]
    assert any(line.startswith("Its grapple bonus does not carry over") for line in result.assumed)


def test_a_total_beyond_the_sheets_range_is_brought_within_it():
    result = in_5e("Name,HP,CR,Skills\nIt,9,99,Hide +120")
    assert values(result.sheet, "stealth proficiency") == [100, 20]
    assert "Its stealth of +120 became +100." in result.assumed


@pytest.mark.parametrize("converted", [in_35, in_5e])
@pytest.mark.parametrize("text", [BRUTE, WRESTLER, HORROR, fifth(SPEAR), third(special="Trip, rake 1d6")])
def test_an_update_changes_only_what_the_file_states(converted, text):
    sheet = converted(text).sheet
    assert converted(text, sheet).sheet == sheet
    assert converted("Name,HP\nIt,77", sheet).sheet == replace(sheet, hp=77)
