"""From bytes to text and JSON, within bounds that keep any file from exhausting the server."""

import json
import re
import sys
from typing import Any

from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.encoding_names import codec_named, label

DEEPEST_JSON = 40
MOST_JSON_VALUES = 3_000_000

# Latin-1 reads any bytes, so Beautiful Soup never goes on to ask whichever detector happens to be installed.
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
_VALUE_BYTES = 170  # of memory, for the costliest kind of JSON value
_BLANK = re.compile(r"[\s\ufeff]*")


def refuse_oversize(size: int) -> None:
    if size > limits.UPLOAD_BYTES:
        raise Unreadable(f"This file is larger than the limit of {limits.UPLOAD_BYTES // 2**20} MB.")


def decode_text(data: bytes, encoding: str = "") -> tuple[str, list[str]]:
    """The text of a file, with a note of its encoding if that is not UTF-8, or is not the one that the GM named."""
    from bs4.dammit import UnicodeDammit

    named = [codec_named(encoding)] if encoding else []
    decoded = UnicodeDammit(data, user_encodings=named + _ENCODINGS)
    return decoded.unicode_markup or "", _notes(codec_named(decoded.original_encoding or "utf-8"), *named)


def refuse_binary(text: str) -> None:
    if "\0" in text:
        raise Unreadable(
            "This file holds something other than text, or is UTF-16 or UTF-32 that is unmarked or cut off. "
            "If it is text, name its encoding or save it again as UTF-8."
        )


def load_json(text: str, *, advice: str = "Split it into smaller files.") -> Any:
    """One JSON value. Several in a row, as in a JSON Lines file, come back as a list."""
    # The file, its text and its strings are all in memory. One emoji makes each character of a string take four bytes.
    room = limits.DECODING_BYTES - 5 * len(text) - sys.getsizeof(text)
    if sum(map(text.count, ",[{")) > (most := min(room // _VALUE_BYTES, MOST_JSON_VALUES)):
        raise Unreadable(f"This JSON holds more than {most:,} values, the limit for a file of its size. {advice}")
    too_deep = Unreadable(f"This JSON is nested more than {DEEPEST_JSON} levels deep.")
    try:
        values = _values(text)
    except json.JSONDecodeError as error:
        raise Unreadable(
            f"This JSON is damaged or cut off at line {error.lineno}, column {error.colno}. Export it again."
        ) from error
    except RecursionError as error:
        raise too_deep from error
    except Unreadable:
        raise
    except ValueError as error:
        raise Unreadable("This JSON holds a number with too many digits.") from error
    if _too_deep(values):
        raise too_deep
    return values[0] if len(values) == 1 else values


def _notes(used: str, named: str = "") -> list[str]:
    if not used.startswith(named):  # A name such as utf-16 covers both byte orders.
        return [f"The file is not in {label(named)}, and was read as {label(used)}."]
    if used == "utf-8":
        return []
    advice = "" if named else " If any letters look wrong, read it again and name its encoding."
    return [f"The file was read as {label(used)}.{advice}"]


def _values(text: str) -> list[Any]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    values: list[Any] = []
    place = _after_blanks(text, 0)
    while not values or place < len(text):
        if values and text[place] not in "{[":
            raise json.JSONDecodeError("Extra data", text, place)
        value, end = decoder.raw_decode(text, place)
        values.append(value)
        place = _after_blanks(text, end)
    return values


def _after_blanks(text: str, place: int) -> int:
    blanks = _BLANK.match(text, place)
    return blanks.end() if blanks else place


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                raise Unreadable(f"This JSON gives {key!r:.40} twice in one place, with different values.")
    return found


def _too_deep(level: list[Any]) -> bool:
    for _ in range(DEEPEST_JSON):
        inner = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
    return bool(level)
