"""Fills the boxes that a file names by the labels of the game's own sheet."""

from collections.abc import Callable, Mapping

from tabletop.importers import Unreadable
from tabletop.importers.conversion.draft import Draft, rolls, within
from tabletop.importers.creatures import values
from tabletop.importers.creatures.boxes import RANKS, box_of
from tabletop.importers.creatures.stated import StatedCreature

_TICKS = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)


def fill(creature: StatedCreature, draft: Draft, read: Callable[[str], int | str], fields: Mapping[str, str]) -> None:
    """`fields` has the sheet's field for each label. `read` raises Unreadable."""
    for label, name in fields.items():
        if (text := creature.boxes.get(label)) is None:
            continue
        try:
            value = read(text)
            if type(value) is int and within(draft.ruleset.sheet, name, value) != value:
                raise Unreadable("is out of the sheet's range")
        except Unreadable as error:
            draft.assumed.append(f"{label.capitalize()} {values.quoted(text)} {error}, so it was passed over.")
        else:
            draft.given[name] = value
            draft.converted += [note.name for note in creature.notes if box_of(note.name) == label]


def alike(*labels: str) -> dict[str, str]:
    """For labels that are their fields' names."""
    return {label: label.replace(" ", "_") for label in labels}


def rank(text: str) -> int:
    word = text.lower().partition(" ")[0]
    for number, name in enumerate(RANKS, start=1):
        if word in (name, str(number), f"{number}d"):
            return number
    raise Unreadable(f"is not one of {', '.join(map(str.title, RANKS))}")


def tick(text: str) -> bool:
    if text.lower() not in _TICKS:
        raise Unreadable("is not yes or no")
    return _TICKS[text.lower()]


def dice(text: str) -> str:
    if not rolls(text):
        raise Unreadable("is not dice such as 1d6")
    return text


def penalty(text: str) -> int:
    return abs(values.whole(text))
