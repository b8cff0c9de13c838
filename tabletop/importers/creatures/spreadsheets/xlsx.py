"""Excel's present format, through openpyxl, which can tell a formula with no saved result from an empty cell."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from tabletop.importers import Unreadable
from tabletop.importers.creatures.spreadsheets.grids import MOST_CELLS, MOST_ROWS, TOO_LARGE, Grid, Merge, as_text
from tabletop.importers.creatures.spreadsheets.tables import MOST_COLUMNS

_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")


def grids(data: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),  # openpyxl warns of each Excel feature that it drops.
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as formulas,
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=True)) as results,
    ):
        for sheet in formulas.worksheets:
            if sheet.sheet_state != "visible":
                yield Grid(sheet.title, hidden=True)
                continue
            rows = _rows(sheet)
            if any(cell.startswith("=") for cells in rows.values() for cell in cells):
                for number, cells in _rows(results[sheet.title], blank=None).items():
                    for place, cell in enumerate(cells):
                        if cell is not None:
                            rows[number][place] = cell
            yield Grid(sheet.title, list(rows.items()), list(_merges(sheet)))


def _merges(sheet: Any) -> Iterator[Merge]:
    from openpyxl.utils import column_index_from_string

    # In its streaming mode openpyxl lists no merged cells, and in the other it makes an object for each one covered.
    with sheet._get_source() as source:
        for column, first, last in _MERGE.findall(source.read()):
            yield column_index_from_string(column.decode()) - 1, int(first), int(last)


def _rows(sheet: Any, blank: str | None = "") -> dict[int, list[Any]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the sheet short.
    rows = {}
    cells_seen = 0
    for number, row in enumerate(islice(sheet.iter_rows(), 2**20), start=1):
        cells = [_text(cell, blank) for cell in row[:MOST_COLUMNS]]
        if any(cells):
            rows[number] = cells
        cells_seen += len(cells)
        if len(rows) > MOST_ROWS or cells_seen > MOST_CELLS:
            raise Unreadable(TOO_LARGE)
    return rows


def _text(cell: Any, blank: str | None) -> str | None:
    if cell.value is None:
        return "" if cell.data_type == "str" else blank
    return "=" if cell.data_type == "f" and not isinstance(cell.value, str) else as_text(cell.value)
