"""Creatures from stat blocks, spreadsheets and JSON.

Each format is cut into records of text by meaning (`blocks`, `tables`, `json_shapes`), and one interpreter
(`fields`) reads those, so "30 ft." means the same wherever it is found.
"""

import re
from collections.abc import Iterator
from itertools import islice

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.creatures import blocks, json_shapes, tables, workbooks
from tabletop.importers.creatures.fields import interpret
from tabletop.importers.creatures.stated import Reading, Record
from tabletop.importers.decoding import decode_text, load_json, refuse_binary, refuse_oversize
from tabletop.importers.pictures import picture_kind

MOST_LINES = 500_000

_TOO_MANY = f"One import takes at most {limits.IMPORT_CREATURES:,} creatures. Split the file."
_NONE_FOUND = (
    "No creatures were found. Clinch reads whole 3.5 and 5e stat blocks, from the name down, "
    "5e-bits and Open5e JSON, and spreadsheets with a header row such as Name, Size, AC, HP and a row under it."
)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"\d])')
_WRAPPING = re.compile(r"^(?:```\w{0,20}|//.*)(?=\r?$)", re.MULTILINE)
"""The fences that a chat or a wiki puts round text, and comment lines."""
_OTHER_FILES = {
    b"%PDF": "Clinch does not read PDF files. Copy the stat block's text and paste it.",
    b"\xd0\xcf\x11\xe0": "This is an old or password-protected Office file. Save it as .xlsx or CSV, with no password.",
    b"{\\rtf": "Clinch does not read RTF files. Copy the stat block's text and paste it.",
}


def read_creatures(data: bytes, *, encoding: str = "") -> Reading:
    """Read a file of creatures, working out its format from its content.

    A bad creature is named among the reading's problems. Raises Unreadable if the whole file is no use.
    """
    refuse_oversize(len(data))
    reading = Reading()
    records = list(islice(_records(data, encoding, reading), limits.IMPORT_CREATURES + 1))
    if len(records) > limits.IMPORT_CREATURES:
        raise Unreadable(_TOO_MANY)
    for record in records:
        try:
            reading.creatures.append(interpret(record))
        except Unreadable as error:
            reading.left_out.append(f"{record.title} was left out. {error}")
    if not reading.creatures and not reading.left_out:
        raise Unreadable(" ".join([_NONE_FOUND, *reading.notes]) if encoding else _NONE_FOUND)
    return reading


def _records(data: bytes, encoding: str, reading: Reading) -> Iterator[Record]:
    if data.startswith(b"PK\x03\x04"):
        reading.format = "an Excel workbook"
        return workbooks.records(data, reading.notes)
    text = _text(data, encoding, reading.notes)
    if _JSON.match(text):
        reading.format = "JSON"
        return json_shapes.records(load_json(text))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise Unreadable(f"This text has more than {MOST_LINES:,} lines. {_TOO_MANY}")
    lines = text.split("\n")
    if delimiter := tables.delimiter_of(lines):
        reading.format = "a spreadsheet"
        return tables.records(tables.rows_in(lines, delimiter), reading.notes)
    reading.format = "stat blocks"
    return blocks.records(lines)


def _text(data: bytes, encoding: str, notes: list[str]) -> str:
    if picture_kind(data):
        raise Unreadable("This is a picture. Paste the stat block's text, or import the picture as a map.")
    for start, message in _OTHER_FILES.items():
        if data.startswith(start):
            raise Unreadable(message)
    text, encoding_notes = decode_text(data, encoding)
    refuse_binary(text)
    text = _WRAPPING.sub("", text.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}"))
    if not text.strip():
        raise Unreadable("This file is empty.")
    if text.lstrip()[:9].lower().startswith(("<!doctype", "<html", "<?xml")):
        raise Unreadable("This is a web page or XML. Open it in a browser, copy the stat block and paste it.")
    notes += encoding_notes
    return text
