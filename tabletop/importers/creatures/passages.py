"""Cuts prose into its traits, actions and paragraphs, however its lines were wrapped."""

import re
from collections.abc import Iterable, Iterator

from tabletop.importers.creatures.actions import ROLL
from tabletop.importers.creatures.stated import Passage

LONGEST_WRAPPED_LINE = 90

_WORD = r"[\w'’/-]{0,30}+"
_NAME = rf"[A-Z]{_WORD}(?: (?:[A-Z]{_WORD}|of|the|and|in|to|from|a|with|or|on|for|by)){{0,6}}(?: \([^()]{{1,80}}\))?"
_OUTCOME = (
    r"(?:Hit|Miss|(?:\w+ )?Failure|Success|Trigger|Response|\w+ Saving Throw|(?:Melee|Ranged) [\w ]*Attack|"
    r"(?:Saving )?Throw(?=: DC)|"
    r"(?:Cone|Line|Sphere|Emanation|Grappled|Restrained|Bludgeoning|Piercing|Slashing)(?=\.))\b"
)
"""Words with capitals that go on with an action, even where wrapping puts them at the start of a line."""
_ATTACK = (
    r"([A-Z+](?:[^.:(]|\([^()]{0,80}\)){0,60}?)"
    r"(?:[.:] ?(?=Melee\b|Ranged\b|[+-]\d+ to hit)| (?=(?:Melee|Ranged) [\w ]{0,22}Attack))"
)
"""An attack's name is known by what follows it, whatever its letter case."""
_TITLE = re.compile(
    rf"(?!{_OUTCOME})(?:({_NAME})(?:[.:] (?=\S)|(?<=\((?:Ex|Su|Sp|Ps)\))[.:]? ?)|{_ATTACK}|({_NAME})[.:]$)"
)
_INNER_TITLE = re.compile(
    rf"(?<=[.!?)]) (?!{_OUTCOME})(?={_NAME}(?:\. [A-Z]|(?<=\((?:Ex|Su|Sp|Ps)\)))|(?<!ft\. ){_ATTACK})"
)
_CHOICE = re.compile(rf"(?:^|(?<=[.:])\s*)(?!{_OUTCOME}){_ATTACK}")
_UNFINISHED = re.compile(
    r"(?:,|\b(?:a|an|and|are|at|by|for|has|have|in|is|its|of|on|or|the|to|with)|"
    r"\b(?:Melee|Ranged)(?: Weapon| Spell)?(?: Attack)?)$"
)


def is_titled(line: str) -> bool:
    """Whether it opens as a trait or an action does: "Slippery. It..." or "Constrict (Ex): A..."."""
    title = _TITLE.match(line)
    return bool(title and (not title[0].rstrip().endswith(":") or "(" in title[0] or title[2]) and not title[3])


def is_unfinished(line: str) -> bool:
    """Whether its sentence must go on in the next line."""
    return bool(_UNFINISHED.search(line[-25:]))


def passages(lines: Iterable[str], section: str = "") -> Iterator[Passage]:
    """An empty line stands for a gap between paragraphs."""
    for paragraph in _paragraphs(lines):
        for text in _cut(paragraph):
            title = _TITLE.match(text)
            name = title[1] or title[2] or title[3] if title else ""
            yield Passage(name, text[title.end() if title else 0 :], section)


def choices_in(action: Passage) -> list[Passage]:
    """The attacks of an action that offers several, each under its own name."""
    titles = list(_CHOICE.finditer(action.text))
    ends = [title.start() for title in titles[1:]] + [len(action.text)]
    choices = [
        Passage(each[1], action.text[each.end() : end], action.section) for each, end in zip(titles, ends, strict=False)
    ]
    return choices if len(choices) > 1 else []


def _cut(paragraph: str) -> Iterator[str]:
    start = 0
    for gap in _INNER_TITLE.finditer(paragraph):
        yield paragraph[start : gap.start()]
        start = gap.end()
    yield paragraph[start:]


def _paragraphs(lines: Iterable[str]) -> Iterator[str]:
    paragraph: list[str] = []
    gap = False
    for each in lines:
        line = each
        if line and paragraph and ROLL.match(line) and _is_name(paragraph[-1]):
            line = f"{paragraph.pop().rstrip('.:')}. {line}"
        if line and paragraph and _starts(line, paragraph[-1], gap):
            yield " ".join(paragraph)
            paragraph = []
        if line:
            paragraph.append(line)
        gap = not line
    if paragraph:
        yield " ".join(paragraph)


def _is_name(line: str) -> bool:
    return len(line) < 80 and line[0].isupper() and ". " not in line and not is_unfinished(line)


def _starts(line: str, above: str, gap: bool) -> bool:
    if is_unfinished(above) or line[0].islower() or re.match(_OUTCOME, line):
        return False
    ended = above.endswith((".", "!", "?")) and not above.endswith("ft.")
    if title := _TITLE.match(line):
        return ended or not title[3]
    if gap and above.endswith(" damage"):  # An attack that has lost its full stop.
        return True
    return ended and (gap or len(above) > LONGEST_WRAPPED_LINE)
