"""Stat blocks as copied from a page: one after another, side by side, or in Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures import attacks, values
from tabletop.importers.creatures.fields import LONGEST_VALUE
from tabletop.importers.creatures.labels import UNUSED, meaning_of
from tabletop.importers.creatures.stated import ABILITIES, Record

MOST_SIDE_BY_SIDE = 20
LONGEST_BLOCK = 400
MOST_CHARACTERS = 15_000_000

_OPENING = ("hit_dice", "ac", "hp", "initiative")
_SCORES = ("abilities", *ABILITIES)
_LISTS = ("skills", "saves", "attack", "full_attack", "melee", "ranged", "speed", "hit_dice")
_ALIGNMENT = r"(?:(?:always|usually|often) )?(?:(?:[LNC][GNE]|N) )?"
_SIZE_LINE = re.compile(rf"{_ALIGNMENT}((?:{values.SIZES})\b[^.:]{{0,150}})$", re.IGNORECASE)
_RATED_NAME = re.compile(r"(.{1,100}?)[\s(]{1,9}CR (\d{1,2}(?:/\d)?)\)?$")
_PROSE = re.compile(r"(?=[A-Z])(?i:combat|traits|(?:bonus |legendary )?actions|reactions|special abilities)$")
_NOT_A_NAME = re.compile(r"(?:XP [\d,]+|Source\b.*|Legacy\b.*)$")
_RUN_ON = re.compile(r";\s(?=[A-Z]|hp )|\s(?=Initiative:? [+-])")
_BULLET = re.compile(r"\A[ >#•]{0,9}(?:- (?=\*\*))?")
_ACTION = re.compile(r"[A-Z][\w' -]{0,40}\. (?:Melee|Ranged) ")
_RULED = re.compile(r"[-:|= ]{3,}$")


@dataclass(frozen=True)
class _Line:
    number: int
    cells: tuple[str, ...]
    """Its values, without the label."""
    text: str
    """All of it, as plain text."""
    meaning: str | None = None


def records(raw_lines: Sequence[str]) -> Iterator[Record]:
    if sum(map(len, raw_lines)) > MOST_CHARACTERS:
        raise Unreadable(f"This text is more than {MOST_CHARACTERS:,} characters long. Split it.")
    lines = [line for number, raw in enumerate(raw_lines, start=1) for line in _lines(number, raw)]
    _mark_sizes(lines)
    starts = list(_starts(lines))
    headings = [lines[start] if lines[start].meaning == "name" else _heading(lines, start) for start in starts]
    for (start, heading), (end, following) in pairwise([*zip(starts, headings, strict=True), (len(lines), None)]):
        rest = lines[start + 1 : min(end, start + LONGEST_BLOCK)]
        block = [lines[start], *(line for line in rest if not following or line.number < following.number)]
        if block[0].meaning in ("name", "size"):
            yield from _side_by_side(heading, block)
        else:
            fault = "It has no line with a size and type, such as “Large Giant”, under its name."
            yield Record(f"the stat block at line {block[0].number}", fault=fault)


def _lines(number: int, raw: str) -> Iterator[_Line]:
    raw = (
        values.without_stars(_BULLET.sub("", raw[:LONGEST_VALUE], count=1))
        .replace("_", "")
        .replace("::", "")
        .strip(" ")
    )
    if not raw.strip() or _RULED.match(raw):
        return
    if raw.startswith("|"):
        raw = raw.strip("|").replace("|", "\t")
    cells = [values.printable(cell) for cell in raw.strip().split("\t")]
    first = _line(number, cells)
    # Later 3.5 books, Pathfinder and SRD 5.2 put several labels on a line: "Space 10 ft.; Reach 10 ft.".
    parts = _RUN_ON.split(" ".join(cells)) if first.meaning and not raw.partition("\t")[0].endswith(":") else []
    later = [_line(number, [part]) for part in parts[1:]]
    if any(line.meaning for line in later):
        yield _line(number, parts[:1])
        yield from (line for line in later if line.meaning)
    elif first.text:
        yield first


def _line(number: int, cells: list[str]) -> _Line:
    text = values.plain(" ".join(cells))
    if values.SCORE_HEADER.match(f"{text} "):
        return _Line(number, (text,), text, "abilities")
    label, colon, value = cells[0].partition(":")
    if (meaning := meaning_of(label)) and (colon or len(cells) > 1 or label[0].isupper()):
        if meaning == "name" and label.strip().lower() != "name":
            return _Line(number, tuple(cells), text)
        rest = [value.strip(), *cells[1:]] if value.strip() else cells[1:]
        return _Line(number, tuple(rest), text, meaning)
    words = cells[0].split(" ", 3)
    for length in range(len(words) - 1, 0, -1):
        label, value = " ".join(words[:length]), " ".join(words[length:])
        if label[-1].isalpha() and (meaning := meaning_of(label)) and _fits(meaning, label, values.plain(value)):
            return _Line(number, (value, *cells[1:]), text, meaning)
    return _Line(number, tuple(cells), text)


def _fits(meaning: str, label: str, value: str) -> bool:
    """Whether a label with no colon is one, and not the start of a sentence or a name such as "Gear Golem"."""
    if (label[0].islower() and label != "hp") or meaning in ("name", "type", "attack", *MODES):
        return False
    if meaning.startswith("skill:") or label == "Move":  # A wrapped list of skills can start with these.
        return False
    if meaning == "size":
        return bool(_SIZE_LINE.match(value))
    has_number = any(map(str.isdigit, value))
    if meaning == UNUSED:
        return has_number and not _RATED_NAME.match(value)
    if meaning in (*_LISTS, "abilities"):
        return has_number and not attacks.ROLL.search(f"{label} {value}") and not _RATED_NAME.match(value)
    return bool(re.match(r"[+-]|\d", value))


def _mark_sizes(lines: list[_Line]) -> None:
    """Label the size line that comes just before a block's numbers. A name such as "Huge Viper" comes earlier."""
    for place, line in enumerate(lines):
        if line.meaning not in _OPENING:
            continue
        for before in range(place - 1, max(-1, place - 4), -1):
            above = lines[before]
            if above.meaning:
                break
            if all(found := [_SIZE_LINE.match(values.plain(cell)) for cell in above.cells]):
                lines[before] = replace(above, meaning="size", cells=tuple(each[1] for each in found if each))
                break


