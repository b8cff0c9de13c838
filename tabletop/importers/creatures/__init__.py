"""Creatures from stat blocks, spreadsheets, JSON and YAML.

Each format is cut into records of text by meaning (`text`, `spreadsheets`, `documents`), and one `interpreter` reads
those, so "30 ft." means the same wherever it is found. Nothing is dropped in silence: whatever a reader cannot place
goes into the record as a passage, which the creature keeps as a note, or is named in the reading.
"""

import re
import sys
from collections.abc import Iterator, Sequence

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.creatures import documents, editions
from tabletop.importers.creatures.abilities import kin
from tabletop.importers.creatures.documents import fantasy_statblocks
from tabletop.importers.creatures.documents.open5e import Dump
from tabletop.importers.creatures.interpreter import interpret
from tabletop.importers.creatures.markup import unmarked
from tabletop.importers.creatures.spreadsheets import tables, workbooks
from tabletop.importers.creatures.stated import Reading, Record
from tabletop.importers.creatures.text import blocks
from tabletop.importers.creatures.text.lines import MOST_CHARACTERS, MOST_LINES, TOO_MANY_LINES
from tabletop.importers.creatures.values import quoted
from tabletop.importers.decoding import decode_text, load_json, refuse_binary, refuse_oversize
from tabletop.importers.pictures import picture_kind

MOST_FILES = 100
MOST_PROSE = 20_000_000
"""The notes go to the browser in the preview's form, and come back with it."""
MOST_TEXT_BYTES = 130 * 2**20
"""Of memory. One emoji makes every character of a file take four bytes."""

_TOO_MANY = f"One import takes at most {limits.IMPORT_CREATURES:,} creatures. Split the file."
_NONE_FOUND = (
    "No creatures were found. Clinch reads whole 3.5, Pathfinder and 5e stat blocks, from the name down, "
    f"files from {documents.TOOLS}, and spreadsheets with a header row such as Name, Size, AC, HP and a row under it."
)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"\d])')
_WRAPPING = re.compile(r"^(?:```\w{0,20}|//.*)$", re.MULTILINE)
"""The fences that a chat or a wiki puts round text, and comment lines."""
_OTHER_FILES = {
    b"%PDF": "Clinch does not read PDF files. Copy the stat block's text and paste it.",
    b"{\\rtf": "Clinch does not read RTF files. Copy the stat block's text and paste it.",
}


def read_creatures(data: bytes, *, encoding: str = "") -> Reading:
    """Read a file of creatures, working out its format from its content.

    A bad creature is named among the reading's problems. Raises Unreadable if the whole file is no use.
    """
    return read_files([("", data)], encoding=encoding)


def read_files(files: Sequence[tuple[str, bytes]], *, encoding: str = "") -> Reading:
    """Read named files as one import. Of several, one that is no use is named among the problems."""
    if len(files) > MOST_FILES:
        raise Unreadable(f"One import takes at most {MOST_FILES} files.")
    refuse_oversize(sum(len(data) for _, data in files))
    reading, dump = Reading(), Dump()
    records: list[Record] = []
    for name, data in files:
        try:
            parts = len(dump.parts)
            found = list(_within_limits(_records(data, encoding, reading, dump), records))
            if not found and len(dump.parts) == parts:
                raise Unreadable(" ".join([_NONE_FOUND, *reading.notes]) if encoding else _NONE_FOUND)
        except Unreadable as error:
            if len(files) == 1:
                raise
            reading.left_out.append(f"The file {quoted(name)} was left out. {error}")
            continue
        kin.lend_descriptions(found)
        for record in found if len(files) > 1 else ():
            record.where += f" of {quoted(name)}"
        records += found
    dump.join(reading.notes)
    for record in records:
        try:
            reading.creatures.append(interpret(record))
        except Unreadable as error:
            reading.left_out.append(f"{record.title} was left out. {error}")
    if len(files) == 1:
        editions.share(reading.creatures)
    reading.notes = list(dict.fromkeys(reading.notes))
    if len(files) > 1:
        reading.format = f"{len(files)} files"
    return reading


def _within_limits(records: Iterator[Record], earlier: list[Record]) -> Iterator[Record]:
    prose = sum(record.prose_length for record in earlier)
    for count, record in enumerate(records, start=len(earlier) + 1):
        prose += record.prose_length
        if count > limits.IMPORT_CREATURES:
            raise Unreadable(_TOO_MANY)
        if prose > MOST_PROSE:
            raise Unreadable(f"One import takes about {MOST_PROSE:,} characters of notes at most. Split the file.")
        yield record


def _records(data: bytes, encoding: str, reading: Reading, dump: Dump) -> Iterator[Record]:
    if data.startswith(workbooks.SIGNATURES):
        reading.format = "a workbook"
        return workbooks.records(data, reading.notes)
    fenced = _text(data, encoding, reading.notes)
    text = _WRAPPING.sub("", fenced)
    if not text.strip():
        raise Unreadable("This file is empty.")
    if _JSON.match(text):
        reading.format = "JSON"
        return documents.records(load_json(text), reading.notes, dump)
    if text.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml")):
        raise Unreadable("This is a web page or XML. Open it in a browser, copy the stat block and paste it.")
    if text.count("\n") > MOST_LINES:
        raise Unreadable(TOO_MANY_LINES)
    if fantasy_statblocks.is_in(fenced):
        reading.format = "Fantasy Statblocks"
        return fantasy_statblocks.records(fenced, reading.notes)
    lines = text.split("\n")
    if delimiter := tables.delimiter_of(lines):
        reading.format = "a spreadsheet"
        if delimiter == "|" and len(text) < MOST_CHARACTERS:  # A Markdown table.
            lines = unmarked(text).split("\n")
        return tables.records(tables.rows_in(lines, delimiter), reading.notes)
    reading.format = "stat blocks"
    return blocks.records(text, reading.notes)


def _text(data: bytes, encoding: str, notes: list[str]) -> str:
    if picture_kind(data):
        raise Unreadable("This is a picture. Paste the stat block's text, or import the picture as a map.")
    for start, message in _OTHER_FILES.items():
        if data.startswith(start):
            raise Unreadable(message)
    text, encoding_notes = decode_text(data, encoding)
    refuse_binary(text)
    if sys.getsizeof(text) > MOST_TEXT_BYTES:
        raise Unreadable(f"A file with emoji can hold {MOST_TEXT_BYTES // 4:,} characters at most. Split it.")
    notes += encoding_notes
    return text.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}").replace("\r\n", "\n").replace("\r", "\n")
