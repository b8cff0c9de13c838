"""The spreadsheet that a GM downloads and fills in."""

import csv
import io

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


def as_csv() -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(ROWS)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx() -> bytes:
    """Every column is formatted as text, so that Excel leaves a typed "+3" or "1/2" as it is."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Creatures", "B2"
    for column, texts in enumerate(zip(*ROWS, strict=True), start=1):
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.width, whole.number_format = max(map(len, texts)) + 3, "@"
        for row, text in enumerate(texts, start=1):
            cell = sheet.cell(row, column, text or None)
            cell.number_format, cell.font = "@", Font(bold=row == 1)
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()
