"""A workbook's sheet as text, whichever program saved it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, time, timedelta

from tabletop.importers import Unreadable

MOST_ROWS = 20_000
MOST_CELLS = 1_000_000
MOST_CHARACTERS = 30_000_000
TOO_LARGE = (
    f"This workbook has more than {MOST_ROWS:,} rows, {MOST_CELLS:,} cells or {MOST_CHARACTERS:,} characters. Split it."
)

Merge = tuple[int, int, int]
"""A merged cell's column, from 0, and its first and last rows, from 1."""


@dataclass(frozen=True)
class Grid:
    title: str
    rows: list[tuple[int, list[str]]] = field(default_factory=list)
    """The number and cells of each row that holds anything."""
    merges: list[Merge] = field(default_factory=list)
    hidden: bool = False

    @property
    def characters(self) -> int:
        return sum(len(cell) for _, cells in self.rows for cell in cells)


def as_text(value: object) -> str:
    if isinstance(value, date | time | timedelta):  # Excel turns a typed 1/2 or 10/5 into a date.
        return f"the date {str(value)[:10]}"
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def within_limits(grids: Iterable[Grid]) -> list[Grid]:
    """Raises Unreadable at the first sheet that takes the workbook past a limit."""
    found = []
    rows = characters = 0
    for grid in grids:
        rows, characters = rows + len(grid.rows), characters + grid.characters
        if rows > MOST_ROWS or characters > MOST_CHARACTERS:
            raise Unreadable(TOO_LARGE)
        found.append(grid)
    return found
