"""Improved Initiative: one creature, or an export of its library."""

import re

from rules.sheet import ability_modifier
from tabletop.importers.creatures.documents.texts import Entry, at, integer, mapping
from tabletop.importers.creatures.stated import Record
from tabletop.importers.decoding import load_json

_SAVED = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|PlayerCharacters|PersistentCharacters)\.[^.]+")
_SETTINGS = (
    "Path",
    "Player",
    "LastUpdateMs",
    "CurrentHP",
    "InitiativeSpecialRoll",
    "Link",
    "SearchHint",
    "FilterDimensions",
)


def saved_in(export: Entry) -> list[object]:
    """The creatures of a library, which older versions saved as JSON inside strings."""
    saved = [value for key, value in export.items() if _SAVED.fullmatch(key)]
    return [load_json(each) if isinstance(each, str) and each.startswith("{") else each for each in saved]


def wrote(entry: Entry) -> bool:
    return "InitiativeModifier" in entry or isinstance(entry.get("StatBlock"), dict)


def plain(entry: Entry, record: Record) -> Entry:
    entry = {key: value for key, value in (entry | mapping(entry.get("StatBlock"))).items() if key not in _SETTINGS}
    entry.pop("StatBlock", None)
    if extra := integer(entry.pop("InitiativeModifier", None)):  # The program adds Dexterity to it.
        entry["initiative"] = extra + ability_modifier(integer(at(entry, "Abilities", "Dex"), 10))
    return entry
