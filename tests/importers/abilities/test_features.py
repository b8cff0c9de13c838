"""What a player's pasted character brings besides its weapons."""

import pytest

from rules.abilities import ExtraDamage, Power
from rules.games import games
from tabletop.campaigns.importing.preview import kept_in
from tabletop.importers.conversion import convert
from tests.importers.abilities.monsters import fifth, melee, stated, third

SNEAK = (ExtraDamage(name="Sneak attack", damage="3d6"),)
WIND = "Second Wind (1/Short Rest). As a bonus action, it regains 1d10 + 5 hit points."


def paragraph(heading="Nib"):
    return f"{heading}: CR 5; Small humanoid; hp 24; AC 18; Atk +8 melee (1d4, knife); SA sneak attack +3d6; Str 10."


def sheet_of(text, game="srd5", before=None):
    return convert(stated(text), games()[game], before).sheet


@pytest.mark.parametrize("game", ["d20r", "stormchaser", "srd35", "srd5"])
@pytest.mark.parametrize(
    "text",
    [
        paragraph(),
        third(special="Sneak attack +3d6"),
        fifth(melee("Knife"), traits="Sneak Attack (1/Turn). It deals an extra 10 (3d6) damage if it has advantage."),
        fifth(melee("Knife"), traits="Sneak Attack (3d6). Once a turn."),
    ],
)
def test_a_sneak_attack_is_extra_damage(text, game):
    assert sheet_of(text, game).extra_damage == SNEAK
    assert "sneak" not in kept_in(stated(text)).lower()


def test_a_sneak_attack_that_does_more_is_still_named():
    assert "bleed" in kept_in(stated(third(special="Sneak attack +3d6 plus 3 bleed")))


@pytest.mark.parametrize(
    ("trait", "power"),
    [
        (WIND, Power(name="Second Wind", cost="bonus action", uses=1, shape="self", healing="1d10+5")),
        (
            "Mend (3/Day). It touches another creature. The target regains 11 (2d8 + 2) hit points.",
            Power(name="Mend", uses=3, healing="2d8+2"),
        ),
        ("Regeneration. It regains 10 hit points at the start of its turn.", None),
        ("Feast (1/Day). When it kills a foe, it regains 2d6 hit points.", None),
    ],
)
def test_healing_with_uses_is_a_power(trait, power):
    assert sheet_of(fifth(melee("Knife"), traits=trait)).powers == ((power,) if power else ())


def test_a_bonus_action_is_free_where_there_is_none_and_an_update_changes_only_the_dice():
    before = sheet_of(fifth(traits=WIND), "d20r")
    [wind] = sheet_of(fifth(traits=WIND.replace("+ 5", "+ 6")), "d20r", before).powers
    assert (wind.cost, wind.healing) == ("free", "1d10+6")


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Nib, female halfling Rog5", "Nib"),
        ("Nib, halfling rogue 5", "Nib"),
        ("Nib the Quick (male goblin Rog3/Ftr2)", "Nib the Quick"),
        ("Spider, Female", "Spider, Female"),
        ("Orc, 1st-Level Warrior", "Orc, 1st-Level Warrior"),
    ],
)
def test_race_and_class_are_no_part_of_a_name(heading, name):
    creature = stated(paragraph(heading))
    assert creature.name == name
    assert heading.removeprefix(name).strip(" ,()") in " ".join(map(str, creature.notes))


@pytest.mark.parametrize(
    "action",
    [
        "Coil. Strength Saving Throw: DC 14, one creature within 10 feet. Failure: It has the Grappled condition.",
        melee("Bite", ""),
    ],
)
def test_a_story_under_the_last_action_is_no_part_of_it(action):
    creature = stated(fifth(action, "", "Horrors nest under weirs."))
    assert "weirs" not in (creature.attacks[0].effect or "")
    assert "Horrors nest under weirs." in map(str, creature.notes)


def test_d20r_says_what_arms_add_to_a_grapple():
    assumed = convert(stated(third(attack="8 tentacles +5 melee (1d4)")), games()["d20r"]).assumed
    assert "It grapples at +12, because the game adds +6 for having 8 arms." in assumed
