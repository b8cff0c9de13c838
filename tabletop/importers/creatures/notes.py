"""What a creature keeps in the file's own words, because no number on a sheet holds it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rules.sheet import MODES
from tabletop import limits
from tabletop.importers.creatures import values
from tabletop.importers.creatures.attacks import DAMAGE_TYPES
from tabletop.importers.creatures.stated import Passage, StatedCreature

IMMUNE = "Immunity to grappling is left to you"

_FRAMING = (
    f"{values.SIZES}|{values.ABILITY_NAMES}|{DAMAGE_TYPES}|{'|'.join(MODES)}|ft|feet|square|squares|flat|footed|"
    "mod|save|stat|score|melee|ranged|weapon|attack|roll|hit|reach|range|one|target|creature|damage|hp|to|or|and"
)
_PLAIN_WORDS = frozenset(_FRAMING.lower().split("|"))
_NO_GRAPPLE = re.compile(
    r"immun[^.]{0,300}\bgrappl|(?:can[' ’]?t|can ?not) be (?:[\w-]+,? ){0,6}grappled", re.IGNORECASE
)


def says_more(text: str) -> bool:
    """Whether a value or an attack holds anything but numbers, dice and the words that frame them."""
    words = re.findall(r"[^\W\d]+|\?|\d ?[+-](?! ?\d)", re.sub(r"\d ?d\d+\b", "0", text.lower()))
    return not _PLAIN_WORDS.issuperset(words)


def keep(creature: StatedCreature, found: Iterable[Passage]) -> None:
    """Give the creature each passage that says anything, the minor ones last, as far as the limit on its notes."""
    room = limits.NOTES_CHARACTERS
    for each in sorted(dict.fromkeys(found), key=lambda note: note.minor):
        note = replace(
            each, name=values.printable(each.name[:200]), text=values.printable(each.text.strip()[: 2 * room + 2])
        )
        if values.is_dash(values.plain(note.text[:20])) or not str(note):
            continue
        if _NO_GRAPPLE.search(str(note)):
            creature.assumed.append(f"{IMMUNE}: see {note.title} in its notes.")
        room -= len(str(note)) + 1
        if room < 0:
            creature.unread.append(
                f"Its notes stop at {limits.NOTES_CHARACTERS:,} characters, in {values.quoted(note.name or note.text)}."
            )
            if text := note.text[:room]:
                creature.notes.append(replace(note, text=text))
            return
        creature.notes.append(note)
