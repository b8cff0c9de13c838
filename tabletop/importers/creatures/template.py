"""The spreadsheet that a GM downloads and fills in, with the columns of their game."""

import csv
import io

Rows = tuple[tuple[str, ...], ...]

# No cell starts with + or =, which a spreadsheet would take for a formula.
ROWS = (
    (
        *("Name", "Size", "Str", "Dex", "Con", "Int", "Wis", "Cha", "AC", "Hit points", "Speed", "Space", "Reach"),
        *("BAB", "Grapple", "Saves", "Skills", "Attacks", "Arms", "Side", "Grapple Defense", "Notes"),
    ),
    (
        *("Bridge troll", "Large", "21", "10", "18", "6", "9", "6", "16", "45", "30 ft., swim 20 ft.", "10", "10"),
        *("4", "13", "Fort +9, Ref +2", "Climb +7, Spot +3", "Claw +8 melee (1d6+5) or rock +3 ranged (1d8+5)"),
        *("2", "", "", "Lets travellers pass for a goat."),
    ),
    (
        *("Cutpurse", "Small", "8", "17", "11", "12", "12", "13", "15", "14", "20 ft.", "", ""),
        *("2", "", "Ref +6", "Escape Artist +8, Hide +11", "Dagger +6 melee (1d3-1/19-20)"),
        *("", "", "", ""),
    ),
)
"""For d20r, and for any game that has none of its own."""

_SRD35 = (
    (
        *("Name", "Size", "Str", "Dex", "Con", "Int", "Wis", "Cha", "AC", "Touch AC", "Hit points", "Speed", "Space"),
        *("Reach", "BAB", "Grapple", "Saves", "Skills", "Feats", "Attacks", "Special Attacks", "Arms", "Side", "Notes"),
    ),
    (
        *("Bridge troll", "Large", "21", "10", "18", "6", "9", "6", "16", "9", "45", "30 ft., swim 20 ft.", "10"),
        *("10", "4", "17", "Fort +9, Ref +2", "Climb +7, Spot +3", "Improved Grapple"),
        *("Claw +8 melee (1d6+5) or rock +3 ranged (1d8+5)", "", "2", "", "Lets travellers pass for a goat."),
    ),
    (
        *("Cutpurse", "Small", "8", "17", "11", "12", "12", "13", "15", "14", "14", "20 ft.", ""),
        *("", "2", "", "Ref +6", "Escape Artist +8, Hide +11", ""),
        *("Dagger +6 melee (1d3-1/19-20)", "Sneak attack +2d6", "", "", ""),
    ),
)
_SRD5 = (
    (
        *("Name", "Size", "Str", "Dex", "Con", "Int", "Wis", "Cha", "AC", "Hit points", "Speed", "Reach"),
        *("Proficiency bonus", "Saves", "Skills", "Attacks", "Special Attacks", "Nimble", "Arms", "Side", "Notes"),
    ),
    (
        *("Bridge troll", "Large", "19", "10", "18", "6", "9", "6", "14", "45", "30 ft., swim 20 ft.", "10"),
        *("2", "Str +6, Con +6", "Athletics +6", "Claw +6 melee (1d6+4) or rock +6 ranged (1d8+4)", "", "no"),
        *("2", "", "Lets travellers pass for a goat."),
    ),
    (
        *("Cutpurse", "Small", "8", "17", "11", "12", "12", "13", "14", "14", "25 ft.", ""),
        *("2", "Dex +5", "Acrobatics +5, Stealth +7", "Dagger +5 melee (1d4+3)", "Sneak attack +2d6", "yes"),
        *("", "", ""),
    ),
)
_STORMCHASER = (
    (
        *("Name", "Size", "Str", "Dex", "Con", "Wis", "Stamina", "Armour", "Speed", "Reach"),
        *("Unarmed", "Athletics", "Stealth", "Perception", "Medicine"),
        *("Str defence", "Dex defence", "Con defence", "Wis defence", "Weapons", "Arms", "Side", "Notes"),
    ),
    (
        *("Bridge troll", "Large", "21", "10", "18", "9", "45", "2", "30 ft., swim 20 ft.", "10"),
        *("Expert", "Trained", "", "Trained", ""),
        *("Master", "", "Expert", "", "Claw expert (1d6) or rock trained ranged (1d8)"),
        *("2", "", "Lets travellers pass for a goat."),
    ),
    (
        *("Cutpurse", "Small", "8", "17", "11", "12", "14", "0", "20 ft.", ""),
        *("Untrained", "", "Expert", "Trained", ""),
        *("", "Trained", "", "", "Dagger trained (1d4)"),
        *("", "", ""),
    ),
)


def rows_for(game: str) -> Rows:
    return {"srd35": _SRD35, "srd5": _SRD5, "stormchaser": _STORMCHASER}.get(game, ROWS)


def as_csv(rows: Rows = ROWS) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows = ROWS) -> bytes:
    """Every column is formatted as text, so that Excel leaves a typed "+3" or "1/2" as it is."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Creatures", "B2"
    for column, texts in enumerate(zip(*rows, strict=True), start=1):
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.width, whole.number_format = max(map(len, texts)) + 3, "@"
        for row, text in enumerate(texts, start=1):
            cell = sheet.cell(row, column, text or None)
            cell.number_format, cell.font = "@", Font(bold=row == 1)
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()
