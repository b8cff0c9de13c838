"""Names as they look, which is how people tell them apart."""

import re
import unicodedata
from collections.abc import Iterable

# These draw nothing, though Unicode files them as letters, marks or symbols.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]"
)


def comparable(name: str) -> str:
    """The same for names that differ only in case, width, spacing or invisible characters. Empty for a blank one."""
    drawn = (each for each in _BLANKS.sub("", name) if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf"))
    return " ".join(unicodedata.normalize("NFKC", "".join(drawn)).casefold().split())


def side_among(side: str, sides: Iterable[str]) -> str:
    """Spelt as one of `sides` that looks the same, if there is one."""
    wanted = comparable(side)
    alike = [each for each in sides if comparable(each) == wanted]
    return side if not alike or side.casefold() in map(str.casefold, alike) else alike[0]
