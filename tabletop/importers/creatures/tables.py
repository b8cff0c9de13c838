"""Spreadsheets: finds the header, and makes a record of each row under it."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures.fields import quoted
from tabletop.importers.creatures.labels import UNUSED, meaning_of, rank_of
from tabletop.importers.creatures.stated import Record

HEADER_WITHIN = 50
MOST_COLUMNS = 500
LONGEST_LINE = 100_000
MOST_LINES_A_ROW = 200
NO_NAMES = "This spreadsheet has no column of names. Head one “Name”."

_SUMS = ("total", "totals", "grand total", "subtotal", "sum", "average")


@dataclass(frozen=True)
class Row:
    where: str
    cells: Sequence[str]
    fault: str | None = None


def is_header(cells: Sequence[str]) -> bool:
    meanings = {meaning_of(cell.strip()) for cell in cells[:MOST_COLUMNS]} - {None, UNUSED, "type"}
    return "name" in meanings and len(meanings) > 1


def lacks_names(cells: Sequence[str]) -> bool:
    """Whether a row that is no header would be one with a Name column."""
    meanings = {meaning_of(cell.strip()) for cell in cells}
    return "ac" in meanings and not meanings.isdisjoint(("hp", "hit_dice")) and not any(map(str.isdigit, cells))


def delimiter_of(lines: Sequence[str]) -> str | None:
    """What parts the cells of the header row, or None if the text has no such row."""
    nameless = False
    for line in islice(filter(str.strip, lines), HEADER_WITHIN):
        for delimiter in ",;\t|":
            cells = _loosely(line[:LONGEST_LINE], delimiter)[:MOST_COLUMNS]
            if is_header(cells):
                return delimiter
            nameless |= lacks_names(cells)
    if nameless:
        raise Unreadable(NO_NAMES)
    return None


def rows_in(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    """Rows numbered as a spreadsheet shows them. A stray quotation mark spoils only its own row."""
    place = number = 0
    while place < len(lines):
        number += 1
        where, line, used = f"row {number}", lines[place], 1
        if len(line) > LONGEST_LINE:
            yield Row(where, [], f"It is more than {LONGEST_LINE:,} characters long.")
        elif '"' not in line:
            yield Row(where, line.split(delimiter))
        else:
            following = (lines[each] + "\n" for each in range(place, min(place + MOST_LINES_A_ROW, len(lines))))
            reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                row, used = Row(where, next(reader)), reader.line_num
            except csv.Error:
                fault = "A quotation mark in it is never closed." if line.count('"') % 2 else None
                row = Row(where, _loosely(line, delimiter), fault)
            yield row
        place += used


def records(rows: Iterable[Row], notes: list[str]) -> Iterator[Record]:
    header: Sequence[str] = ()
    columns: dict[str, int] = {}
    for row in rows:
        filled = [cell.strip() for cell in row.cells if cell.strip(" \t\xa0\x1a")]
        if not row.fault and all(len(cell) > 2 and not cell.strip("-:=") for cell in filled):
            continue
        # Joined files repeat their headers.
        if not (header and any(map(str.isdigit, filled))) and is_header(row.cells):
            header, columns = row.cells, _columns(row.cells, notes)
        elif header:
            record = _record(row, header, columns)
            if record.fields.get("name", "").strip(" :").lower() in _SUMS and not record.fields.get("size", "").strip():
                record.fault = "It is a total, not a creature."
            yield record


def _loosely(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _columns(header: Sequence[str], notes: list[str]) -> dict[str, int]:
    labels = [label.strip() for label in header]
    known = [(place, meaning) for place, label in enumerate(labels) if (meaning := meaning_of(label))]
    columns: dict[str, int] = {}
    for place, meaning in sorted(known, key=lambda each: rank_of(labels[each[0]])):
        earlier = columns.setdefault(meaning, place)
        if earlier != place and meaning != UNUSED and rank_of(labels[earlier]) == rank_of(labels[place]):
            raise Unreadable(f"Two columns are headed {quoted(labels[place])}. Rename or delete one of them.")
    # Among columns of skills, a bare "Climb" or "Swim" is one more skill.
    if any(meaning.startswith("skill:") for meaning in columns) and "walk" not in columns:
        columns = {key: place for key, place in columns.items() if labels[place].lower() not in MODES}
    used = set(columns.values())
    passed = [
        quoted(label)
        for place, label in enumerate(labels)
        if label and place not in used and meaning_of(label) != UNUSED
    ]
    note = f"These columns were not used: {', '.join(passed[:30])}{' and more' if len(passed) > 30 else ''}."
    if passed and note not in notes:
        notes.append(note)
    columns.pop(UNUSED, None)
    return columns


def _record(row: Row, header: Sequence[str], columns: dict[str, int]) -> Record:
    cells = row.cells
    fields = {meaning: cells[place] for meaning, place in columns.items() if place < len(cells)}
    record = Record(row.where, fields, fault=row.fault)
    if row.fault:
        return record
    if any(cell.strip() for cell in cells[len(header) :]):
        record.fault = (
            f"It has {len(cells)} cells under {len(header)} headers. Put quotation marks round a value with a comma."
        )
    elif len(fields) < len(columns):
        record.unread.append(
            f"The row has {len(cells)} cells under {len(header)} headers. Check that no value has slipped."
        )
    return record
