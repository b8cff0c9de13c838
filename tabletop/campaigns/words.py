"""Counts and names, as a GM reads them."""

from collections.abc import Iterable

from django.template.defaultfilters import pluralize

from tabletop.campaigns.models import LONGEST_NAME
from tabletop.campaigns.names import comparable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{pluralize(count)}"


def free_name(name: str, endings: Iterable[str], taken: Iterable[str]) -> str:
    """The name with the first ending that sets it apart to the eye. It is cut short to make room."""
    known = set(map(comparable, taken))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if comparable(each) not in known)
