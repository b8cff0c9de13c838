import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook, load_workbook

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.creatures import read_creatures, template
from tabletop.importers.creatures.spreadsheets import workbooks

CLEAN = (
    'Name,Size,Str,Dex,AC,HP,Speed\nZoë’s Hound,Small,12,15,14,9,"40 ft., swim 10 ft."\nShade,Medium,—,14,13,19,30\n'
)


def read(data):
    return read_creatures(data.encode() if isinstance(data, str) else data)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_a_clean_sheet():
    assert [(each.name, each.abilities, each.ac, each.hp, each.speed_ft) for each in read(CLEAN).creatures] == [
        ("Zoë’s Hound", {"str": 12, "dex": 15}, 14, 9, {"walk": 40, "swim": 10}),
        ("Shade", {"str": None, "dex": 14}, 13, 19, {"walk": 30}),
    ]


AS_SAVED = {
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";").replace(".; ", "., "),
    "tabs": CLEAN.replace(",", "\t").replace(".\t ", "., ").replace('"', ""),
    **{code: CLEAN.encode(code) for code in ("cp1252", "utf-8-sig", "utf-16")},
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "title and blank rows": "My monsters, by name\n,,,\n\n" + CLEAN.replace("\n", "\n,,,,,,\n\n"),
    "other words": CLEAN.replace(
        "Name,Size,Str,Dex,AC,HP,Speed", "MONSTER, size ,Strength,DEX,Armour_Class (AC),hitPoints,Speed (ft.)"
    ),
    "units and case": CLEAN.replace(",30", ",30 FT").replace("Small", "SMALL").replace("—", "-"),
    "a line break in a cell": CLEAN.replace("ft., ", "ft.,\n"),
    "from a chat": f"```csv\n{CLEAN}```\n",
    "the header again": CLEAN.replace("Shade", CLEAN.partition("\n")[0] + "\nShade"),
    "xlsx": workbook(
        Notes=[["Read me"]],
        Foes=[
            ["Bestiary"],
            [],
            [None, "Name", "Size", "Str", "Dex", "AC", "HP", "Speed"],
            [None, "Zoë’s Hound", "Small", 12, 15.0, "14", 9, "40 ft., swim 10 ft."],
            [None, "Shade", "Medium", "-", 14, 13, 19, 30],
        ],
    ),
}


@pytest.mark.parametrize("data", AS_SAVED.values(), ids=AS_SAVED)
def test_a_sheet_as_people_save_it_reads_like_the_clean_one(data):
    assert read(data).as_json() | {"notes": []} == read(CLEAN).as_json()


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Imp,Tinny,6,17,13,10,20", "Imp (row 3) was left out. Size “Tinny” is not one of"),
        ("Imp,Tiny,six,17,13,10,20", "Imp (row 3) was left out. Strength “six” is not a whole number."),
        ("Imp,Tiny,6,17,13,1.200,20", "Hit points “1.200” is not a whole number."),
        (",Tiny,6,17,13,10,20", "Row 3 was left out. It has no name."),
        ("Imp,Tiny,6,17,13,10,20 ft., fly 40 ft.", "8 cells under 7 headers"),
        ('"Imp,Tiny,6,17,13,10,20', "never closed"),
        ("Total,,18,32,27,28,", "a total"),
        ("Undead,,,,,,", "no size, ability scores, AC or hit points"),
    ],
)
def test_a_bad_row_is_named_and_the_good_ones_come_in(row, problem):
    reading = read(CLEAN.replace("Shade", row + "\nShade"))
    assert [creature.name for creature in reading.creatures] == ["Zoë’s Hound", "Shade"]
    (found,) = reading.problems
    assert problem in found


def test_a_lesser_value_that_cannot_be_read_is_reported_and_left_empty():
    reading = read("Name,Size,Hit Dice,Speed\nEcho,Tiny,As its maker's,9 m\n")
    assert (reading.creatures[0].hp, reading.creatures[0].speed_ft) == (None, {})
    assert reading.problems == [
        "Echo (row 2): Hit dice “As its maker's” gives no dice or hit points.",
        "Echo (row 2): Speed “9 m” is not a speed in feet.",
    ]


def test_columns_that_only_resemble_known_ones_are_named_and_not_used():
    reading = read("Name,AC,Str (mod),Speed (m),HD\nImp,13,3,9,4\n")
    imp = reading.creatures[0]
    assert (imp.abilities, imp.speed_ft, imp.hp) == ({}, {}, None)
    assert reading.notes == ["These columns were not used: “Str (mod)”, “Speed (m)”."]


@pytest.mark.parametrize(
    ("text", "words"), [("Name,AC,ac\nImp,1,2", "Two columns"), ("Beast,AC,HP\nImp,1,2", "no column of names")]
)
def test_a_header_that_cannot_be_trusted(text, words):
    with pytest.raises(Unreadable, match=words):
        read(text)


def test_dates_and_formulas_without_results_are_not_taken_for_numbers():
    reading = read(workbook(Foes=[["Name", "HP", "CR"], ["Imp", "=2*5", 1], ["Rat", 2, date(2024, 1, 4)]]))
    assert [(creature.name, creature.challenge) for creature in reading.creatures] == [("Rat", None)]
    assert "“=2*5”" in reading.problems[0]
    assert "the date 2024-01-04" in reading.problems[1]


