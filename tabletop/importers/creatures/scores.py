"""The six ability scores, in a line or in a table."""

import re
from itertools import zip_longest

from tabletop.importers import Unreadable
from tabletop.importers.creatures.stated import ABILITIES
from tabletop.importers.creatures.values import ABILITY_NAMES, unbracketed

_SCORE = re.compile(
    rf"(?<![a-z])({ABILITY_NAMES})(?![a-z])[ .:=]{{0,3}}"
    r"(?:(\d{1,3})(?:\.0)?(?![\w/]|[.-]\d)|(-{1,2}(?!\d)|ø|n/a|none))?(?: ([+-]\d{1,2}) ([+-]?\d{1,2})\b)?",
    re.IGNORECASE,
)
HEADER = re.compile(rf"\b(?:(?:{ABILITY_NAMES}) ){{3,6}}", re.IGNORECASE)
_UNSIGNED = re.compile(r"(?<![\d+-])\d+")


def read(text: str) -> tuple[dict[str, int | None], dict[str, int]]:
    """The ability scores in a line or table, and each saving throw that it shows to differ from the modifier."""
    text = _paired(text)
    found_scores: dict[str, int | None] = {}
    saves: dict[str, int] = {}
    for found in _SCORE.finditer(text):
        key = found[1][:3].lower()
        if key in found_scores:
            continue
        if not found[2] and not found[3]:
            is_modifier = text.startswith(("+", "-"), found.end())
            raise Unreadable(f"has {'only a modifier' if is_modifier else 'no score'} for {ABILITIES[key]}")
        found_scores[key] = int(found[2]) if found[2] else None
        if found[4] and int(found[4]) != int(found[5]):
            saves[key] = int(found[5])
    if not found_scores:
        raise Unreadable("is not a list of scores, such as Str 21, Dex 8")
    return found_scores, saves


def has_stray(text: str) -> bool:
    """Whether a list of scores holds a number or an ability that `read` does not take."""
    text = unbracketed(_paired(text))
    return bool(_UNSIGNED.search(_SCORE.sub(lambda found: "" if found[2] or found[3] else " 0", text)))


def has_repeat(text: str) -> bool:
    names = [found[1][:3].lower() for found in _SCORE.finditer(unbracketed(text)) if found[2]]
    return len(set(names)) < len(names)


def _paired(text: str) -> str:
    """Each score beside its name, even if they came in rows of names and rows of numbers."""
    text = re.sub(r"(?<=\d)([+-]\d{1,2})([+-]\d{1,2})", r" \1 \2 ", text)
    before, *rows = HEADER.split(text)
    pairs = [before]
    for header, row in zip(HEADER.findall(text), rows, strict=True):
        cells = [cell for cell in unbracketed(row).split() if not re.fullmatch(r"[+-]\d+|score", cell, re.IGNORECASE)]
        if len(cells) < len(header.split()):
            raise Unreadable("does not have six scores")
        pairs += [f"{name} {cell}".strip() for name, cell in zip_longest(header.split(), cells, fillvalue="")]
    return ", ".join(pairs)
