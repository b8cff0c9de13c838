"""Keeping right-to-left names, and direction marks, from reordering the words round them."""

import re
from html import escape

from django.utils.safestring import SafeString

# An embedding or an override lasts until it is closed, and a sentence does not show where its names end.
_LASTING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LETTER = "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RUN = re.compile(f"({_LETTER}+(?:[ '.\u200c\u200d-]+{_LETTER}+)*)")


def isolated(text: object) -> str:
    """A name, or a sentence of ours that holds names, where there can be no markup, as in a title or an option."""
    return _RUN.sub("\u2068\\1\u2069", _LASTING.sub("", str(text)))


def bdi(text: object) -> SafeString:
    """The same as HTML, which adds nothing to what is copied from the page."""
    html = escape(str(text))
    return SafeString(html if html.isascii() else _RUN.sub(r"<bdi>\1</bdi>", _LASTING.sub("", html)))


def bdi_whole(text: str) -> SafeString:
    """Someone's own sentence, which runs in the direction of its language."""
    return SafeString(f"<bdi>{escape(_LASTING.sub('', text))}</bdi>")