def test_every_sheet_with_a_header_is_read():
    reading = read(workbook(One=[["Name", "HP"], ["Imp", 1]], Two=[["AC", "Name"], [12, "Rat"]]))
    assert [creature.title for creature in reading.creatures] == ["Imp (row 2 of “One”)", "Rat (row 2 of “Two”)"]


def test_a_workbook_that_unpacks_too_large_is_refused():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(workbooks.UNPACKED_BYTES + 1))
    with pytest.raises(Unreadable, match="unpacks to more than"):
        read(data.getvalue())


def test_the_limits_on_creatures_and_bytes():
    full = "Name,HP\n" + "Rat,1\n" * limits.IMPORT_CREATURES
    assert len(read(full).creatures) == limits.IMPORT_CREATURES
    with pytest.raises(Unreadable, match="at most 5,000"):
        read(full + "Rat,1\n")
    with pytest.raises(Unreadable, match="64 MB"):
        read(bytes(limits.UPLOAD_BYTES + 1))


def test_both_templates_read_back_whole_and_keep_text_as_text():
    reading = read(template.as_xlsx())
    assert reading.as_json() == read(template.as_csv()).as_json()
    assert (len(reading.creatures), reading.problems, reading.notes) == (2, [], [])
    sheet = load_workbook(io.BytesIO(template.as_xlsx())).active
    assert {cell.number_format for row in sheet for cell in row} == {"@"}
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in template.ROWS for cell in row)


@pytest.mark.parametrize("gap", ["\n", "\r\n", "_x000D_\n", "\n\n"])
def test_line_breaks_in_headers_names_and_lists(gap):
    header = ["Name", f"Hit{gap}Points", "Speed", "Skills", "Attacks"]
    row = [f"Fen{gap}Brute", "31", f"30 ft.{gap}swim 20 ft.", f"Climb +5{gap}Move{gap}Silently +2"]
    row.append(f"Net +3 ranged touch{gap}2 claws +8{gap}(1d6+5){gap}Rock +1 ranged 1d8+5")
    for data in (
        "\n".join(",".join(f'"{cell}"' for cell in each) for each in (header, row)),
        workbook(A=[header, row]),
    ):
        (brute,) = (reading := read(data)).creatures
        assert (brute.name, brute.hp, brute.speed_ft) == ("Fen Brute", 31, {"walk": 30, "swim": 20})
        assert (brute.skills, reading.problems) == ({"climb": 5, "move silently": 2}, [])
        assert [(each.name, each.damage) for each in brute.attacks] == [
            ("Net", None),
            ("Claw", "1d6+5"),
            ("Rock", "1d8+5"),
        ]


def test_actions_in_a_cell():
    cell = (
        "Multiattack. It bites twice.\nBite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) cold damage."
    )
    (rat,) = read(f'Name,HP,Actions\nRat,7,"{cell}"\n').creatures
    assert ([each.name for each in rat.attacks], list(map(str, rat.notes))) == (
        ["Bite"],
        ["Multiattack: It bites twice."],
    )


def test_arms_side_grapple_defense_notes_and_any_other_column():
    (squid,) = read("Name,HP,Arms,Side,Grapple Defence,Notes,Lair,Diet\nSquid,30,8,the deep,19,Shy.,Wreck,\n").creatures
    assert (squid.arms, squid.side, squid.grapple_defense) == (8, "the deep", 19)
    assert list(map(str, squid.notes)) == ["Notes: Shy.", "Lair: Wreck"]
    assert "longer than 30 characters" in read(f"Name,HP,Side\nSquid,30,{'x' * 31}\n").problems[0]


@pytest.mark.parametrize(
    "text",
    [
        "Name,HP,Attack 1,Attack 2\nOrc,15,Axe +5 (1d12+3),Shortbow +2 (1d6)",
        "Name,HP,Weapon,To Hit,Damage,Weapon 2,To Hit 2,Damage 2\nOrc,15,Axe,5,1d12+3,Shortbow,+2,1d6",
        "Name,HP,Attack,Weapon,Damage,Attack 2,Attack 2 Damage\nOrc,15,5,Axe,1d12+3,Shortbow +2,1d6",
        'Name,HP,Attacks\nOrc,15,"Axe +5, 1d12+3 slashing\nShortbow +2, 1d6 piercing"',
        "|Name|HP|Max HP|Attacks|\n|---|---|---|---|\n| **Orc** | 4 | 15 | *Axe* +5 (1d12+3), shortbow +2 (1d6) |",
    ],
)
def test_attacks_however_a_sheet_spreads_them(text):
    (orc,) = read(text).creatures
    assert (orc.name, orc.hp) == ("Orc", 15)
    assert [(each.name, each.bonus, each.damage, each.ranged) for each in orc.attacks] == [
        ("Axe", 5, "1d12+3", False),
        ("Shortbow", 2, "1d6", True),
    ]


def test_an_underscore_inside_a_name_is_no_emphasis():
    assert [each.name for each in read("Name|HP\nOrc_1|4\n_Imp_|3\n").creatures] == ["Orc_1", "Imp"]
