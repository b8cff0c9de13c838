"""Abilities on each game's sheet, new and updated."""

from dataclasses import replace

import pytest

from rules import codec, d20r, stormchaser
from rules.abilities import Constrict, Grab, Power, Save, Swallow, Swing
from rules.board.size import Size
from tabletop.importers.conversion import convert
from tabletop.importers.creatures.stated import StatedCreature
from tests.importers.abilities.monsters import BOW, HORROR, fifth, melee, stated, third

GRAB = Grab(largest=Size.LARGE, holds=6, escape_dc=15, restrains=True)
JET = Power(name="Brine Jet", shape="cone", length=30, damage="4d6", test=Save(save="fortitude", dc=13, half=True))


def sheet_of(text, before=None, ruleset=d20r.RULESET):
    return convert(stated(text), ruleset, before).sheet


def test_in_d20r():
    result = convert(stated(HORROR), d20r.RULESET)
    horror = result.sheet
    assert [(each.reach, each.extra_dice, each.grab) for each in horror.weapons] == [
        (None, "1d6", None),
        (20, "", GRAB),
    ]
    assert horror.full_attacks == ((Swing(weapon="Bite"), Swing(weapon="Tentacle"), Swing(weapon="Tentacle")),)
    assert (horror.swallow, horror.powers) == (Swallow(largest=Size.MEDIUM, damage="2d6", cut_out=15), (JET,))
    assert (horror.reach, horror.arms, horror.fortitude, horror.reflex, horror.will, horror.heal) == (
        5,
        6,
        4,
        None,
        5,
        3,
    )
    assert "When it can use Brine Jet is left to you: Recharge 5-6." in result.assumed
    assert not any("does more" in line or "one reach" in line for line in result.assumed)


def test_in_stormchaser():
    horror = sheet_of(HORROR, ruleset=stormchaser.RULESET)
    assert (horror.full_attacks, horror.weapon("Tentacle").grab, horror.wis_defence, horror.medicine) == (
        (),
        GRAB,
        2,
        2,
    )
    assert horror.powers == (replace(JET, test=Save(save="con", dc=13, half=True)),)
    text = third(special="swallow whole (1d6 acid, AC 12, 3 hp)")
    assert [sheet_of(text, ruleset=game.RULESET).swallow.defence for game in (d20r, stormchaser)] == [12, None]


def test_a_game_without_the_save_gets_no_power():
    result = convert(stated(HORROR), replace(d20r.RULESET, saves={"luck": "Luck"}))
    assert result.sheet.powers == ()
    assert "This game has no save for Brine Jet, so it is left to you." in result.assumed


def test_what_was_read_survives_the_previews_form():
    creature = stated(HORROR)
    assert codec.decode(StatedCreature, codec.encode(creature)) == creature


@pytest.mark.parametrize(
    ("attack", "in_hand", "arms"),
    [
        ("Greataxe +9/+4 melee (1d12) or longbow +5/+0 ranged (1d8)", {"Greataxe"}, 2),
        ("Waraxe +9/+4 melee (1d10) or dagger +8/+3 melee (1d4)", {"Waraxe"}, 2),
        ("Mace +5 melee (1d8) and dagger +5 melee (1d4)", {"Mace", "Dagger"}, 2),
        ("Glaive +5 melee (1d10) and mace +5 melee (1d8)", {"Glaive", "Mace"}, 3),
        ("2 claws +5 melee (1d4) or greataxe +5 melee (1d12)", set(), 2),
    ],
)
def test_a_full_attacks_weapons_are_in_hand(attack, in_hand, arms):
    sheet = sheet_of(third(attack=attack))
    assert (sheet.starting_weapons(), sheet.arms) == (in_hand, arms)


def test_a_swing_keeps_its_bonus_and_a_weaker_blow_its_damage():
    sheet = sheet_of(third(attack="Bite +7/+2 melee (1d8+4); or claw +7 melee (1d4) and bite +2 melee (1d8+2)"))
    assert sheet.full_attacks == (
        (Swing(weapon="Bite"), Swing(weapon="Bite", bonus=2)),
        (Swing(weapon="Claw"), Swing(weapon="Bite (second)")),
    )
    assert (sheet.weapon("Bite (second)").damage, sheet.weapon("Bite (second)").attack) == ("1d8+2", 2)


def test_no_weapons_name_gives_its_damage_away():
    sheet = sheet_of(third(attack="Mace +9 melee (2d6+8) and mace +9 melee (2d6+4) and mace +9 melee (2d6+2)"))
    assert [each.name for each in sheet.weapons] == ["Mace", "Mace (second)", "Mace (third)"]


def test_a_harmless_attack_is_a_weapon_only_if_it_grabs():
    sheet = sheet_of(third(attack="Arms +4 melee (0) and gaze +4 ranged (daze)", special="Improved grab"))
    assert ([(each.name, each.damage, each.grab) for each in sheet.weapons], sheet.full_attacks) == (
        [("Arms", "0", Grab())],
        (),
    )


def test_a_grab_that_is_saved_against_gets_a_bonus_from_its_dc():
    action = "Coil. Strength Saving Throw: DC 14, one creature within 10 feet. Failure: It has the Grappled condition."
    coil = sheet_of(fifth(BOW, action)).weapon("Coil")
    assert (coil.attack, coil.grab) == (6, Grab())


def test_a_squeeze_with_no_damage_takes_the_grabbing_weapons():
    assert sheet_of(third(special="Improved grab, constrict")).constrict == Constrict(damage="1d4+3")


def test_figures_beyond_a_sheet_do_not_cost_the_creature():
    roar = "Roar. Wisdom Saving Throw: DC 12, each enemy in a 500-foot Emanation. Failure: 7 (2d6) Psychic damage."
    sheet = sheet_of(fifth(melee("Whisker", " plus 9 (500d6) fire damage.", reach=900), melee("Bite"), roar))
    assert (sheet.weapon("Whisker").reach, sheet.weapon("Whisker").extra_dice) == (200, "")
    assert (sheet.powers[0].length, sheet.powers[0].affects) == (200, "enemies")


def test_an_update_keeps_the_gms_own_settings():
    new = sheet_of(HORROR)
    bite, tentacle = new.weapons
    own = replace(
        new,
        arms=9,
        weapons=(replace(bite, grab=Grab(holds=2)), replace(tentacle, extra_dice="1d4")),
        full_attacks=((Swing(weapon="Bite"),) * 2, *new.full_attacks),
        constrict=Constrict(damage="1d6"),
        swallow=replace(new.swallow, defence=11),
        powers=(Power(name="Mend", healing="1d8"), replace(JET, name="brine jet", uses=2, cost="move")),
    )
    assert sheet_of(HORROR, own) == own
    assert sheet_of("Name,HP\nWeir Horror,70", own) == replace(own, hp=70)
    stronger = sheet_of(HORROR.replace("(4d6)", "(6d6)").replace("two with its", "four with its"), own)
    assert stronger.powers == (own.powers[0], replace(own.powers[1], damage="6d6"))
    assert [len(way) for way in stronger.full_attacks] == [2, 5]


def test_a_guess_does_not_add_to_a_grab_that_the_gm_has_placed():
    plain = sheet_of(third())
    own = replace(plain, weapons=(plain.weapons[0], replace(plain.weapons[1], grab=Grab())))
    assert sheet_of(third(special="Improved grab"), own) == own
