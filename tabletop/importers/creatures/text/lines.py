"""Pasted text as lines without markup, each with one label at most."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures import actions, boxes, scores, values
from tabletop.importers.creatures.labels import KEPT, NOTE, meaning_of
from tabletop.importers.creatures.markup import LINE_BREAK, unmarked
from tabletop.importers.creatures.stated import ABILITIES
from tabletop.importers.creatures.text.run_ons import parted, unwrapped

MOST_CHARACTERS = 15_000_000
MOST_LINES = 500_000
LONGEST_LINE = 20_000
TOO_MANY_LINES = f"This text has more than {MOST_LINES:,} lines or labels. Split it."

SCORES = ("abilities", *ABILITIES)
LISTS = ("skills", "saves", "attack", "full_attack", "melee", "ranged", "speed", "hit_dice")
ALIGNMENT = r"(?:(?:always|usually|often) )?(?:(?:[LNC][GNE]|N) )?"
SIZE_LINE = re.compile(rf"{ALIGNMENT}((?:{values.SIZES})\b[^.:]{{0,150}})$", re.IGNORECASE)
RATED_NAME = re.compile(
    r"(.{1,100}?)(?:[\s(:,-]{1,9}|(?<=[a-z]))(?:CR|Challenge):? (\d{1,2}(?:/\d{1,2})?\b(?:[ /][^.]{1,40})?)\)?$"
)

_BULLET = re.compile(r"\A[ >#•]{0,9}(?:[-+] (?=[A-Za-z]))?")
_LAYOUT = re.compile(r"(?:[-:|= ]+|\\(?:page|column)\w*)$")
"""Rules, and The Homebrewery's breaks."""
_AT_THE_RIGHT = re.compile(r"CR \d|[\d,]+ XP$")
"""What some books set at the right of the name and the size."""
_TIGHT = re.compile(r"(?<=[A-Za-z]{2})(?=[+-]?\d)|(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    written: str
    """All of it, in the file's own characters."""
    text: str
    """All of it, as plain text."""
    cells: tuple[str, ...]
    """Its values, without the label."""
    label: str = ""
    meaning: str | None = None
    after_gap: bool = False
    is_cut: bool = False


def lines_in(text: str) -> list[Line]:
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(f"This text is more than {MOST_CHARACTERS:,} characters long. Split it.")
    text = unmarked(text)
    if text.count(LINE_BREAK) > 2 * MOST_LINES or len(lines := list(islice(_lines(text), MOST_LINES + 1))) > MOST_LINES:
        raise Unreadable(TOO_MANY_LINES)
    return lines


def _lines(text: str) -> Iterator[Line]:
    gap = False
    for number, whole in unwrapped(text.split("\n")):
        gap |= not whole.strip()
        for raw in whole.split(LINE_BREAK):
            tidy = re.sub("  +", " ", raw.replace("::", " "))
            for cells in _pieces(_BULLET.sub("", tidy[:LONGEST_LINE], count=1).strip(" ")):
                written = " ".join(filter(None, cells))
                if plain := values.plain(written):
                    label, meaning, rest = _labelled(cells, plain)
                    yield Line(number, written, plain, rest, label, meaning, gap, len(tidy) > LONGEST_LINE)
                    gap = False


def _pieces(raw: str) -> Iterator[list[str]]:
    if not raw.strip() or _LAYOUT.match(raw):
        return
    if raw.startswith("|"):
        raw = raw.strip("|").replace("|", "\t")
    cells = [values.printable(cell) for cell in raw.strip().split("\t")]
    if len(cells) > 1 and _AT_THE_RIGHT.match(cells[-1]) and not any(map(_AT_THE_RIGHT.match, cells[:-1])):
        cells = [" ".join(filter(None, cells))]
    # Creatures side by side have a cell each, and no labels among them.
    if len(cells) > 2 and cells[0].endswith(":") and not cells[2].endswith(":"):
        yield cells
        return
    line = " ".join(filter(None, cells))
    pieces = boxes.parted(line) or parted(
        line, lambda: bool(_labelled(cells, values.plain(line))[1] or kept_label(line))
    )
    yield from [cells] if len(pieces) == 1 else ([piece] for piece in pieces)


def kept_label(line: str) -> str:
    """The label of "Condition Immunities grappled", which has neither a colon nor a number to mark it."""
    words = line[:60].split(" ", 3)
    labels = (" ".join(words[:length]) for length in range(len(words) - 1, 0, -1))
    return next((each for each in labels if each[0].isupper() and each[-1].isalpha() and meaning_of(each) in KEPT), "")


def _labelled(cells: list[str], text: str) -> tuple[str, str | None, tuple[str, ...]]:
    """A line's label, its meaning, and the cells that follow it."""
    unlabelled = "", None, tuple(cells)
    if scores.HEADER.match(f"{text} "):
        return "", "abilities", (text,)
    if item := boxes.item_in(text.removesuffix(".")):
        return item[0], NOTE, item[1:]
    if actions.ROLL.match(text) and re.search(r"\d(?: to hit|, r)|:$", text[:50]):
        return unlabelled
    label, colon, value = cells[0].partition(":")
    if (meaning := meaning_of(label)) and (colon or len(cells) > 1 or (label[0].isupper() and not text.endswith("-"))):
        if meaning == "name" and label.strip().lower() != "name":
            return unlabelled
        return label.strip(), meaning, (value.strip(), *cells[1:]) if value.strip() else tuple(cells[1:])
    ends = {found.start() for found in re.finditer(f" |{_TIGHT.pattern}", cells[0][:30])}
    for end in sorted(ends, reverse=True):
        label, value = cells[0][:end], cells[0][end:].strip()
        if label[-1:].isalpha() and (meaning := meaning_of(label)) and _fits(meaning, label, values.plain(value)):
            return label, meaning, (value, *cells[1:])
    return unlabelled


def _fits(meaning: str, label: str, value: str) -> bool:
    """Whether a label with no colon is one, and not the start of a sentence or a name such as "Gear Golem"."""
    if (label[0].islower() and label != "hp") or meaning in ("name", "type", "side", *MODES):
        return False
    if meaning.startswith("skill:") or label == "Move":  # A wrapped list of skills can start with these.
        return False
    if value == "-":
        return True
    if meaning in ("melee", "ranged") and re.match(r"(?!attack|weapon|spell|and |or )[a-z][^.]{1,40}$", value):
        return True  # Its numbers may be on the next line.
    if meaning == "size":
        return bool(SIZE_LINE.match(value))
    has_number = any(map(str.isdigit, value)) and not RATED_NAME.match(value)
    if meaning == "attack":
        return has_number and label == "Atk"
    if meaning in KEPT:
        return has_number
    if meaning in (*LISTS, "abilities"):
        return has_number and not actions.ROLL.search(f"{label} {value}")
    return bool(re.match(r"[+-]|\d", value))
