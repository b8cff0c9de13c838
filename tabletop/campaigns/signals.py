"""How preparation tells the live table of an edit, without knowing that the table exists."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import transaction
from django.dispatch import Signal

from tabletop.campaigns.models import Campaign, Encounter

about_to_edit = Signal()
edited = Signal()
predicting = Signal()
listing_fights = Signal()


class Consequence(NamedTuple):
    """Something that an edit does to a creature in a fight."""

    key: str
    sentence: str


def lock_table(campaign: Campaign) -> None:
    """Call in a transaction, before reading what it will change.

    Play writes to these rows too. On PostgreSQL, an edit that did not wait its turn could overwrite that, or deadlock.
    """
    about_to_edit.send(Campaign, campaign_id=campaign.pk)


def announce(campaign: Campaign) -> None:
    """Call once a whole edit is saved. ``post_save`` would fire before a creature's weapons exist."""
    edited.send(Campaign, campaign_id=campaign.pk)


def consequences(campaign: Campaign) -> list[Consequence]:
    """Of all that is saved and that the fights have not yet taken in. Call after ``lock_table``."""
    return _ask(predicting, campaign_id=campaign.pk)


def dry_run(campaign: Campaign, edit: Callable[[], object]) -> list[str]:
    """What an edit would do to the campaign's fights. It is made, unannounced, and rolled back."""
    with transaction.atomic():
        lock_table(campaign)
        earlier = {each.key for each in consequences(campaign)}
        edit()
        found = [each.sentence for each in consequences(campaign) if each.key not in earlier]
        transaction.set_rollback(True)
    return found


def fights_lost(campaign: Campaign, encounter: Encounter | None = None) -> list[str]:
    """Who is in the fights that deleting a campaign, or one of its encounters, would end."""
    encounters = [encounter] if encounter else list(campaign.encounters.all())
    return _ask(listing_fights, encounters=encounters)


def _ask(signal: Signal, **question: object) -> list[Any]:
    return [each for _, found in signal.send(Campaign, **question) for each in found or ()]


@contextmanager
def editing(*campaigns: Campaign) -> Iterator[None]:
    """One transaction for an edit and for all that follows from it at the table."""
    with transaction.atomic():
        for campaign in sorted(campaigns, key=lambda each: each.pk):
            lock_table(campaign)
        yield
        for campaign in campaigns:
            announce(campaign)
