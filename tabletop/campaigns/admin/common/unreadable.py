"""What can still be read of an unreadable sheet, so that its GM can mend or delete the creature."""

from contextlib import suppress
from typing import Any

from rules import codec
from rules.sheet import Sheet
from tabletop.campaigns.models import Creature


def readable(kind: type[Any], stats: object, **stand_ins: object) -> dict[str, Any]:
    """The stats of a sheet or weapon, less any that are unreadable. ``stand_ins`` are for fields without a default."""
    if not isinstance(stats, dict):
        return {}
    with suppress(ValueError):
        codec.decode(kind, stand_ins | stats)
        return stats
    kept: dict[str, Any] = {}
    for name, value in stats.items():
        with suppress(ValueError):
            codec.decode(kind, stand_ins | kept | {name: value})
            kept[name] = value
    return kept


def readable_body(creature: Creature) -> Sheet:
    try:
        return creature.body()
    except ValueError:
        kind = creature.campaign.ruleset.sheet
        return codec.decode(kind, readable(kind, creature.stats))
