"""Putting a power that was made up at the table on its creature's sheet. Undo leaves that alone, like any edit."""

from rules import Creature, RefusedError
from rules.abilities.powers import MOST_POWERS
from rules.events import Event
from tabletop.campaigns.models import Power
from tabletop.campaigns.names import comparable
from tabletop.table.state.transaction import TableTransaction


def keep_power(transaction: TableTransaction, token: Creature) -> None:
    power, row = token.made_up, transaction.snapshot.campaign.creatures.filter(key=token.origin).first()
    if power is None or row is None:
        raise RefusedError(f"{token.name} has no made-up power to keep, or no sheet to keep it on.")
    names = [comparable(name) for name in row.powers.values_list("name", flat=True)]
    if comparable(power.name) in names:
        raise RefusedError(f"{token.name}'s sheet already has a power called {power.name}.")
    if len(names) >= MOST_POWERS:
        raise RefusedError(f"A sheet holds at most {MOST_POWERS} powers.")
    Power.of(row, power).save()
    transaction.note([Event(f"{token.name} keeps {power.name} as a power.", "power", gm_only=not token.playable)])
    transaction.reread()