def _starts(lines: Sequence[_Line]) -> Iterator[int]:
    seen: set[str | None] = set()
    for place, line in enumerate(lines):
        if line.meaning == "size":
            starts = "name" not in seen or "size" in seen
        elif line.meaning in _OPENING and (not seen or line.meaning in seen):
            # A block that lost its size line must not pass for more of the one above.
            ahead = [each.meaning for each in lines[place : place + 12]]
            starts = "ac" in ahead and "speed" in ahead and "size" not in ahead
        else:
            starts = line.meaning == "name"
        if starts:
            seen = set()
            yield place
        if starts or seen:
            seen.add(line.meaning)


def _side_by_side(heading: _Line | None, block: Sequence[_Line]) -> Iterator[Record]:
    count = len(block[0].cells) or 1
    where = f"line {(heading or block[0]).number}"
    if count == 1:
        record = _record(where, block)
        if heading and block[0].meaning != "name":
            rated = _RATED_NAME.match(" ".join(heading.cells))
            record.fields["name"] = rated[1] if rated else " ".join(heading.cells)
            if rated:
                record.fields.setdefault("challenge", rated[2])
        yield record
    elif not heading or len(heading.cells) != count or count > MOST_SIDE_BY_SIDE:
        yield Record(f"the table at {where}", fault=f"It has {count} columns, but no row of as many names above them.")
    else:
        for column, name in enumerate(heading.cells):
            yield _column(f"{where}, column {column + 1}", name, block, column, count)


