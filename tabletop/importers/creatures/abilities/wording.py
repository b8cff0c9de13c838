"""Phrases that several abilities share: counts, sizes and amounts of damage. Every repeat is bounded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.board.size import Size
from tabletop.importers.creatures.attacks import DAMAGE_TYPES, DICE, NUMBERS
from tabletop.importers.creatures.values import ABILITY_NAMES, SIZES

COUNT = rf"(?:{'|'.join(NUMBERS)}|\d{{1,2}})"
FEET = r"[ -]?(?:ft\b\.?|feet\b|foot\b|')"
KINDS = (
    f"{DAMAGE_TYPES}|electricity|electrical|electric|sonic|crushing|energy|negative|positive|holy|unholy|divine|heat|"
    "hellfire|magical|desiccation|bludgeon"
)
ROLLED = rf"(?:(?:\d{{1,4}} ?)?\( ?({DICE}) ?\)|({DICE}|\d{{1,3}})(?![\w/-]))"
"""One of its two groups is the dice of "7 (2d6)", "2d6" or "7"."""
OF_DAMAGE = rf"(?: points? of)?(?: (?:(?:or|and) )?(?:{KINDS})\b){{0,3}}(?: damage\b)?"

_SENTENCE_END = re.compile(
    r"(?<!\bft)(?<!\bvs)[.!?] ?(?=[A-Z(])|(?<=\bft)\. (?=[A-Z][a-z])(?!Reflex|Fort|Will|Cone|Line)"
)
_AMOUNT = re.compile(rf"(?<![\w/+-]){ROLLED}({OF_DAMAGE})", re.IGNORECASE)
_NOT_HIT_POINTS = re.compile(
    rf"(?: temporary| permanent)? (?:{ABILITY_NAMES}|nonlethal|bleed|drain|rounds?|minutes?|hours?|days?|levels?|"
    r"ft|feet|hp|hit points|or more)\b",
    re.IGNORECASE,
)
_MORE = re.compile(r",? (?:plus|and|\+) (?:an (?:additional|extra) )?|, ", re.IGNORECASE)
_SIZE = rf"({SIZES})(?:[- ]sized?)?"
_UP_TO = re.compile(
    rf"\b{_SIZE}(?: \w{{1,12}})? or (?:smaller|less)|"
    rf"\b(?:up to|no (?:larger|bigger) than) (?:an? |size |one )?{_SIZE}\b|"
    rf"\b(?:Tiny|Small) or (Small|Medium)\b|\b(Medium) or Small\b",
    re.IGNORECASE,
)
_BELOW = re.compile(rf"\bsmaller than {_SIZE}\b", re.IGNORECASE)
_STEPS = re.compile(rf"\b({COUNT})(?: or more)? sizes?(?: categor(?:y|ies))? (smaller|larger)", re.IGNORECASE)
_OWN_SIZE = re.compile(r"\b(?:its|their|his|her|own|same) size(?: as \w{1,12})? or (?:smaller|less)|up to its own size")
_SMALLER = re.compile(
    r"\bsmaller (?:size |creature |opponent |foe )?than (?:it|the)|\ba smaller (?:size|creature|opp|foe)"
)
_ANY_SIZE = re.compile(r"(?<!almost )\bany size\b|regardless of (?:its |their )?size")


@dataclass(frozen=True)
class Amount:
    dice: str
    start: int
    end: int


def number(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBERS[word.lower()]


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each]


def tight(dice: str) -> str:
    return dice.replace(" ", "").lower()


def largest(text: str, own: Size | None) -> Size | None:
    """The limit in "Large or smaller", "of any size" or "at least one size smaller than itself"."""
    if found := _UP_TO.search(text):
        return Size[next(filter(None, found.groups())).upper()]
    if found := _BELOW.search(text):
        return _shifted(Size[found[1].upper()], -1)
    if _ANY_SIZE.search(text):
        return max(Size)
    if own is None:
        return None
    if found := _STEPS.search(text):
        return _shifted(own, number(found[1]) * (-1 if found[2].lower() == "smaller" else 1))
    return own if _OWN_SIZE.search(text) else _shifted(own, -1) if _SMALLER.search(text) else None


def _shifted(size: Size, steps: int) -> Size:
    return Size(min(max(Size), max(min(Size), size + steps)))


def damage_in(text: str, *, bare: bool = False) -> Amount | None:
    """The first damage to hit points, with what is added to it: "2d8 points of crushing damage plus 8 acid".

    `bare` takes dice with no word of damage beside them, as a list of special attacks prints them.
    """
    total: Amount | None = None
    for count, amount in enumerate(_amounts(text, bare)):
        if total and (count > 3 or not _MORE.fullmatch(text, total.end, amount.start)):
            break
        total = Amount(_added(total.dice, amount.dice), total.start, amount.end) if total else amount
    return total


def _added(dice: str, more: str) -> str:
    """2d8+8 and 8 make 2d8+16."""
    bonus = re.search(r"[+-]\d{1,5}$", dice)
    return f"{dice[: bonus.start()]}{int(bonus[0]) + int(more):+}" if bonus and more.isdecimal() else f"{dice}+{more}"


def _amounts(text: str, bare: bool) -> Iterator[Amount]:
    for found in _AMOUNT.finditer(text):
        dice, words = tight(found[1] or found[2]), found[3].removeprefix(" points of").removeprefix(" point of")
        before = text[max(0, found.start() - 8) : found.start()].lower()
        is_damage = words or ("d" in dice and (bare or before.endswith(("damage ", "damage: "))))
        if is_damage and not _NOT_HIT_POINTS.match(text, found.end()) and not before.endswith(("dc ", "ac ")):
            yield Amount(dice, found.start(), found.end())
