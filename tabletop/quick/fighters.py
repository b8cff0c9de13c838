"""Creatures on their way into a quick fight: copies of the GM's own, and pasted ones."""

from dataclasses import dataclass

from rules.ruleset import Ruleset
from rules.sheet import Sheet
from tabletop.campaigns.importing.updates import notes_of
from tabletop.campaigns.models import LONGEST_NAME, SHEET_ROWS, Campaign, Creature, usual_side
from tabletop.campaigns.names import comparable
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert, edition_notice
from tabletop.importers.creatures import read_creatures
from tabletop.importers.creatures.stated import BARE, StatedCreature
from tabletop.importers.pictures import ONE_AT_A_TIME

MOST_PASTED = 12


@dataclass(frozen=True)
class Fighter:
    row: Creature
    """Not saved yet."""
    sheet: Sheet
    guesses: tuple[str, ...] = ()


def copied(original: Creature) -> Fighter:
    """Raises Unreadable."""
    try:
        sheet = original.sheet()
    except ValueError as error:
        raise Unreadable(f"The sheet of {original} cannot be read. Mend it under Creatures.") from error
    names = ("name", "side", "playable", "kind", "colour", "notes", "habits")
    return Fighter(Creature(picture=original.picture.name, **{name: getattr(original, name) for name in names}), sheet)


def pasted(text: str, ruleset: Ruleset) -> list[Fighter]:
    """All of the text's creatures. Raises Unreadable if any is no use, as there is no preview to say so in."""
    with ONE_AT_A_TIME:
        reading = read_creatures(text.encode())
    if reading.left_out:
        raise Unreadable(reading.left_out[0])
    if not 1 <= len(reading.creatures) <= MOST_PASTED:
        raise Unreadable(f"Paste from 1 to {MOST_PASTED} creatures here. For more, import them into a campaign.")
    return [_converted(stated, ruleset, reading.notes) for stated in reading.creatures]


def _converted(stated: StatedCreature, ruleset: Ruleset, notes: list[str]) -> Fighter:
    name = stated.name[:LONGEST_NAME].strip()
    if not comparable(name):
        raise Unreadable("This creature has no name. Put one on the first line.")
    if stated.is_bare:
        raise Unreadable(f"{stated.title} cannot be used. {BARE}")
    conversion = convert(stated, ruleset)
    side = stated.side or usual_side(playable=False)
    row = Creature(name=name, side=side, kind=stated.kind or "", notes=notes_of(stated))
    return Fighter(
        row, conversion.sheet, (*edition_notice(stated, ruleset), *conversion.assumed, *stated.unread, *notes)
    )


def twin_in(campaign: Campaign, row: Creature, sheet: Sheet) -> Creature | None:
    """The campaign's creature that would play just as this one does."""
    namesakes = campaign.creatures.filter(name=row.name, side=row.side, playable=row.playable)
    readable = (each for each in namesakes.prefetch_related(*SHEET_ROWS) if not each.is_unreadable)
    return next((each for each in readable if each.sheet() == sheet), None)
