"""Files that use the labels of the game's own sheet."""

from dataclasses import replace

import pytest

from rules.games import games
from tabletop.campaigns.importing.preview import kept_in
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures, template


def converted(text, game="stormchaser", before=None):
    reading = read_creatures(text.encode())
    assert (reading.problems, reading.notes) == ([], [])
    [creature] = reading.creatures
    conversion = convert(creature, games()[game], before)
    return conversion, kept_in(replace(creature, converted=conversion.converted))


@pytest.mark.parametrize(
    "text",
    [
        (
            "Osk\nMedium humanoid\nStamina 30\nArmour 2\nUnarmed expert, Athletics trained, Str defence master\n"
            "Melee Axe expert (1d8)"
        ),
        "Osk\nStamina 30 / Armour 2 / Unarmed expert, Athletics trained, Str defence master\nWeapons: Axe 1d8 expert",
        (
            "Osk\nSize: Medium\nStamina: 30\nArmour: 2 (hide)\nSkills: Unarmed (expert), trained in Athletics\n"
            "Strength defense: 4\nAttacks: Axe (1d8, expert)"
        ),
        "Name,Stamina,Armour,Unarmed,Athletics,Str defence,Weapons\nOsk,30,2,Expert,2,Master,Axe expert (1d8)",
        (
            '{"name": "Osk", "size": "Medium", "stamina": 30, "armour": 2, "unarmed": 3, "athletics": "trained", '
            '"str_defence": 4, "weapons": "Axe expert (1d8)"}'
        ),
    ],
)
def test_stormchasers_own_numbers(text):
    conversion, kept = converted(text)
    sheet = conversion.sheet
    assert (sheet.hp, sheet.armour, sheet.unarmed, sheet.athletics, sheet.str_defence) == (30, 2, 3, 2, 4)
    assert ([(each.name, each.damage, each.rank) for each in sheet.weapons], kept) == ([("Axe", "1d8", 3)], "")


def test_another_game_names_them_among_the_notes():
    assert (
        converted("Name,HP,Armour,Unarmed\nOsk,30,2,Expert", "d20r")[1]
        == "Kept as notes: Armour (2); Unarmed (Expert)."
    )


def test_what_is_doubtful_is_said_and_not_taken():
    conversion, kept = converted("Name,HP,Armor,Athletics,Medicine\nOsk,30,15,4,Expret")
    assert (conversion.sheet.armour, conversion.sheet.athletics, conversion.sheet.medicine) == (0, 2, 1)
    assert kept == "Kept as notes: Armor (15); Medicine (Expret)."
    assert any(line.startswith("Medicine “Expret” is not one of Untrained") for line in conversion.assumed)


def test_a_stated_rank_can_lower_an_old_one():
    before = games()["stormchaser"].sheet(unarmed=4, armour=3)
    assert converted("Name,Unarmed\nOsk,trained", before=before)[0].sheet == replace(before, unarmed=2)


@pytest.mark.parametrize(
    ("game", "label", "text", "field", "value"),
    [
        ("d20r", "Grapple skill", "7", "grapple", 7),
        ("d20r", "Acrobatics skill", "+4", "acrobatics", 4),
        ("d20r", "Armor check", "-2", "armor_check", 2),
        ("d20r", "Heal skill", "3", "heal", 3),
        ("srd35", "Climb skill", "5", "climbing", 5),
        ("srd35", "Hide", "6", "stealth", 6),
        ("srd35", "Improved Grapple", "yes", "improved_grapple", True),
        ("srd35", "Unarmed damage", "1d8", "unarmed", "1d8"),
        ("srd5", "Medicine", "4", "medicine", 4),
        ("srd5", "Nimble", "yes", "nimble", True),
    ],
)
def test_the_other_games_labels(game, label, text, field, value):
    for source in (f"Name,HP,{label}\nOsk,9,{text}", f"Osk\nMedium humanoid\nHit Points 9\n{label}: {text}"):
        conversion, kept = converted(source, game)
        assert (getattr(conversion.sheet, field), kept) == (value, "")


@pytest.mark.parametrize("game", ["d20r", "stormchaser", "srd35", "srd5"])
def test_each_games_template_is_read_whole(game):
    rows = template.rows_for(game)
    assert {len(row) for row in rows} == {len(rows[0])}
    reading = read_creatures(template.as_csv(rows))
    assert (len(reading.creatures), reading.problems, reading.notes) == (2, [], [])
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)
