"""Any value of a document as text or a number, whatever type it turns out to have."""

import re
from collections.abc import Iterable
from typing import Any

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.creatures.markup import unmarked

MOST_VALUES = 100_000

Entry = dict[str, Any]

_BOOKKEEPING = re.compile(
    r"_.*|id|index|key|slug|url|route|pk|model|version|count|next|previous|page(?:_no)?|document(?:__.*)?|"
    r"(?:created|updated)_at|im(?:g|age).*|illustration|token(?:url)?|\$schema",
    re.IGNORECASE,
)
_NEEDS_NO_KEY = (
    *("name", "type", "from", "notes", "note", "desc", "condition", "formula", "entries", "entry", "items"),
    *("ability_types", "ability_type"),
)


def is_bookkeeping(key: str) -> bool:
    """Whether a key is about the file or the program, and says nothing of the creature."""
    return bool(_BOOKKEEPING.fullmatch(key))


def is_empty(value: Any) -> bool:
    return value is None or value is False or value in ("", [], {})


def spaced(key: str) -> str:
    """The words of a key such as legendary_actions or LegendaryActions."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_+", " ", key).lower().strip()


def flattened(value: Any) -> str:
    """All that a value says, on one line."""
    if isinstance(value, list):
        texts = list(filter(None, map(flattened, value)))
        return (" " if any(text.endswith((".", ":")) for text in texts) else ", ").join(texts)
    if isinstance(value, dict):
        pairs = {key: flattened(each) for key, each in value.items() if not is_empty(each) and not is_bookkeeping(key)}
        if "name" in pairs and not pairs.keys().isdisjoint(("entry", "entries")):
            return f"{pairs.pop('name').rstrip('.:')}. {' '.join(pairs.values())}"
        return ", ".join(
            text if key.lower() in _NEEDS_NO_KEY else spaced(key) if value[key] is True else f"{spaced(key)} {text}"
            for key, text in pairs.items()
            if text
        )
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value).replace("&ndash;", "-").replace("&times;", "x")


def prose(value: Any) -> str:
    """Without its markup. Text far longer than a creature's notes can be is cut, and ends in a mark that shows it."""
    text, most = flattened(value), 4 * limits.NOTES_CHARACTERS
    return unmarked(text[:most]) + (" […]" if len(text) > most else "")


def refuse_huge(entry: Entry) -> None:
    count, level = 0, [entry]
    while level:
        level = [item for each in level for item in _inside(each)]
        if (count := count + len(level)) > MOST_VALUES:
            raise Unreadable(f"It holds more than {MOST_VALUES:,} values.")


def _inside(value: Any) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def at(value: Any, *path: str) -> Any:
    """What lies down a path of keys, or None."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def mapping(value: Any) -> Entry:
    return dict(value) if isinstance(value, dict) else {}


def objects(value: Any) -> list[Entry]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def number(value: Any) -> float | None:
    """A number, whether or not it was saved as text."""
    if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,6}(?:\.\d{1,6})?", text := value.replace(" ", "")):
        return float(text)
    return value if type(value) in (int, float) and abs(value) < 1e6 else None


def integer(value: Any, otherwise: int = 0) -> int:
    found = number(value)
    return otherwise if found is None else int(found)
