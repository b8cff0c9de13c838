"""Saved data that cannot be read. It stops one table at most, and is kept until its GM chooses a way out."""

from collections.abc import Iterator

from tabletop.campaigns.models import SHEET_ROWS, Campaign, Creature

STOPPED = "This fight cannot go on until the GM mends it."


def unreadable_creatures(campaign: Campaign) -> Iterator[Creature]:
    """Reads every sheet, so ask only after something has failed."""
    return (creature for creature in campaign.creatures.prefetch_related(*SHEET_ROWS) if creature.is_unreadable)


def sheet_fault(campaign: Campaign) -> str:
    """Blank if every sheet can be read."""
    creature = next(unreadable_creatures(campaign), None)
    return f"{creature.name}'s sheet cannot be read. Mend or delete that creature in the admin." if creature else ""
