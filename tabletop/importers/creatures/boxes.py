"""Values under the labels of one game's own sheet, such as Stormchaser's "Armour 2" and "Unarmed expert".

No stat block prints these, and other games have no place for them. So each stays a note, and its text is handed to the
conversion, which knows the game.
"""

import re
from dataclasses import replace

from tabletop.importers.creatures import values
from tabletop.importers.creatures.stated import ABILITIES, Passage, Record

RANKS = ("untrained", "trained", "expert", "master")
RANK = "|".join(RANKS)
ARMOUR = "armour"
SKILLS = ("unarmed", "athletics", "stealth", "perception", "medicine")
DEFENCES = tuple(f"{key} defence" for key in ("str", "dex", "con", "wis"))
TICKS = (
    *("improved grapple", "improved trip", "improved bull rush", "improved unarmed strike"),
    *("monk", "steady", "nimble"),
)
_NUMBERS = (ARMOUR, "armor check", "grapple skill", "acrobatics skill", "heal skill", "climb skill")
_LABELS = frozenset((*SKILLS, *DEFENCES, *TICKS, *_NUMBERS, "hide", "spot", "concentration", "unarmed damage"))
_SPELLINGS = {"armor": ARMOUR, "armour check": "armor check", "armor check penalty": "armor check"} | {
    f"{name} {word}": f"{key} defence"
    for key in ABILITIES
    for name in (key, ABILITIES[key].lower())
    for word in ("defence", "defense")
}
_ITEM = re.compile(
    rf"([a-z ]{{3,25}}?)(:? |:)\(?({RANK}|yes|no|[+-]?\d{{1,3}}(?:d\d{{0,3}})?)\)?( \([^()]*\))?", re.IGNORECASE
)
_RANK_FIRST = re.compile(rf"({RANK}) (?:in )?([a-z ]{{3,25}})", re.IGNORECASE)
_BETWEEN = re.compile(r" ?[,;/|·•] ?")
_LONGEST_LINE = 400
_SHARED = re.compile(r"(?:Stamina|Speed|Size)\b|(?:Str|Dex|Con|Int|Wis|Cha):? \d+$", re.IGNORECASE)
"""Labels that every game reads, and that a line of boxes may hold too."""


def box_of(label: str) -> str | None:
    words = " ".join(label[:40].lower().replace("_", " ").split())
    words = _SPELLINGS.get(words, words)
    return words if words in _LABELS else None


def item_in(text: str) -> tuple[str, str] | None:
    """The label and the value of "Armour 2" or "Unarmed: expert"."""
    if first := _RANK_FIRST.fullmatch(text):
        return (first[2], first[1]) if box_of(first[2]) in (*SKILLS, *DEFENCES) else None
    found = _ITEM.fullmatch(text)
    if not found or not (box := box_of(found[1])):
        return None
    value = found[3].lower()
    if box in TICKS:
        fits = value in ("yes", "no")
    elif box in SKILLS:  # "Stealth +4" is a bonus, perhaps in a wrapped list of skills.
        fits = value in RANKS or (box in ("unarmed", "medicine") and value[0].isdigit())
    else:
        fits = box not in ("hide", "spot", "concentration") or ":" in found[2]
    return (found[1], found[3] + (found[4] or "")) if fits else None


def parted(line: str) -> list[str]:
    """The items of "Stamina 30; Armour 2; Unarmed expert", or none if the line is anything else."""
    items = _BETWEEN.split(line.removesuffix(".")) if len(line) <= _LONGEST_LINE else []
    own = [each for each in items if item_in(each)]
    return items if own and all(each in own or _SHARED.match(each) for each in items) else []


def taken_from(record: Record) -> tuple[Record, dict[str, str]]:
    """The record with its ranks moved among its notes, and the text of each box."""
    fields, notes = dict(record.fields), list(record.notes)
    for meaning in ("skills", "saves"):
        parts = [values.plain(each) for each in re.split(r"[,;\n]", fields.get(meaning, "")[: values.LONGEST_VALUE])]
        items = {each: item for each in parts if (item := item_in(each.removesuffix("."))) and _is_rank(item[1])}
        if items:
            notes += (Passage(*item) for item in items.values())
            fields[meaning] = ", ".join(each for each in parts if each not in items)
    has_ranks = any(box_of(each.name) in ("unarmed", *DEFENCES) for each in notes)
    for skill in SKILLS:
        text = values.plain(fields.get(f"skill:{skill}", "")[:100])
        # Beside Stormchaser's other ranks a bare 3 is one too. Elsewhere it is a bonus.
        if _is_rank(text) or (has_ranks and re.fullmatch("[1-4]d?", text)):
            notes.append(Passage(skill.title(), fields.pop(f"skill:{skill}")))
    found: dict[str, str] = {}
    for place, note in enumerate(notes):
        box = box_of(note.name)
        text = values.plain(note.text[:100]) if box and not note.section else ""
        # "Armor: chain mail" and "Armor: 15 with a spell" only say what makes an AC.
        if not box or not text or values.is_dash(text) or (box == ARMOUR and not values.unbracketed(text).isdigit()):
            continue
        notes[place] = replace(note, minor=False)
        # In the d20 games' spelling it may well be an AC.
        if note.name.lower() != "armor" or has_ranks:
            found.setdefault(box, text)
    return replace(record, fields=fields, notes=notes), found


def _is_rank(text: str) -> bool:
    return text.lower().partition(" ")[0] in RANKS
