"""JSON and YAML. Each tool's module rewrites that tool's creature with plain keys, and `entries` reads those.

A module changes only the keys that it knows, so any other is still there to be kept as a note and named.
"""

from collections.abc import Iterator
from typing import Any

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.creatures.documents import entries, fivetools, foundry, improved_initiative, open5e, tetra_cube
from tabletop.importers.creatures.documents.texts import Entry, is_bookkeeping, refuse_huge
from tabletop.importers.creatures.labels import meaning_of
from tabletop.importers.creatures.stated import FIFTH, Record
from tabletop.importers.creatures.values import some

TOOLS = "5e-bits, Open5e, 5etools, Foundry (dnd5e), Tetra-cube, Improved Initiative and Fantasy Statblocks"

_TOOLS = (foundry, tetra_cube, improved_initiative, fivetools, open5e)
_LISTS = ("results", "creatures", "monsters", "monster", "npcs", "characters", "actors")
_ENVELOPES = (*_LISTS, "data", "items")
_OTHER_TOOLS = {
    "baseHitPoints": "a D&D Beyond character",
    "attribs": "a Roll20 character",
    "build": "a Pathbuilder character",
    "walls": "a scene",
}


def records(document: Any, notes: list[str], dump: open5e.Dump) -> Iterator[Record]:
    """Raises Unreadable if nothing in the document is a creature."""
    if isinstance(document, dict) and "resolution" in document:
        raise Unreadable("This is a map, not a creature. Import it as a map.")
    unknown: dict[str, None] = {}
    strangers: list[Record] = []
    known = False
    for number, entry in enumerate(_entries(document, notes), start=1):
        where = f"entry {number}"
        if isinstance(entry, dict) and dump.takes(entry):
            known = True
        elif found := _record(where, entry, unknown):
            known = True
            dump.expect(entry, found)
            yield from strangers
            strangers.clear()
            yield found
        elif len(strangers) <= limits.IMPORT_CREATURES:
            strangers.append(Record(where, fault=_stranger(entry)))
    if strangers and not known:
        cause = (strangers[0].fault or "").replace("It is", "This JSON is" if number == 1 else "Its first entry is", 1)
        raise Unreadable(f"No creatures were found. {cause} Clinch reads files from {TOOLS}.")
    yield from strangers
    entries.name_unknown(unknown, notes)


def _record(where: str, entry: Any, unknown: dict[str, None]) -> Record | None:
    if not isinstance(entry, dict):
        return None
    tool = next((each for each in _TOOLS if each.wrote(entry)), None)
    if not tool and not entries.is_creature(entry):
        return None
    record = Record(where, edition=FIFTH if tool else None)
    try:
        refuse_huge(entry)
        entries.fill(record, tool.plain(entry, record) if tool else entry, unknown)
    except Unreadable as error:
        record.fields["name"], record.fault = str(entry.get("name", "")), str(error)
    return record


def _stranger(entry: Any) -> str:
    if not isinstance(entry, dict) or not entry:
        return "It is not an object with a name and statistics."
    kind = foundry.other_kind(entry) or next((kind for key, kind in _OTHER_TOOLS.items() if key in entry), None)
    return f"It is {kind}." if kind else f"It is of an unknown shape, with the keys {some(entry, 8)}."


def _entries(document: Any, notes: list[str]) -> Iterator[Any]:
    for each in document if isinstance(document, list) else [document]:
        if isinstance(each, list):
            yield from _entries(each, notes)
        elif not isinstance(each, dict) or _is_entry(each) or foundry.other_kind(each):
            yield each
        elif saved := improved_initiative.saved_in(each):
            yield from saved
        elif inner := next((key for key in _ENVELOPES if isinstance(each.get(key), list | dict)), None):
            lists = dict.fromkeys([inner, *(key for key in _LISTS if isinstance(each.get(key), list))])
            if beside := [key for key, value in each.items() if value and key not in lists and not is_bookkeeping(key)]:
                notes.append(f"These parts of the file were passed over: {some(beside)}.")
            yield from _entries([each[key] for key in lists], notes)
        elif (named := _by_name(each)) and any(map(entries.is_creature, named)):
            yield from named
        else:
            yield each


def _is_entry(each: Entry) -> bool:
    return any(tool.wrote(each) for tool in _TOOLS) or entries.is_creature(each)


def _by_name(each: Entry) -> list[Entry]:
    """The creatures of {"Ogre": {...}, "Troll": {...}}."""
    if all(isinstance(value, dict) and meaning_of(name) in (None, "name") for name, value in each.items()):
        return [{"name": name} | value for name, value in each.items()]
    return []
