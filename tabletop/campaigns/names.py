"""Names as they look, which is how people tell them apart."""

import re
import unicodedata

# These draw nothing, though Unicode files them as letters, marks or symbols.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]"
)


def comparable(name: str) -> str:
    """The same for names that differ only in case, width, spacing or invisible characters. Empty for a blank one."""
    drawn = (each for each in _BLANKS.sub("", name) if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf"))
    return " ".join(unicodedata.normalize("NFKC", "".join(drawn)).casefold().split())
