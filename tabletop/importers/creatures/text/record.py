"""Sorts one block's lines. Each becomes a value, goes on with the line above it, or is kept as prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tabletop.importers.creatures import actions, values
from tabletop.importers.creatures.fields import title
from tabletop.importers.creatures.labels import KEPT, MINOR, meaning_of
from tabletop.importers.creatures.passages import is_titled, is_unfinished, passages
from tabletop.importers.creatures.stated import ABILITIES, Passage, Record
from tabletop.importers.creatures.text.lines import LISTS, SCORES, Line, kept_label

_OVER_PROSE = re.compile(
    r"(?=[A-Z])(?i:combat|tactics|traits|(?:bonus |legendary |lair |mythic |villain )?actions|reactions|"
    r"special abilities|regional effects)"
)
_OVER_VALUES = re.compile(r"(?=[A-Z])(?i:defen[sc]es?|offen[sc]e|statistics|ecology)")
_COLUMN_HEADS = re.compile(r"(?: ?(?:mod|save|score|stat|ability))+", re.IGNORECASE)
_VALUE = re.compile(r"[+-]?\d|[\w ]{1,30} \(?[+-]\d")


@dataclass
class _Entry:
    line: Line
    text: str


def starts_prose(line: Line) -> bool:
    return bool(_OVER_PROSE.fullmatch(line.text))


def record_of(where: str, block: Sequence[Line], under_name: Sequence[Line] = ()) -> Record:
    entries, prose = _sorted(block)
    record = Record(where)
    for line in under_name:
        if line.meaning:
            entries.append(_Entry(line, " ".join(line.cells)))
        else:
            record.notes.append(Passage("", line.written, minor=True))
    for entry in entries:
        _enter(record, entry.line, entry.text)
    record.actions = [passage for section, lines in prose for passage in passages(lines, section)]
    return record


def _sorted(block: Sequence[Line]) -> tuple[list[_Entry], list[tuple[str, list[str]]]]:
    """The labelled values, and each run of prose with its heading."""
    entries: list[_Entry] = []
    prose: list[tuple[str, list[str]]] = []
    current: _Entry | list[str] | None = None
    section: str | None = None
    has_rolls = any(actions.ROLL.search(line.text) for line in block)
    for each in block:
        line = each if section is not None else _with_kept_label(each)
        if _OVER_VALUES.fullmatch(line.text):
            current = section = None
        elif starts_prose(line) or (has_rolls and _OVER_PROSE.fullmatch(line.text.removesuffix(":"))):
            current, section = None, line.text.removesuffix(":").capitalize()
        elif section is None and _COLUMN_HEADS.fullmatch(line.text) and (line.text[0].isupper() or current):
            continue
        elif isinstance(current, _Entry) and _is_more_saves(current, line):
            current.text += f" {line.written}"
        elif line.meaning and (section is None or _interrupts(line, section, current, entries)):
            entries.append(current := _Entry(line, " ".join(line.cells)))
        elif isinstance(current, _Entry) and _goes_on(current, line):
            current.text += f" {line.written}"
        else:
            if section is None and is_titled(line.text):
                section = ""
            if not isinstance(current, list) or (section is None and _stands_alone(line, current[-1])):
                prose.append((section or "", current := []))
            current += ["", line.written] if line.after_gap else [line.written]
    return entries, prose


def _with_kept_label(line: Line) -> Line:
    if line.meaning or is_titled(line.text) or not (label := kept_label(line.written)):
        return line
    return replace(line, label=label, meaning=meaning_of(label), cells=(line.written[len(label) :].strip(),))


def _interrupts(line: Line, section: str, current: _Entry | list[str] | None, entries: Sequence[_Entry]) -> bool:
    """Whether a labelled line among prose is a value, such as a challenge rating under the actions."""
    if section == "Tactics" or line.meaning in KEPT or (isinstance(current, list) and is_unfinished(current[-1])):
        return False
    is_new = all(entry.line.meaning != line.meaning for entry in entries)
    is_sentence = len(line.text) > 200 or re.search(r"(?<!ft)\. [A-Z]|[a-z]{3}\.$", line.text)
    return is_new and not is_sentence and bool(_VALUE.match(values.plain(" ".join(line.cells))))


def _is_more_saves(entry: _Entry, line: Line) -> bool:
    """A wrapped list of saving throws goes on with what looks like a score's label: "Con +4, Wis +3"."""
    return entry.line.meaning == "saves" and line.meaning in ABILITIES and "".join(line.cells).startswith("+")


def _stands_alone(line: Line, above: str) -> bool:
    return line.text[0].isupper() and not is_unfinished(above) and not re.search(r"[a-z] [a-z]+$", above[-30:])


def _goes_on(entry: _Entry, line: Line) -> bool:
    """Whether a line with no label carries on the value above it, as in text copied from a PDF or a phone."""
    meaning, so_far, text = entry.line.meaning, entry.text, line.text
    if meaning in SCORES:
        return len(text) < 80 and not text[:1].isupper()
    if is_titled(text) and meaning != "attack":
        return False
    if not so_far.strip():
        return not (meaning in KEPT and line.after_gap)
    if meaning not in ("name", "size", "type") and not text[:1].isupper():
        return True
    unfinished = so_far.endswith((",", " or", " and")) or so_far.count("(") > so_far.count(")")
    listing = meaning in LISTS and len(text) < 100 and bool(re.search(r"[+-]\d|\dd\d|\d ft", text))
    return (unfinished or listing) and ":" not in text and not is_titled(text)


def _enter(record: Record, line: Line, text: str) -> None:
    meaning, fields = line.meaning or "", record.fields
    if meaning in SCORES:
        fields["abilities"] = (
            f"{fields.get('abilities', '')} {'' if meaning == 'abilities' else meaning.title()} {text}"
        )
    elif meaning.startswith("save:") and "," in text and not fields.get("saves"):
        fields["saves"] = f"{line.label} {text}"
    elif meaning in KEPT:
        if text:
            record.notes.append(Passage(line.label, text, minor=meaning == MINOR))
    elif not fields.get(meaning):
        fields[meaning] = text
        if not text and meaning not in LISTS:
            record.assumed.append(f"{values.quoted(line.written)} has no value after it.")
    elif meaning in ("melee", "ranged") and fields[meaning].endswith(" or"):
        fields[meaning] += f" {text}"
    elif text and text != fields[meaning]:
        record.notes.append(Passage(f"{title(meaning)} (again)", text))
        if _VALUE.match(values.plain(text)):
            record.assumed.append(f"{title(meaning)} is given twice: took the first, and not {values.quoted(text)}.")
