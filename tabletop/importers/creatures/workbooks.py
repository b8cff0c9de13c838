"""Excel workbooks, as rows of text."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from itertools import islice
from typing import Any

from tabletop.importers import Unreadable
from tabletop.importers.creatures import tables
from tabletop.importers.creatures.fields import LONGEST_VALUE
from tabletop.importers.creatures.stated import Record

UNPACKED_BYTES = 50 * 2**20
MOST_PARTS = 1000
MOST_ROWS = 20_000
MOST_CELLS = 1_000_000


def records(data: bytes, notes: list[str]) -> Iterator[Record]:
    """The rows of every visible sheet that has a header."""
    try:
        _refuse_huge(data)
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of each Excel feature that it drops.
            sheets = _sheets(data, notes)
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip, XML and number parsers raise.
        raise Unreadable("This is not an Excel workbook, or it is damaged. Save it as .xlsx or CSV.") from error
    headed = {title: rows for title, rows in sheets.items() if any(tables.is_header(cells) for _, cells in rows)}
    if not headed and any(tables.lacks_names(cells) for rows in sheets.values() for _, cells in rows):
        raise Unreadable(tables.NO_NAMES)
    notes.extend(
        f"The sheet “{title}” was passed over: it has no header row with a Name column."
        for title, rows in sheets.items()
        if rows and title not in headed
    )
    for title, rows in headed.items():
        sheet = f" of “{title}”" if len(headed) > 1 else ""
        width = max(len(cells) for _, cells in rows)
        padded = (tables.Row(f"row {number}{sheet}", cells + [""] * (width - len(cells))) for number, cells in rows)
        yield from tables.records(padded, notes)


def _refuse_huge(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > UNPACKED_BYTES:
        raise Unreadable(
            f"This workbook unpacks to more than {UNPACKED_BYTES // 2**20} MB or {MOST_PARTS:,} parts. "
            "Save the sheet of creatures as CSV."
        )


def _sheets(data: bytes, notes: list[str]) -> dict[str, list[tuple[int, list[str]]]]:
    from openpyxl import load_workbook

    # A formula with no saved result looks like an empty cell, unless the formulas are read beside the results.
    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as formulas,
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=True)) as results,
    ):
        sheets = {}
        rows_left = MOST_ROWS
        for sheet in formulas.worksheets:
            if sheet.sheet_state != "visible":
                notes.append(f"The hidden sheet “{sheet.title}” was passed over.")
                continue
            rows = _rows(sheet, rows_left)
            if any(cell.startswith("=") for cells in rows.values() for cell in cells):
                for number, cells in _rows(results[sheet.title], rows_left, blank=None).items():
                    for place, cell in enumerate(cells):
                        if cell is not None:
                            rows[number][place] = cell
            sheets[sheet.title] = list(rows.items())
            rows_left -= len(rows)
        return sheets


def _rows(sheet: Any, most: int, blank: str | None = "") -> dict[int, list[Any]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the sheet short.
    rows = {}
    cells_seen = 0
    for number, row in enumerate(islice(sheet.iter_rows(), 2**20), start=1):
        cells = [_text(cell, blank) for cell in row[: tables.MOST_COLUMNS]]
        if any(cells):
            rows[number] = cells
        cells_seen += len(cells)
        if len(rows) > most or cells_seen > MOST_CELLS:
            raise Unreadable(f"This workbook has more than {MOST_ROWS:,} rows or {MOST_CELLS:,} cells. Split it.")
    return rows


def _text(cell: Any, blank: str | None) -> str | None:
    value = cell.value
    if value is None:
        return "" if cell.data_type == "str" else blank
    if isinstance(value, date | time | timedelta):  # Excel turns a typed 1/2 or 10/5 into a date.
        return f"the date {str(value)[:10]}"
    if isinstance(value, float):
        return f"{value:.12g}"
    return "=" if cell.data_type == "f" and not isinstance(value, str) else str(value)[: LONGEST_VALUE + 1]
