"""A creature's kind, from the type that its file states. The kinds are fifth edition's types."""

import re

KINDS = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey"),
    *("fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
_TYPES = {kind: kind for kind in KINDS} | {
    "animal": "beast",
    "vermin": "beast",
    "magical beast": "monstrosity",
    "monstrous humanoid": "monstrosity",
    "monstrosities": "monstrosity",
    "shapechanger": "monstrosity",
    "deathless": "undead",
}
_TYPE = re.compile(rf"\b({'|'.join(_TYPES)}|outsider)s?\b")
_OUTSIDERS = (
    ("fiend", "evil|demon|devil|daemon"),
    ("celestial", "good|angel|archon|azata"),
    ("elemental", "elemental|air|earth|fire|water"),
)


def kind_in(text: str, subtypes: str = "", alignment: str = "") -> str | None:
    """Of a line such as "Large giant, chaotic evil". The first type counts, since subtypes follow it."""
    text = text.lower()
    if not (found := _TYPE.search(text)):
        return None
    subtypes = f"{text[found.end() :]} {subtypes.lower()}"
    if found[1] == "outsider":
        return _outsider(subtypes) or _outsider(alignment.lower()) or "monstrosity"
    if found[1] == "humanoid" and re.search(r"\bgiant\b", subtypes):  # Pathfinder's giants.
        return "giant"
    return _TYPES[found[1]]


def _outsider(text: str) -> str | None:
    return next((kind for kind, words in _OUTSIDERS if re.search(rf"\b(?:{words})\b", text)), None)
