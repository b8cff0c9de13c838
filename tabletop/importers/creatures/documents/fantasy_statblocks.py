"""The YAML of Obsidian's Fantasy Statblocks: in `statblock` fences, in a note's properties, or bare."""

import re
from collections.abc import Iterator
from typing import Any

from tabletop.importers import Unreadable
from tabletop.importers.creatures.documents import entries
from tabletop.importers.creatures.documents.texts import Entry
from tabletop.importers.creatures.stated import Record
from tabletop.importers.creatures.values import quoted
from tabletop.importers.decoding import DEEPEST_JSON

MOST_CHARACTERS = 5_000_000

_FENCE = re.compile(r"^([> ]{0,9})(?:```|~~~)+ ?statblock *\n((?:(?![> ]*(?:```|~~~)).*\n?)*+)[> `~]*", re.MULTILINE)
_PROPERTIES = re.compile(r"\A---\n((?:(?!---).*\n)*+)---")
_SCORES = re.compile(r"^\"?stats\"?:\s*(?:\[|-\s)", re.MULTILINE)
_KEY = re.compile(r"^\"?(?:name|hp|ac)\"?:", re.MULTILINE)
_SHOWS = re.compile(r"(?:creature|monster):.*\s*")
"""A fence that only displays the creature in the note's properties."""
_LINK = re.compile(r"<STATBLOCK-\w+-LINK>(?:[^|<]*\|)?([^<]*)<STATBLOCK-\w+-LINK>")
_SETTINGS = re.compile(r"statblock|layout|columns?\w*|forceColumns|dice|render|bestiary|player|obsidian\w+|cssclass\w*")
_KEYS = {"modifier": "initiative", "passive": "passive perception", "ac_class": "armor", "tags": "group"}


def is_in(text: str) -> bool:
    text = _spaced(text)
    return bool(_FENCE.search(text) or (_SCORES.search(text) and _KEY.search(text)))


def records(text: str, notes: list[str]) -> Iterator[Record]:
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(f"This YAML is more than {MOST_CHARACTERS:,} characters long. Split it.")
    unknown: dict[str, None] = {}
    for number, yaml in _blocks(_spaced(text), notes):
        try:
            for entry in _loaded(_LINK.sub(r"\1", yaml), number):
                record = Record(f"line {number}")
                entries.fill(
                    record, {_KEYS.get(key, key): entry[key] for key in entry if not _SETTINGS.fullmatch(key)}, unknown
                )
                yield record
        except Unreadable as error:
            yield Record(f"the stat block at line {number}", fault=str(error))
    entries.name_unknown(unknown, notes)


def _spaced(text: str) -> str:
    """Editors indent with tabs and web pages with no-break spaces, and YAML allows neither."""
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\t", "  ")


def _blocks(text: str, notes: list[str]) -> Iterator[tuple[int, str]]:
    """Each piece of YAML, with the number of its first line."""
    properties = _PROPERTIES.match(text)
    number, place, outside = 1, 0, []
    if properties and _SCORES.search(properties[1]):
        yield 1, properties[0]
        number, place = 1 + properties[0].count("\n"), properties.end()
    elif not _FENCE.search(text):
        yield 1, re.sub(r"(?m)^```.*", "", text)
        return
    has_own = place > 0
    for fence in _FENCE.finditer(text, place):
        outside.append(text[place : fence.start()])
        number += text.count("\n", place, fence.start(2))
        if not (has_own and _SHOWS.fullmatch(fence[2])):
            yield number, re.sub(rf"(?m)^{re.escape(fence[1])}", "", fence[2]) if fence[1] else fence[2]
        number, place = number + fence[2].count("\n"), fence.end()
    if rest := " ".join([*outside, text[place:]]).strip():
        notes.append(f"The text outside the stat blocks was passed over: {quoted(rest)}.")


def _loaded(text: str, first_line: int) -> list[Entry]:
    import yaml

    # The base loader leaves every value as text, so "1/2", "+3" and a creature called No stay as they were typed.
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST_JSON or isinstance(event, yaml.AliasEvent):
                raise Unreadable(
                    f"Its YAML is nested more than {DEEPEST_JSON} levels deep, or has a value that starts with a star. "
                    "Put quotation marks round that value."
                )
        found: list[Any] = [each for each in yaml.load_all(text, yaml.CBaseLoader) if each]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {first_line + mark.line}" if mark else ""
        raise Unreadable(
            f"Its YAML is broken{where}. Check its indents, and put quotation marks round a value with a colon."
        ) from error
    if not found or not all(isinstance(each, dict) for each in found):
        raise Unreadable("It is not a list of labels and values, such as “name: Ogre”.")
    return found
