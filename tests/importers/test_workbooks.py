"""Merged cells, and the three kinds of workbook. The two saved ones are `merged()` as LibreOffice converts it."""

import io
import zipfile
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook

from tabletop.importers import Unreadable
from tabletop.importers.creatures import read_creatures
from tabletop.importers.creatures.spreadsheets import grids

SAVED = Path(__file__).parent / "workbooks"


def as_bytes(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def merged():
    book = Workbook()
    for row in (
        ["Name", "Size", "Scores", None, "HP", "CR", "Attacks"],
        [None, None, "Str", "Dex"],
        ["Zoë’s Hound", "Small", 12, 15, 9, 1, "Bite +3 (1d6+1)"],
        ["Imp", None, 6, 17, 10, date(2024, 1, 2), "Sting +5 (1d4+3)"],
        [],
        ["Fen Brute", "Large", 21, 8, 31, 3, "Club +8 (2d8+7)"],
        [None, None, None, None, None, None, "Javelin +1 ranged (1d8+5)"],
    ):
        book.active.append(row)
    for cells in ("A1:A2", "B1:B2", "C1:D1", "E1:E2", "F1:F2", "G1:G2", "B3:B4", "A6:A7", "B6:B7", "E6:E7"):
        book.active.merge_cells(cells)
    secret = book.create_sheet("Secret")
    secret.append(["Name", "HP"])
    secret.sheet_state = "hidden"
    return as_bytes(book)


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_merged_cell_counts_for_each_row_and_a_merged_name_is_one_creature(kind):
    reading = read_creatures(merged() if kind == "xlsx" else (SAVED / f"merged.{kind}").read_bytes())
    assert [
        (each.title, each.size.label, each.abilities, each.hp, [attack.damage for attack in each.attacks])
        for each in reading.creatures
    ] == [
        ("Zoë’s Hound (row 3)", "Small", {"str": 12, "dex": 15}, 9, ["1d6+1"]),
        ("Imp (row 4)", "Small", {"str": 6, "dex": 17}, 10, ["1d4+3"]),
        ("Fen Brute (row 6)", "Large", {"str": 21, "dex": 8}, 31, ["2d8+7", "1d8+5"]),
    ]
    assert reading.problems == ["Imp (row 4): Challenge “the date 2024-01-02” is not a number such as 3 or 1/4."]
    assert reading.notes == ["The hidden sheet “Secret” was passed over."]


def test_a_blank_merged_cell_takes_nothing_from_the_row_above_it():
    book = Workbook()
    for row in (["Name", "HP", "Size"], ["Imp", 3, "Tiny"], [], ["Rat", 2]):
        book.active.append(row)
    book.active.merge_cells("C3:C4")
    assert read_creatures(as_bytes(book)).creatures[1].size is None


@pytest.mark.parametrize("rows", [2000, 90_000, 900_000])
def test_a_small_file_that_claims_a_huge_sheet_is_refused(rows):
    data = io.BytesIO()
    with zipfile.ZipFile(SAVED / "merged.ods") as source, zipfile.ZipFile(data, "w") as target:
        row = (
            b'<table:table-row table:number-rows-repeated="%d"><table:table-cell office:value-type="float" '
            b'office:value="1" table:number-columns-repeated="1000"/></table:table-row><table:table-row '
        ) % rows
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"<table:table-row ", row, 1))
    with pytest.raises(Unreadable, match="more than 20,000 rows"):
        read_creatures(data.getvalue())


def test_one_long_text_in_many_cells_counts_each_time():
    book = Workbook()
    for _ in range(grids.MOST_CHARACTERS // 300_000 + 1):
        book.active.append(["x" * 30_000] * 10)
    with pytest.raises(Unreadable, match="30,000,000 characters"):
        read_creatures(as_bytes(book))


@pytest.mark.parametrize("kind", ["ods", "xls"])
def test_a_cut_off_workbook_is_called_damaged(kind):
    with pytest.raises(Unreadable, match="damaged"):
        read_creatures((SAVED / f"merged.{kind}").read_bytes()[:1500])
