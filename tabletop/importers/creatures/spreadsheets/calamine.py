"""`.ods` and `.xls` workbooks, through calamine.

It reserves memory for the whole rectangle that a file claims, and aborts if there is too little. So it runs in a
process of its own, where a small file with a far-off cell cannot take the server down.
"""

import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rules import codec
from tabletop.importers import Unreadable
from tabletop.importers.creatures.spreadsheets.grids import MOST_CELLS, TOO_LARGE, Grid, Merge, as_text, within_limits
from tabletop.importers.creatures.spreadsheets.tables import MOST_COLUMNS

MOST_MEMORY = 500 * 2**20
MOST_SECONDS = 30

_TOO_LARGE = rb"Unreadable|Cell limit|memory allocation|MemoryError"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def grids(data: bytes) -> list[Grid]:
    """Raises Unreadable for a workbook that is too large, and SubprocessError for one that is damaged."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "book.ods" if data.startswith(b"PK") else "book.xls")
        path.write_bytes(data)
        child = subprocess.run(  # noqa: S603
            [sys.executable, "-m", __name__, path],
            capture_output=True,
            timeout=MOST_SECONDS,
            cwd=Path(__file__).parents[__name__.count(".")],
            check=False,
        )
    if re.search(_TOO_LARGE, child.stderr):
        raise Unreadable(TOO_LARGE)
    child.check_returncode()
    return [codec.decode(Grid, each) for each in json.loads(child.stdout)]


def _read(path: str) -> Iterator[Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_path(path)
    merges = _ods_merges(path) if path.endswith(".ods") else {}
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield Grid(about.name, hidden=True)
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.total_height * sheet.total_width > MOST_CELLS:
            raise Unreadable(TOO_LARGE)
        texts = (list(map(as_text, row[:MOST_COLUMNS])) for row in sheet.to_python(skip_empty_area=False))
        rows = [(number, cells) for number, cells in enumerate(texts, start=1) if any(cells)]
        listed = [(column, first + 1, last + 1) for (first, column), (last, _) in sheet.merged_cell_ranges or ()]
        yield Grid(about.name, rows, merges.get(about.name, listed))


def _ods_merges(path: str) -> dict[str, list[Merge]]:
    """Calamine lists merged cells only for Excel's formats."""
    from defusedxml.ElementTree import fromstring

    def count(element: Any, what: str) -> int:
        return int(element.get(f"{_TABLE}number-{what}", 1))

    content = zipfile.Path(path, "content.xml").read_bytes()
    merges: dict[str, list[Merge]] = {}
    for table in fromstring(content).iter(f"{_TABLE}table") if b"rows-spanned" in content else ():
        found = merges[table.get(f"{_TABLE}name", "")] = []
        number = 1
        for row in table.iter(f"{_TABLE}table-row"):
            column = 0
            for cell in row:
                if (span := count(cell, "rows-spanned")) > 1:
                    found.append((column, number, number + span - 1))
                column += count(cell, "columns-repeated")
            number += count(row, "rows-repeated")
    return merges


if __name__ == "__main__":
    if sys.platform == "linux":  # Elsewhere the system has no such limit, or ignores it.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    sys.stdout.write(codec.write(within_limits(_read(sys.argv[1]))))
