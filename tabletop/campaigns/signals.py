"""How preparation tells the live table of an edit, without knowing that the table exists."""

from django.dispatch import Signal

from tabletop.campaigns.models import Campaign

edited = Signal()


def announce(campaign: Campaign) -> None:
    """Call once a whole edit is saved. ``post_save`` would fire before a creature's weapons exist."""
    edited.send(Campaign, campaign_id=campaign.pk)
