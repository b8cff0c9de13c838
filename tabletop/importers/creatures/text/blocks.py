"""Cuts text into creatures: one after another, or side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tabletop.importers.creatures import values
from tabletop.importers.creatures.labels import KEPT
from tabletop.importers.creatures.passages import is_titled
from tabletop.importers.creatures.stated import Passage, Record
from tabletop.importers.creatures.text.headings import (
    OPENING,
    is_name,
    is_wrapped,
    mark_kinds,
    name_above,
    top_of,
    without_class,
)
from tabletop.importers.creatures.text.lines import LONGEST_LINE, RATED_NAME, Line, lines_in
from tabletop.importers.creatures.text.record import record_of, starts_prose

MOST_SIDE_BY_SIDE = 20
LONGEST_BLOCK = 1000


def records(text: str, notes: list[str]) -> Iterator[Record]:
    lines = lines_in(text)
    mark_kinds(lines)
    starts = list(_starts(lines))
    names = [None if lines[start].meaning == "name" else name_above(lines, start) for start in starts]
    tops = [
        start if name is None else name - is_wrapped(lines, name) for start, name in zip(starts, names, strict=True)
    ]
    if tops and tops[0]:
        above = values.quoted(_joined(lines[: min(tops[0], 20)]))
        notes.append(f"The text above the first stat block was passed over: {above}.")
    for start, name, (top, end) in zip(starts, names, pairwise([*tops, len(lines)]), strict=True):
        block = lines[start : max(start + 1, min(end, start + LONGEST_BLOCK))]
        unread = [
            f"Line {line.number} was read only as far as {LONGEST_LINE:,} characters." for line in block if line.is_cut
        ]
        if end > start + LONGEST_BLOCK:
            unread.append(f"It runs to more than {LONGEST_BLOCK:,} lines, and the rest were not read.")
        heading = None if name is None else replace(lines[name], written=_joined(lines[top : name + 1]))
        for record in _side_by_side(heading, block, [] if name is None else lines[name + 1 : start]):
            record.unread += dict.fromkeys(unread)
            yield record


def _joined(lines: Sequence[Line]) -> str:
    return " ".join(line.written for line in lines)


def _starts(lines: Sequence[Line]) -> Iterator[int]:
    seen: set[str | None] = set()
    for place, line in enumerate(lines):
        start = None
        if line.meaning == "name" or (line.meaning == "type" and not line.label):
            start = place
        elif line.meaning == "size":
            goes_on = seen and "size" not in seen and ("name" in seen or lines[place - 1].meaning in OPENING)
            start = None if goes_on else place
        elif line.meaning in OPENING and (not seen or line.meaning in seen):
            start = _sizeless_start(lines, place)
        if start is not None:
            seen = set()
            yield start
        if start is not None or seen:
            seen.add(line.meaning)


def _sizeless_start(lines: Sequence[Line], place: int) -> int | None:
    """A block with no size line must not pass for more of the one above."""
    ahead: set[str | None] = set()
    for line in lines[place : place + 12]:
        if line.meaning in ("size", "name") and (not line.label or line.meaning == "name"):
            break
        ahead.add(line.meaning)
    top = top_of(lines, place)
    is_named = (
        top and is_name(lines[top - 1]) and not (lines[top - 1].text[0].islower() or is_titled(lines[top - 1].text))
    )
    if is_named and lines[place].label.lower() == "stamina":  # Stormchaser has no AC.
        return top
    if "ac" in ahead and ("speed" in ahead or (is_named and not ahead.isdisjoint(("hp", "hit_dice")))):
        return place if top is None else top
    return None


def _side_by_side(heading: Line | None, block: Sequence[Line], under_name: Sequence[Line]) -> Iterator[Record]:
    count = len(block[0].cells) or 1 if block[0].meaning in ("name", "size") else 1
    where = f"line {(heading or block[0]).number}"
    if count == 1:
        record = record_of(where, block, under_name)
        if heading:
            rated = RATED_NAME.match(heading.written)
            record.fields["name"], who = without_class(rated[1] if rated else heading.written)
            if who:
                record.notes.append(Passage("", who, minor=True))
            if rated:
                record.fields.setdefault("challenge", rated[2].removesuffix(")"))
        if block[0].meaning == "type":
            record.assumed.append(f"No size is named in {values.quoted(block[0].written)}.")
        yield record
    elif not heading or len(heading.cells) != count or count > MOST_SIDE_BY_SIDE:
        yield Record(f"the table at {where}", fault=f"It has {count} columns, but no row of as many names above them.")
    else:
        yield from _columns(where, heading.cells, block)


def _columns(where: str, names: Sequence[str], block: Sequence[Line]) -> Iterator[Record]:
    """Each creature takes its own cell of each row. The rest, such as the text under the table, is about them all."""
    count = len(names)
    table = block[: next((place for place, line in enumerate(block) if starts_prose(line)), len(block))]
    rows = [line for line in table if line.meaning and len(line.cells) == count]
    taken = set(map(id, rows))
    rest = [line for line in block if id(line) not in taken]
    shared = record_of(where, [line if line.meaning in KEPT else replace(line, meaning=None) for line in rest])
    unread = [
        f"Line {line.number} does not have a value for each of the {count} creatures, so it was not read."
        for line in rest
        if line.number < rows[-1].number and line.meaning not in (None, *KEPT)
    ]
    for column, name in enumerate(names):
        cells = [(row, row.cells[column]) for row in rows]
        own = [replace(row, cells=(cell,), written=cell, text=values.plain(cell)) for row, cell in cells]
        record = record_of(f"{where}, column {column + 1}", own)
        record.fields["name"], record.beside = name, tuple(names)
        record.notes += shared.notes + shared.actions
        record.unread += unread
        yield record
