"""From bytes to text and JSON, within bounds that keep any file from exhausting the server."""

import codecs
import json
import re
from typing import Any

from tabletop import limits
from tabletop.importers import Unreadable

DEEPEST_JSON = 40
MOST_JSON_VALUES = 3_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 200_000
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
# What another code page looks like when read as Windows-1252: runs of accents, or capitals and symbols inside words.
_NOT_WESTERN = re.compile(r"[À-ÿ]{4}|[a-z][À-ÞŽŠŒ]|[A-Za-z][\u201a„ƒ†‡\u02c6‰¡-¬¯-³¹-¿][a-z]|[ÐÑ][\d,]|\ufffd")
_BLANK = re.compile(r"[\s\ufeff]*")


def refuse_oversize(size: int) -> None:
    if size > limits.UPLOAD_BYTES:
        raise Unreadable(f"This file is larger than the limit of {limits.UPLOAD_BYTES // 2**20} MB.")


def decode_text(data: bytes) -> tuple[str, str | None]:
    """The text of a file, and the name of its encoding if that was a guess."""
    text, guess = _decode(data)
    if "\0" in text:
        raise Unreadable("This is not a kind of file that Clinch reads: it holds something other than text.")
    return text.lstrip("\ufeff"), guess


def load_json(text: str) -> Any:
    """One JSON value. Several in a row, as in a JSON Lines file, come back as a list."""
    if sum(map(text.count, ",[{")) > MOST_JSON_VALUES:
        raise Unreadable(f"This JSON holds more than {MOST_JSON_VALUES:,} values. Split it into smaller files.")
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


def _decode(data: bytes) -> tuple[str, str | None]:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding), None
        except UnicodeDecodeError as error:
            raise Unreadable("This file's text is damaged or cut off. Save it again.") from error
    try:
        return data.decode(), None
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start:200:2].count(0) > 0.4 * len(data[:200]) > 0:
            return encoding
    return None


def _decode_legacy(data: bytes) -> tuple[str, str]:
    sample = data[:_SAMPLE].decode(errors="replace")
    strays = sample.count("\ufffd")
    if len(sample) - len(sample.encode("ascii", "ignore")) >= 2 * strays:
        return data.decode(errors="surrogateescape").translate(_STRAY_BYTES), "UTF-8 mixed with Windows-1252"
    # Detectors often guess wrong on a sheet that is ASCII but for a few dashes, so they are the last resort.
    western = data.decode("cp1252", "replace")
    if _NOT_WESTERN.search(western, 0, _SAMPLE):
        from charset_normalizer import from_bytes

        usual = ["cp1252", "cp1250", "cp1251", "cp1253", "mac_roman", "cp850", "cp932", "gb18030", "cp949"]
        if best := from_bytes(data[:_SAMPLE], cp_isolation=usual).best():
            return data.decode(best.encoding, "replace"), best.encoding
    return western, "Windows-1252"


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
