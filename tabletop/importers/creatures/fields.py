"""A record's values, ready to be read one at a time."""

import re
from collections.abc import Callable
from typing import TypeVar

from tabletop.importers import Unreadable
from tabletop.importers.creatures import values
from tabletop.importers.creatures.stated import ABILITIES, Passage, Record
from tabletop.importers.creatures.values import LONGEST_VALUE, quoted

_Value = TypeVar("_Value")
_TITLES = ABILITIES | {
    "ac": "AC",
    "cmb": "CMB",
    "touch_ac": "Touch AC",
    "flat_ac": "Flat-footed AC",
    "hp": "Hit points",
    "bab": "Base attack",
    "bab_grapple": "Base attack/grapple",
    "space_reach": "Space/reach",
}
_LISTS = ("skills", "saves", "speed", "attack", "full_attack", "melee", "ranged")
_ITEM_BREAK = re.compile(
    r"(?:(?<=[\d.)'])|(?<=melee)|(?<=touch)|(?<=ranged)) ?\n(?! ?(?:[(,;]|(?:or|and|plus|melee|ranged|ft|feet)\b))"
)
"""A line break between two items of a list in one cell."""


def title(meaning: str) -> str:
    return _TITLES.get(meaning, meaning.rpartition(":")[2].replace("_", " ").capitalize())


class Fields:
    def __init__(self, record: Record, unread: list[str]) -> None:
        self.written = {meaning: text.strip() for meaning, text in record.fields.items()}
        self.texts = {meaning: _plain(meaning, text[:LONGEST_VALUE]) for meaning, text in self.written.items()}
        self.actions = record.actions
        self.kept: list[Passage] = []
        self._unread = unread
        for meaning, text in self.written.items():
            if len(text) > LONGEST_VALUE:
                unread.append(f"{title(meaning)} was read only as far as {LONGEST_VALUE:,} characters.")

    def text(self, meaning: str) -> str:
        text = self.texts.get(meaning, "")
        return "" if values.is_dash(text) else text

    def vital(self, meaning: str, reader: Callable[[str], _Value]) -> _Value | None:
        """Raises Unreadable."""
        text = self.text(meaning)
        try:
            return reader(text) if text else None
        except Unreadable as error:
            raise Unreadable(f"{title(meaning)} {quoted(text)} {str(error).rstrip('.')}.") from error

    def optional(self, meaning: str, reader: Callable[[str], _Value]) -> _Value | None:
        try:
            return self.vital(meaning, reader)
        except Unreadable as error:
            self._unread.append(str(error))
            self.keep(meaning)
            return None

    def starting(self, prefix: str) -> dict[str, int]:
        """The bonuses that have columns of their own."""
        found = {key: self.optional(key, values.whole) for key in self.texts if key.startswith(prefix)}
        return {key.removeprefix(prefix): bonus for key, bonus in found.items() if bonus is not None}

    def keep(self, meaning: str, *, minor: bool = True) -> None:
        """Make a note of the whole value, since its numbers are not all that it says."""
        if self.text(meaning) and all(each.name != title(meaning) for each in self.kept):
            self.kept.append(Passage(title(meaning), self.written[meaning][:LONGEST_VALUE], minor=minor))


def _plain(meaning: str, text: str) -> str:
    if "\n" in text and meaning in _LISTS:
        text = _ITEM_BREAK.sub(", ", "\n".join(filter(None, map(values.plain, text.split("\n")))))
    return values.plain(text)
