"""JSON from 5e-bits, Open5e (versions 1 and 2, and its database dumps) and Pathfinder's PSRD data.

Keys are matched by meaning like a spreadsheet's headers, so a GM's own list of objects reads too.
"""

from collections.abc import Iterator
from typing import Any

from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures.labels import UNUSED, meaning_of, rank_of
from tabletop.importers.creatures.stated import Record
from tabletop.importers.decoding import load_json

MOST_ENTRIES = 200

_ENVELOPES = ("results", "creatures", "monsters", "monster", "data", "items")
_PACKED = ("speed", "skills", "actions")
"""Dumps of Open5e's first version hold these as JSON inside a string."""


def records(document: Any) -> Iterator[Record]:
    if isinstance(document, dict) and "resolution" in document:
        raise Unreadable("This is a map, not a creature. Import it as a map.")
    for number, entry in enumerate(_entries(document), start=1):
        where = f"entry {number}"
        if not isinstance(entry, dict):
            yield Record(where, fault="It is not an object with a name and statistics.")
        else:
            yield _record(where, entry["fields"] if isinstance(entry.get("fields"), dict) else entry)


def _entries(document: Any) -> Iterator[Any]:
    for each in document if isinstance(document, list) else [document]:
        if isinstance(each, list):
            yield from _entries(each)
        elif not isinstance(each, dict) or any(meaning_of(key) == "size" or key == "fields" for key in each):
            yield each
        elif inner := next((key for key in _ENVELOPES if isinstance(each.get(key), list | dict)), None):
            yield from _entries(each[inner])
        elif each and all(isinstance(value, dict) for value in each.values()):
            yield from ({"name": name} | value for name, value in each.items())
        else:
            yield each


def _record(where: str, entry: dict[str, Any]) -> Record:
    record = Record(where)
    entry = entry | {key: load_json(entry[f"{key}_json"]) for key in _PACKED if _is_packed(entry.get(f"{key}_json"))}
    for key in sorted((key for key in entry if meaning_of(key) not in (None, UNUSED)), key=rank_of):
        meaning, value = meaning_of(key) or "", entry[key]
        if meaning == "attack" and isinstance(value, list):
            _actions(record, value)
        elif text := _field(meaning, value):
            record.fields.setdefault(meaning, text)
    for key, value in entry.items():
        if key.startswith("skill_bonus_") and value is not None:
            record.fields["skill:" + key.removeprefix("skill_bonus_").replace("_", " ")] = _text(value)
    if "document__slug" in entry:  # Open5e's first version repeats Perception outside its list of skills.
        record.fields.pop("skill:perception", None)
    for each in _objects(entry.get("proficiencies")):
        kind, _, name = _text(each.get("proficiency", each.get("name"))).lower().partition(": ")
        if name:
            record.fields[f"{'skill' if kind == 'skill' else 'save'}:{name}"] = _text(each.get("value"))
    speed = entry.get("speed")
    unit = speed.get("unit") if isinstance(speed, dict) else entry.get("unit")
    if unit and _text(unit).lower() not in ("feet", "ft", "ft."):
        record.fault = "Its distances are not in feet."
    return record


def _is_packed(value: Any) -> bool:
    return isinstance(value, str) and value.startswith(("{", "["))


def _field(meaning: str, value: Any) -> str:
    if isinstance(value, dict):
        pairs = [(key.replace("_", " "), _text(each)) for key, each in value.items() if each is not None]
        if meaning == "speed":
            return ", ".join(f"{key} {text}" for key, text in pairs if key.lower() in MODES)
        if meaning == "abilities":
            return ", ".join(f"{key} {text}" for key, text in pairs)
        if meaning in ("skills", "saves"):
            return ", ".join(f"{key} {text if text.startswith(('+', '-')) else '+' + text}" for key, text in pairs)
    if isinstance(value, list) and meaning in ("skills", "saves", "speed"):
        return ", ".join(map(_text, value[:MOST_ENTRIES]))
    return _text(value)


def _text(value: Any) -> str:
    """A value as a cell would hold it. Of a list, such as a creature's armor classes, the first counts."""
    if isinstance(value, list):
        return _text(value[0]) if value else ""
    if isinstance(value, dict):
        key = next((key for key in ("value", "average", "ac", "name", "key") if key in value), None)
        if key:
            return _text(value[key])
        return "{…}" if value else ""
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value).replace("&ndash;", "-").replace("&times;", "x")


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value[:MOST_ENTRIES] if isinstance(each, dict)] if isinstance(value, list) else []


def _actions(record: Record, actions: list[Any]) -> None:
    # Open5e sorts actions by name. Its own table of their dice leaves out the bonuses, so the sentence is read instead.
    for action in sorted(_objects(actions), key=_order):
        name, text = _text(action.get("name")), _text(action.get("desc", action.get("description")))
        if text:
            record.actions.append((name, text))
        else:
            record.unread.append("One of its actions has no description to read.")
    if lines := [each for each in actions[:MOST_ENTRIES] if isinstance(each, str)]:
        record.fields["attack"] = "; ".join(lines)


def _order(action: dict[str, Any]) -> tuple[bool, int]:
    is_extra = _text(action.get("action_type")).upper().endswith(("_ACTION", "REACTION"))
    place = action.get("order_in_statblock")
    return is_extra, place if isinstance(place, int) else 0
