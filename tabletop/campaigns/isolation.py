"""Keeping a name that is written from right to left from reordering the words round it."""

import re
import unicodedata

_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    """Works where ``<bdi>`` cannot, as in a title, an option or a message. Left-to-right text comes back as it is."""
    text = _OVERRIDES.sub("", text)
    if any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in text):
        return f"\u2068{text}\u2069"
    return text
