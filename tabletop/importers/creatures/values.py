"""Single values as people write them. Each reader gives the one possible meaning, or raises Unreadable."""

import re
import unicodedata
from collections.abc import Callable, Collection
from itertools import islice

from rules.board.size import Size
from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures.markup import without_stars
from tabletop.importers.creatures.stated import ABILITIES

LONGEST_VALUE = 4000
SIZES = "|".join(size.label for size in Size)
ABILITY_NAMES = "|".join([*ABILITIES.values(), *ABILITIES])

_JOINERS = "\u200c\u200d"
_PLAIN = str.maketrans(
    {"’": "'", "\N{FRACTION SLASH}": "/", "×": "x", "½": " 1/2", "¼": " 1/4", "⅛": " 1/8"}
    | dict.fromkeys("\u23e4\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("†¹²³\u00ad\u200b\u200e\u200f\u2060\ufeff")
)
_NOTHING = frozenset(("-", "--", "---", "n/a", "na", "none", "ø", "nil", "&mdash", "&mdash;"))
_BLANK = frozenset(("", "null", "nan", "\\n"))
_WHOLE = re.compile(
    r"([+-]?) ?(\d{1,3},\d{3}|\d{1,6})(?:[.,]0{1,2})?(?=$|\.$| ?[();]|,(?!\d)| ?hp\b| (?!d\d)[a-z])", re.IGNORECASE
)
_AMOUNT = r"(?<![\d.,/-])(?:(?:(\d{1,3})[ -])?(\d)/([1-9]\d?)(?!\d)|(\d{1,4}(?:[.,]\d{1,2})?)(?![.,]?\d))"
_DISTANCE = re.compile(_AMOUNT + r" ?(ft\b\.?|feet\b|foot\b|'|squares?\b|sq\b\.?|(?=$| ?[(,;]))", re.IGNORECASE)
_DICE = re.compile(r"(\d{1,3}) ?d(\d{1,3})(?: ?([+-]) ?(\d,\d{3}|\d{1,5})(?![\dd]))?", re.IGNORECASE)
_STATED_HP = re.compile(r"(?<![\d,./])(\d{1,3},\d{3}|\d{1,6}) ?hp\b|\bhp (\d{1,6})(?![\d/,])", re.IGNORECASE)
_AFTER_CHALLENGE = r"(?=\.?$| ?[(;]|, | ?/ ?MR\b| (?!jan|feb|mar\b|apr|aug|oct)[a-z]{2}| [\d,]+ ?XP)"
"""A role or a mythic rank may follow. A month may not: Excel turns 1/2 into a date."""
_BONUS = re.compile(r"([+-]) ?(\d{1,3})(?!\w)")
_MODE = re.compile(r"\b(walk|land|fly|swim|climb|burrow)(?:[mb]?ing)?\b", re.IGNORECASE)
_MODE_FIRST = re.compile(r"(?:([a-z]{1,20})(?: speed)?:? ?)?(?=\d)", re.IGNORECASE)


def printable(text: str) -> str:
    """One line with single spaces and nothing invisible."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if line.isprintable():
        return line
    return "".join(letter for letter in line if letter.isprintable() or letter in _JOINERS).strip(" " + _JOINERS)


def plain(text: str) -> str:
    """Without typographic dashes, footnote marks, or the guards that keep a spreadsheet's cell as text."""
    line = printable(unicodedata.normalize("NFKC", text.translate(_PLAIN))) if not text.isascii() else text
    line = " ".join(without_stars(line).split())
    line = line[2:-1] if line.startswith('="') and line.endswith('"') else line.removeprefix("'")
    return "" if line.lower() in _BLANK else line


def quoted(text: str) -> str:
    line = printable(text[:200])
    return f"“{line if len(line) <= 70 else line[:69] + '…'}”"


def some(texts: Collection[str], most: int = 30, shown: Callable[[str], str] = quoted) -> str:
    """The first few, and how many more there are."""
    more = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    first = list(map(shown, islice(texts, most)))
    return (", ".join(first) if shown is quoted else series(first)) + more


def series(names: Collection[str]) -> str:
    """Semicolons part them if any holds a comma, as "Angel, Planetar" does."""
    return ("; " if any("," in name for name in names) else ", ").join(names)


def is_dash(text: str) -> bool:
    return text.lower() in _NOTHING


def masked(text: str) -> str:
    """The text with everything in brackets replaced by ``#``, so that positions still agree."""
    if "(" not in text:
        return text
    depth, out = 0, []
    for letter in text:
        depth += letter == "("
        out.append("#" if depth else letter)
        depth -= letter == ")" and depth > 0
    return "".join(out)


def unbracketed(text: str) -> str:
    return " ".join(masked(text).replace("#", " ").split())


def whole(text: str) -> int:
    """The number that starts "17 (natural armor)", "+3" or "1,728"."""
    if not (found := _WHOLE.match(text)):
        raise Unreadable("is not a whole number")
    return int(found[1] + found[2].replace(",", ""))


def score(text: str) -> int | None:
    if is_dash(text):
        return None
    if text.startswith(("+", "-")):
        raise Unreadable("looks like a modifier, but the score is needed, such as 14")
    return whole(text)


def size(text: str) -> Size:
    first = re.split(r"[\s,(/-]", text, maxsplit=1)[0].rstrip(".").upper()
    for each in Size:
        if first in (each.name, each.name[0], each.name[:3], each.name[:4]):
            return each
    raise Unreadable(f"is not one of {SIZES.replace('|', ', ')}")


def feet(text: str) -> float:
    """The distance that starts "30", "30 ft.", "2-1/2 ft." or "6 squares"."""
    if not (found := _DISTANCE.match(text)):
        raise Unreadable("is not a distance in feet")
    distance = _amount(found) * (5 if found[5].lower().startswith("sq") else 1)
    return int(distance) if distance.is_integer() else distance


def challenge(text: str) -> float:
    if re.fullmatch(r"\d{1,2}\.\d{1,6}", number := text.partition(" ")[0]):
        return float(number)
    if not (found := re.match(_AMOUNT + _AFTER_CHALLENGE, text, re.IGNORECASE)):
        raise Unreadable("is not a number such as 3 or 1/4")
    return _amount(found)


def space_and_reach(text: str) -> tuple[float, float]:
    text = re.sub(r" ?\([^()]*\)(?= ?/)", "", text)
    for slash in re.finditer("/", text[:30]):
        space, reach = text[: slash.start()].strip(), text[slash.end() :].strip()
        if _DISTANCE.fullmatch(space) and _DISTANCE.match(reach) and not re.match(r"[24] ?(ft\.?)?/", reach):
            return feet(space), feet(reach)
    raise Unreadable("is not a space and a reach, such as 10 ft./5 ft.")


def hit_points(text: str) -> tuple[int | None, str | None]:
    """The hit points and the dice in "4d8+11 (29 hp)", "59 (7d10 + 21)", "59 7d10+21", "59" or "7d10+21"."""
    text = re.sub(r"(?<=\d) (?=\d{1,3}d\d)", " (", text, count=1)
    dice = "+".join(
        f"{found[1]}d{found[2]}{found[3] or ''}{(found[4] or '').replace(',', '')}"
        for found in _DICE.finditer(text)
        if not text[: found.start()].endswith("/")
    )
    if stated := _STATED_HP.search(text):
        return whole(stated[1] or stated[2]), dice or None
    if _DICE.match(text):
        bracketed = re.search(r"\((\d{1,6})\)", text)
        return int(bracketed[1]) if bracketed else None, dice
    return whole(text), dice or None


def bonuses(text: str) -> tuple[dict[str, int], list[str]]:
    """The bonuses in "Climb +5, Knowledge (arcana) +3 (+5 at sea)", and the parts that are no bonus."""
    found: dict[str, int] = {}
    rest: list[str] = []
    text = re.sub(r"(?<=[a-z]) ?\(([+-]\d{1,3})\)", r" \1", text, flags=re.IGNORECASE)
    for part in re.split("[,;]", unbracketed(text)):
        *pieces, tail = _BONUS.split(part)  # More than one bonus where a comma is missing.
        for name, sign, number in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            if re.fullmatch(r"[^\d+]{2,40}", name := name.strip(" :.")):
                found.setdefault(name.lower(), int(sign + number))
            else:
                rest.append(f"{name} {sign}{number}".strip())
        rest.append(tail.strip(" ."))
    return found, [part for part in rest if part and not part.endswith("-")]


def bab_and_grapple(text: str) -> tuple[int | None, int | None]:
    found = re.match(r"([+-]? ?\d{1,3}|-{1,2}) ?/ ?([+-]? ?\d{1,3}(?![\w/.])|-{1,2}(?!\d))", unbracketed(text))
    if not found:
        raise Unreadable("is not two bonuses, such as +3/+12")
    bab, grapple = (None if is_dash(part) else whole(part.strip()) for part in found.groups())
    return bab, grapple


def cmb(text: str) -> int | None:
    """The figure for a grapple in "+4 (+6 trip, +8 grappling)", or else the general one."""
    general, _, remark = text.partition("(")
    for part in re.split(r"[;)]|,(?= ?[+-]\d)|(?<=\d),| (?:and|or) (?=[+-]\d)", remark):
        if re.search(r"\bgra(?:ppl|b)", part, re.IGNORECASE) and (bonus := _BONUS.search(part)):
            return int(bonus[1] + bonus[2])
    return None if is_dash(general.strip()) else whole(text)


def speeds(text: str) -> tuple[dict[str, float], list[str]]:
    """Feet by mode, and the parts passed over: speeds out of armor, in another form, or with no known mode."""
    found: dict[str, float] = {}
    passed: list[str] = []
    line = re.sub(r"(?<=ft\.) (?=[a-z]+ \d)", ", ", unbracketed(text), flags=re.IGNORECASE)
    for number, group in enumerate(re.split(r";| or ", line)):
        # After a semicolon, "fly 240 ft." goes on with the list, but "base speed 50 ft., swim 40 ft." is another.
        if number and (passed or not _MODE.match(group.strip())):
            passed.append(group.strip())
            continue
        for part in filter(None, (part.strip(" .") for part in re.split(r",(?!\d\d?(?: ?ft|$))| and ", group))):
            mode, distance = _speed(part)
            if mode in MODES and mode not in found and distance is not None:
                found[mode] = distance
            else:
                passed.append(part)
    if not found:
        raise Unreadable("is not a speed in feet")
    return found, [part for part in passed if part and part.lower() != "hover"]


def _speed(part: str) -> tuple[str, float | None]:
    lead = _MODE_FIRST.match(part)
    if not lead or not (distance := _DISTANCE.match(part, lead.end())):
        return "", None
    word = lead[1] if lead[1] and lead[1].lower() not in ("speed", "base") else None
    named = _MODE.match(word or part[distance.end() :].lstrip())
    mode = named[1].lower() if named else word or "walk"
    return mode.replace("land", "walk"), feet(part[lead.end() :])


def _amount(found: re.Match[str]) -> float:
    return float(found[4].replace(",", ".")) if found[4] else int(found[1] or 0) + int(found[2]) / int(found[3])
