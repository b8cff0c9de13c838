"""Spreadsheets: finds the header, and makes a record of each row under it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, zip_longest

from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures.boxes import box_of
from tabletop.importers.creatures.labels import KEPT, MINOR, meaning_of, rank_of
from tabletop.importers.creatures.spreadsheets import attack_columns
from tabletop.importers.creatures.stated import Passage, Record
from tabletop.importers.creatures.values import plain, quoted, some

HEADER_WITHIN = 50
MOST_COLUMNS = 500
LONGEST_LINE = 100_000
MOST_LINES_A_ROW = 200
NO_NAMES = "This spreadsheet has no column of names. Head one “Name”."

_DELIMITERS = ",;\t|"
_SUMS = ("total", "totals", "grand total", "subtotal", "sum", "average")
_ESCAPED = re.compile(r"_x(00[01][0-9A-F])_")
"""How Excel stores a carriage return. Programs that convert a workbook often leave it in."""


@dataclass(frozen=True)
class Row:
    where: str
    cells: Sequence[str]
    fault: str | None = None
    merged: frozenset[int] = frozenset()
    """The columns in which the cell above reaches down into this row."""


@dataclass(frozen=True)
class _Header:
    labels: list[str]
    columns: dict[str, int]
    attacks: list[attack_columns.Columns]

    @cached_property
    def unused(self) -> list[int]:
        used = {*self.columns.values(), *(place for each in self.attacks for place in each.values())}
        return [place for place in range(len(self.labels)) if place not in used]


def is_header(cells: Sequence[str]) -> bool:
    meanings = {meaning_of(cell.strip()) for cell in cells[:MOST_COLUMNS]} - {None, *KEPT, "type"}
    return "name" in meanings and (len(meanings) > 1 or any(map(box_of, cells[:MOST_COLUMNS])))


def lacks_names(cells: Sequence[str]) -> bool:
    """Whether a row that is no header would be one with a Name column."""
    meanings = {meaning_of(cell.strip()) for cell in cells}
    return "ac" in meanings and not meanings.isdisjoint(("hp", "hit_dice")) and not any(map(str.isdigit, cells))


def delimiter_of(lines: Sequence[str]) -> str | None:
    """What parts the cells of the header row, or None if the text has no such row."""
    nameless = False
    for rows in zip_longest(*(_first_rows(lines, delimiter) for delimiter in _DELIMITERS), fillvalue=[""]):
        for delimiter, cells in zip(_DELIMITERS, rows, strict=True):
            if is_header(cells):
                return delimiter
            nameless |= lacks_names(cells)
    if nameless:
        raise Unreadable(NO_NAMES)
    return None


def _first_rows(lines: Sequence[str], delimiter: str) -> Iterator[list[str]]:
    filled = (row for row in rows_in(lines, delimiter) if any(map(str.strip, row.cells)))
    return (_unescaped(row.cells[:MOST_COLUMNS]) for row in islice(filled, HEADER_WITHIN))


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
    header: _Header | None = None
    for row in _whole(rows):
        filled = [cell.strip() for cell in row.cells if cell.strip(" \t\xa0\x1a")]
        if not row.fault and all(len(cell) > 2 and not cell.strip("-:=") for cell in filled):
            continue
        # Joined files repeat their headers.
        if not (header and any(map(str.isdigit, filled))) and is_header(row.cells):
            header = _header(row.cells, notes)
        elif header:
            record = _record(row, header)
            if record.fields.get("name", "").strip(" :").lower() in _SUMS and not record.fields.get("size", "").strip():
                record.fault = "It is a total, not a creature."
            yield record


def _whole(rows: Iterable[Row]) -> Iterator[Row]:
    """A merged cell counts for each of its rows. Rows that share one name are one creature, with a line from each."""
    above: Row | None = None
    names, joined = None, 0
    for row in rows:
        cells = _unescaped(row.cells)
        if above and row.merged:
            pairs = list(zip_longest(above.cells, cells, fillvalue=""))
            if names in row.merged and joined < MOST_LINES_A_ROW and not is_header(above.cells):
                joined += 1
                above = replace(above, cells=["\n".join(filter(str.strip, pair)) for pair in pairs])
                continue
            cells = [upper if place in row.merged else own for place, (upper, own) in enumerate(pairs)]
        if above:
            yield above
        if names is None and is_header(cells):
            named = [place for place, cell in enumerate(cells) if meaning_of(cell.strip()) == "name"]
            names = min(named, key=lambda place: rank_of(cells[place].strip()))
        above, joined = replace(row, cells=cells), 0
    if above:
        yield above


def _unescaped(cells: Sequence[str]) -> list[str]:
    return [_ESCAPED.sub(lambda code: chr(int(code[1], 16)), cell) if "_x" in cell else cell for cell in cells]


def _loosely(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _header(cells: Sequence[str], notes: list[str]) -> _Header:
    labels = [label.strip() for label in cells]
    attacks = attack_columns.spread_in(labels)
    spread = {place for each in attacks for place in each.values()}
    meanings = {place: meaning_of(label) for place, label in enumerate(labels) if place not in spread}
    known = [(place, meaning) for place, meaning in meanings.items() if meaning and meaning not in KEPT]
    columns: dict[str, int] = {}
    for place, meaning in sorted(known, key=lambda each: rank_of(labels[each[0]])):
        earlier = columns.setdefault(meaning, place)
        if earlier != place and rank_of(labels[earlier]) == rank_of(labels[place]):
            raise Unreadable(f"Two columns are headed {quoted(labels[place])}. Rename or delete one of them.")
    # Among columns of skills, a bare "Climb" or "Swim" is one more skill.
    if any(meaning.startswith("skill:") for meaning in columns) and "walk" not in columns:
        columns = {key: place for key, place in columns.items() if labels[place].lower() not in MODES}
    header = _Header(labels, columns, attacks)
    strange = (labels[place] for place in header.unused if meanings[place] not in KEPT)
    if passed := [label for label in strange if label and not box_of(label)]:
        notes.append(f"These columns were not used: {some(passed)}.")
    return header


def _record(row: Row, header: _Header) -> Record:
    cells, labels = row.cells, header.labels
    fields = {meaning: cells[place] for meaning, place in header.columns.items() if place < len(cells)}
    record = Record(row.where, fields, fault=row.fault)
    if row.fault:
        return record
    counts = f"{len(cells)} cells under {len(labels)} headers."
    if any(cell.strip() for cell in cells[len(labels) :]):
        record.fault = f"It has {counts} Put quotation marks round a value with a comma."
    elif len(fields) < len(header.columns):
        record.unread.append(f"The row has {counts} Check that no value has slipped.")
    if spread := [text for each in header.attacks if (text := attack_columns.shorthand(each, cells))]:
        fields["attack"] = ";\n".join(filter(str.strip, [fields.get("attack", ""), *spread]))
    record.notes = [
        Passage(labels[place], cells[place], minor=meaning_of(labels[place]) == MINOR)
        for place in header.unused
        if place < len(cells) and plain(cells[place][:100])
    ]
    return record