def _heading(lines: Sequence[_Line], start: int) -> _Line | None:
    """The line that names the block whose size is at `start`."""
    candidates: list[_Line] = []
    for line in reversed(lines[max(0, start - 4) : start]):
        if line.meaning not in (None, UNUSED):
            break
        if not line.meaning and not _NOT_A_NAME.match(line.text):
            candidates.append(line)
    heading = next((line for line in candidates if _RATED_NAME.match(line.text)), next(iter(candidates), None))
    is_sentence = heading and len(heading.cells) == 1 and (len(heading.text) > 100 or heading.text.endswith("."))
    return None if is_sentence else heading


def _column(where: str, name: str, block: Sequence[_Line], column: int, count: int) -> Record:
    # The text under a table is about all its creatures, so only rows with a cell for each are read.
    rows = [line for line in block if line.meaning and len(line.cells) == count]
    record = _record(where, [replace(row, cells=(row.cells[column],), text=row.cells[column]) for row in rows])
    record.fields["name"] = name
    last = rows[-1].number
    record.unread += [
        f"Line {line.number} does not have a value for each of the {count} creatures, so it was not read."
        for line in block
        if line.number < last and len(line.cells) != count and line.meaning not in (None, UNUSED)
    ]
    return record


def _record(where: str, block: Sequence[_Line]) -> Record:
    record = Record(where)
    prose = next((place for place, line in enumerate(block) if _PROSE.match(line.text)), len(block))
    current: str | None = None
    for line in block[:prose]:
        if line.meaning in _SCORES:
            text = " ".join(line.cells) if line.meaning == "abilities" else line.text
            if line.meaning != "abilities" and len(line.cells) == 1 and meaning_of(text.split(" ")[0]) is None:
                text = f"{line.meaning} {text}"
            current = "abilities"
            record.fields[current] = f"{record.fields.get(current, '')} {text}"
        elif line.meaning == "saves" and not line.cells and current == "abilities":
            continue  # The heading of a column in a table of scores.
        elif line.meaning and line.meaning.startswith("save:") and "," in line.text:
            record.fields["saves"] = record.fields.get("saves") or line.text
            current = None
        elif line.meaning:
            current = None if line.meaning in (*record.fields, UNUSED) else line.meaning
            if current and (line.cells or current != "saves" or line.text.endswith(":")):
                record.fields[current] = " ".join(line.cells)
        elif current and _goes_on(current, record.fields.get(current, ""), line.text):
            record.fields[current] = f"{record.fields.get(current, '')} {line.text}"
        else:
            current = None
    record.actions = attacks.actions_in(_sentences(block))
    return record


def _goes_on(meaning: str, so_far: str, text: str) -> bool:
    """Whether a line with no label carries on the value above it, as in text copied from a PDF or a phone."""
    if meaning == "abilities":
        return len(text) < 80 and (not text[:1].isupper() or text.lower().startswith(("mod", "score", "ability")))
    if not so_far.strip():
        return True
    if meaning not in ("name", "size") and not text[:1].isupper():
        return True
    unfinished = so_far.endswith((",", " or", " and")) or so_far.count("(") > so_far.count(")")
    listing = meaning in _LISTS and len(text) < 100 and bool(re.search(r"[+-]\d|\dd\d|\d ft", text))
    return (unfinished or listing) and ":" not in text


def _sentences(block: Sequence[_Line]) -> str:
    """The block as running text, with a full stop wherever a line would otherwise join an action's name."""
    text = ""
    for line in block:
        if _ACTION.match(line.text) and text[-1:].isalpha():
            text += "."
        is_heading = line.meaning not in (None, "melee", "ranged") or _PROSE.match(line.text)
        text += f" {line.text}." if is_heading else f" {line.text}"
    return text if attacks.ROLL.search(text) else ""
