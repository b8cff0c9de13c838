"""Finds what stands above a block's numbers: its size and type, and its name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from tabletop.importers.creatures import values
from tabletop.importers.creatures.labels import KEPT
from tabletop.importers.creatures.passages import is_unfinished
from tabletop.importers.creatures.text.lines import RATED_NAME, SIZE_LINE, Line
from tabletop.importers.creatures.text.run_ons import CREATURE_TYPES

OPENING = ("hit_dice", "ac", "hp", "initiative")

_TOPMOST = (*OPENING, "size", "type", "name")
_NUMBERS = re.compile(r"(?:[^a-z]|mod|save|score|stat|ability|xp)*$", re.IGNORECASE)
_TYPE_LINE = re.compile(
    rf"(?:{CREATURE_TYPES}) ?[(,].*|.*(?:\b(?:lawful|neutral|chaotic) (?:good|neutral|evil)|, neutral|\bunaligned|"
    r"\balignment)\)?",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"(?:XP [\d,]+|[\d,]+ XP|Source\b.*|Legacy\b.*)$")
_TITLE = re.compile(r"[A-Z][^.:;]{0,50}")
_FIRST_HALF = re.compile(r"(?:[A-Z][\w'-]* ){1,3}(?i:of|of the)")
_CLASSES = (
    "Adept|Aristocrat|Barbarian|Bard|Cleric|Commoner|Druid|Expert|Fighter|Monk|Paladin|Ranger|Rogue|Sorcerer|Warrior|"
    "Wizard"
)
_RACE_LINE = re.compile(rf"(?i:male|female) .*|.*[ /](?:[a-z]+|{_CLASSES})(?: \([^()]*\))? \d{{1,2}}(?: \([^()]*\))?")
_RACES = "human|dwarf|elf|gnome|halfling|half-elf|half-orc"
_LEVELS = rf"(?:{_CLASSES}|Adp|Ari|Bbn|Brd|Clr|Com|Drd|Exp|Ftr|Mnk|Pal|Rgr|Rog|Sor|War|Wiz) ?\d{{1,2}}"
_WHO = re.compile(
    rf"(.{{1,80}}?)(?:, | \()((?:[LNC][GNE] )?"
    rf"(?:(?:fe)?male [^()]{{1,60}}\d|(?:\w+ )?(?:{_RACES}) {_LEVELS}[^()]{{0,40}}))\)?",
    re.IGNORECASE,
)


def without_class(heading: str) -> tuple[str, str]:
    """The name in "Wick, female halfling Rog5", and the rest. "Angel, Planetar" is all name."""
    who = _WHO.fullmatch(heading)
    return (who[1], who[2]) if who else (heading, "")


def top_of(lines: Sequence[Line], place: int) -> int | None:
    """The first of the labelled lines that lead down to this one, unless a block has already opened among them."""
    top = place
    for before in range(place - 1, max(-1, place - 60), -1):
        above = lines[before]
        if above.meaning in _TOPMOST:
            return None
        if above.meaning:
            top = before
        elif not _NUMBERS.match(above.text):
            break
    return top


def mark_kinds(lines: list[Line]) -> None:
    """Label the line of size and type just above a block's numbers. A name such as "Huge Viper" comes earlier."""
    for place, line in enumerate(lines):
        if line.meaning not in OPENING or (top := top_of(lines, place)) is None:
            continue
        for before in range(top - 1, max(-1, top - 4), -1):
            above = lines[before]
            if above.meaning or (before and lines[before - 1].meaning == "size" and not lines[before - 1].cells):
                break
            if all(found := [SIZE_LINE.match(values.plain(cell)) for cell in above.cells]):
                lines[before] = replace(above, meaning="size", cells=tuple(each[1] for each in found if each))
                break
            if before == top - 1 and before and is_name(lines[before - 1]) and _is_type(above, lines[before - 1]):
                misspelt = get_close_matches(above.text.split()[0].title(), values.SIZES.split("|"), cutoff=0.8)
                lines[before] = replace(above, meaning="size" if misspelt else "type")
                break


def _is_type(line: Line, above: Line) -> bool:
    is_second_half = SIZE_LINE.match(above.text) and re.search(CREATURE_TYPES, above.text, re.IGNORECASE)
    return (
        len(line.cells) == 1 and len(line.text) < 100 and bool(_TYPE_LINE.fullmatch(line.text)) and not is_second_half
    )


def is_name(line: Line) -> bool:
    is_sentence = len(line.text) > 100 or line.text.endswith(".") or is_unfinished(line.text)
    return not line.meaning and not _NOT_A_NAME.match(line.text) and (len(line.cells) > 1 or not is_sentence)


def name_above(lines: Sequence[Line], start: int) -> int | None:
    """The place of the line that names the block at `start`."""
    near: list[int] = []
    for place in range(start - 1, max(-1, start - 7), -1):
        if lines[place].meaning not in (None, "challenge", *KEPT):
            break
        near.append(place)
    if paragraph := [place for place in near if lines[place].number == lines[start].number]:
        return paragraph[-1] if is_name(lines[paragraph[-1]]) else None
    # Only Pathfinder and the later 3.5 books put a line for race and class under the name.
    is_later = any(line.meaning == "initiative" and line.label == "Init" for line in lines[start : start + 2])
    free = [place for place in near if not lines[place].meaning and not _NOT_A_NAME.match(lines[place].text)]
    rating = next((place for place in near if _is_rating(lines[place])), None)
    between = [place for place in free if rating is None or place > rating]
    if rated := [place for place in free[:3] if RATED_NAME.match(lines[place].text) and (is_later or place in between)]:
        return rated[0]
    if rating is not None and (is_later or not between):
        above = next((place for place in near if place < rating and not _is_rating(lines[place])), None)
        if above is not None and is_name(lines[above]):
            return above
    if not between:
        return free[0] if free and RATED_NAME.match(lines[free[0]].text) else None
    if is_later and between[1:] and _RACE_LINE.fullmatch(lines[between[0]].text) and is_name(lines[between[1]]):
        return between[1]
    if is_name(lines[between[0]]):
        return between[0]
    # Over a line or two of description, only what stands apart like a title is taken for the name.
    titles = (place for place in between if lines[place].after_gap or not place)
    return next((place for place in titles if _TITLE.fullmatch(lines[place].text)), None)


def is_wrapped(lines: Sequence[Line], name: int) -> bool:
    """Whether the line above a name starts it, as in "Will of the" over "Drowned King"."""
    return name > 0 and bool(_FIRST_HALF.fullmatch(lines[name - 1].text))


def _is_rating(line: Line) -> bool:
    return line.meaning == "challenge" or line.label == "XP"
