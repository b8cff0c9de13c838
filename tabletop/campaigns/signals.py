"""How preparation tells the live table of an edit, without knowing that the table exists."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal

from tabletop.campaigns.models import Campaign

about_to_edit = Signal()
edited = Signal()


def hold_play(campaign: Campaign) -> None:
    """Call in a transaction, before reading what it will change.

    Play writes to these rows too. On PostgreSQL, an edit that did not wait its turn could overwrite that, or deadlock.
    """
    about_to_edit.send(Campaign, campaign_id=campaign.pk)


def announce(campaign: Campaign) -> None:
    """Call once a whole edit is saved. ``post_save`` would fire before a creature's weapons exist."""
    edited.send(Campaign, campaign_id=campaign.pk)


@contextmanager
def editing(*campaigns: Campaign) -> Iterator[None]:
    """One transaction for an edit and for all that follows from it at the table."""
    with transaction.atomic():
        for campaign in sorted(campaigns, key=lambda each: each.pk):
            hold_play(campaign)
        yield
        for campaign in campaigns:
            announce(campaign)
