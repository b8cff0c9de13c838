"""Takes Markdown, wiki links and HTML formatting off text, so that no reader has to know them."""

import html
import re

LINE_BREAK = "\v"
"""A break that markup makes. It differs from a newline so that lines keep the numbers that the GM sees."""

_ATTRIBUTES = r"(?:\s[^<>]{0,1000})?/?>"
_ROW = re.compile(rf"<tr{_ATTRIBUTES}((?:(?!</?tr\b).){{0,20000}})</tr>", re.IGNORECASE | re.DOTALL)
_CELL = re.compile(rf"\s?<t[dh]{_ATTRIBUTES}", re.IGNORECASE)
# Tags go by name, so that a GM's own <words in angle brackets> stay.
_BREAKS = "br|hr|p|div|section|blockquote|h[1-6]|[uod]l|li|d[td]|table|thead|tbody|caption|tr"
_BREAK = re.compile(rf"</?(?:{_BREAKS}){_ATTRIBUTES}", re.IGNORECASE)
_STYLE = re.compile(rf"</?(?:[abiu]|em|strong|span|small|su[pb]|font|img|t[dh]){_ATTRIBUTES}", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_TARGET = r"\((?:[^()\s]|\([^()\s]{0,100}\)){1,1000}(?: \"[^\"\n]{0,200}\")?\)"
_PICTURE = re.compile(rf"!\[[^\[\]\n]{{0,200}}\]{_TARGET}|!\[\[[^\[\]\n]{{1,200}}\]\]")
_LINK = re.compile(rf"\[([^\[\]\n]{{1,200}})\]{_TARGET}|\[\[(?:[^\[\]|\n]{{1,200}}\|)?([^\[\]\n]{{1,200}})\]\]")
_FURNITURE = re.compile(r"<!--[^<>\n]{0,1000}-->|\[![\w|-]{1,40}\][+-]?|\{\{[\w,]{0,100}|\}\}|`")
"""Comments, Obsidian's callouts, The Homebrewery's frames, and code marks."""
_ROLLER = re.compile(r"`dice:[^`\n]{1,100}` (?:\(([+-]\d{1,3})\)|(?=\())")
"""A button of Obsidian's dice roller, which the plain figure follows in brackets."""
_STARS = re.compile(r"(?<![\d*])\*+|(?<=\d)\*+(?![\d*])")
_UNDERSCORES = re.compile(r"(?<!\w)_++|(?<!_)_++(?!\w)")
"""Emphasis. Inside a word, as in Orc_2, an underscore is only itself."""
_TIGHT_BOLD = re.compile(r"(?<=[A-Za-z]{2})(?:\*\*|__|</b>|</strong>)(?=\w)")
"""The end of a bold label, with its value straight after it."""
_ESCAPE = re.compile(r"\\(?=[-+*_.()\[\]])")


def unmarked(text: str) -> str:
    """Plain text, with tabs between the cells of an HTML table."""
    text = _TIGHT_BOLD.sub(" ", text)
    if "<" in text:
        text = _STYLE.sub("", _BREAK.sub(LINE_BREAK, _ROW.sub(_row, text)))
    text = _FURNITURE.sub("", _ROLLER.sub(lambda roller: roller[1] or "", text))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _LINK.sub(lambda link: link[1] or link[2], _PICTURE.sub("", text))
    return _UNDERSCORES.sub("", without_stars(_ESCAPE.sub("", text)))


def without_stars(text: str) -> str:
    """Drop footnote marks and emphasis. Between digits a star stays, or 2*5 would read as 25."""
    return _STARS.sub("", text) if "*" in text else text


def _row(row: re.Match[str]) -> str:
    cells = _CELL.split(" ".join(_BREAK.sub(" ", row[1]).split()))[1:]
    return LINE_BREAK + "\t".join(cells) + LINE_BREAK + "\n" * row[0].count("\n")
