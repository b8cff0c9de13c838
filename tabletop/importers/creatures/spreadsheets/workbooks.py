"""Workbooks: finds the sheets that hold creatures."""

import io
import zipfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from tabletop.importers import Unreadable
from tabletop.importers.creatures.spreadsheets import calamine, tables, xlsx
from tabletop.importers.creatures.spreadsheets.grids import MOST_CELLS, TOO_LARGE, Grid, within_limits
from tabletop.importers.creatures.stated import Record

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
SIGNATURES = (b"PK\x03\x04", OLD_OFFICE)
UNPACKED_BYTES = 50 * 2**20
MOST_PARTS = 1000


def records(data: bytes, notes: list[str]) -> Iterator[Record]:
    """The rows of every visible sheet that has a header."""
    try:
        reader = calamine if data.startswith(OLD_OFFICE) or _is_ods(data) else xlsx
        grids = within_limits(reader.grids(data))
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip, XML and number parsers raise.
        raise Unreadable(
            "This is not a workbook, or it is damaged or has a password. Save it as .xlsx or CSV, with no password."
        ) from error
    headed = [grid for grid in grids if any(tables.is_header(cells) for _, cells in grid.rows)]
    if not headed and any(tables.lacks_names(cells) for grid in grids for _, cells in grid.rows):
        raise Unreadable(tables.NO_NAMES)
    for grid in grids:
        if grid.hidden:
            notes.append(f"The hidden sheet “{grid.title}” was passed over.")
        elif grid.rows and grid not in headed:
            notes.append(f"The sheet “{grid.title}” was passed over: it has no header row with a Name column.")
    for grid in headed:
        yield from tables.records(_rows(grid, f" of “{grid.title}”" if len(headed) > 1 else ""), notes)


def _is_ods(data: bytes) -> bool:
    """Raises Unreadable if the zip unpacks too large."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > UNPACKED_BYTES:
        raise Unreadable(
            f"This workbook unpacks to more than {UNPACKED_BYTES // 2**20} MB or {MOST_PARTS:,} parts. "
            "Save the sheet of creatures as CSV."
        )
    return any(part.filename == "content.xml" for part in parts)


def _rows(grid: Grid, sheet: str) -> Iterator[tables.Row]:
    numbers = [number for number, _ in grid.rows]
    merged: defaultdict[int, set[int]] = defaultdict(set)
    covered = 0
    for column, first, last in grid.merges:
        under = numbers[bisect_right(numbers, first) : bisect_right(numbers, last)]
        if (covered := covered + len(under)) > MOST_CELLS:
            raise Unreadable(TOO_LARGE)
        # A merged cell in a row that holds nothing is blank, and must not bring down the row above that.
        for number in under if numbers[bisect_right(numbers, first) - 1] == first else ():
            merged[number].add(column)
    width = max(len(cells) for _, cells in grid.rows)
    for number, cells in grid.rows:
        yield tables.Row(f"row {number}{sheet}", cells + [""] * (width - len(cells)), merged=frozenset(merged[number]))
