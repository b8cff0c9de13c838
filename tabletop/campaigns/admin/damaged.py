"""A creature whose stored sheet cannot be read must still be listed, so that its GM can mend or delete it."""

from rules.sheet import Sheet
from tabletop.campaigns.models import Creature


def is_damaged(creature: Creature) -> bool:
    try:
        creature.sheet()
    except (ValueError, TypeError):
        return True
    return False


def body_or_blank(creature: Creature) -> Sheet:
    try:
        return creature.body()
    except ValueError:
        return creature.campaign.ruleset.sheet()
