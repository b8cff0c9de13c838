"""The party's home outside any one scene. It is saved on the table, and written afresh at each departure."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import codec
from rules.board.grid import Square
from rules.changes.party import Carried
from rules.ruleset import Ruleset
from tabletop.campaigns.models import Campaign, new_key
from tabletop.table.models import Table

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Earlier:
    """What undoing an action gives back to the characters who are not on the table."""

    depth: int
    carried: Mapping[str, Carried]


@dataclass(frozen=True)
class Party:
    """Characters are named by their origins."""

    arrived: Mapping[str, Carried] = field(default_factory=dict)
    """Every character as it was when everyone was sent here, for a reset."""
    latest: Mapping[str, Carried] = field(default_factory=dict)
    """Every character as it was last seen. For one who is on the table, the scene is newer."""
    earlier: tuple[Earlier, ...] = ()

    travellers: tuple[str, ...] = ()
    unplaced: tuple[str, ...] = ()
    """The travellers for whom the encounter had no token."""
    waiting: tuple[str, ...] = ()
    """Those of them who could not be set down yet."""
    spot: Square | None = None

    due: bool = False
    """The scene has yet to take the party in. That lasts beyond a transaction only while it is unreadable."""
    depth: int = 0
    """The fight's, when it did."""
    unlogged: bool = False
    """It changed nothing, so the next undo at that depth is of something from before the party left."""

    @property
    def has_set_out(self) -> bool:
        """Whether setting the encounter up again has anyone to bring in."""
        return bool(self.arrived or self.travellers)

    def undo_passes_arrival(self, depth: int) -> bool:
        """Whether an undo now could take back a wound that a character has since carried elsewhere."""
        return 0 < depth == self.depth and self.unlogged and any(each != Carried() for each in self.arrived.values())


def load(saved: object, ruleset: Ruleset) -> Party:
    """Raises ValueError."""
    party = codec.decode(Party, saved)
    for states in (party.arrived, party.latest, *(each.carried for each in party.earlier)):
        for carried in states.values():
            carried.check(ruleset)
    return party


def read(table: Table, campaign: Campaign) -> Party:
    """Empty unless the campaign's party lasts."""
    try:
        return load(table.party, campaign.ruleset) if campaign.party_lasts else Party()
    except ValueError:
        logger.exception("Table %s cannot read what its party carries", table.pk)
        return Party()


def keep(table: Table, party: Party) -> None:
    """The party is remembered with the campaign's state, so a change to it needs a new stamp."""
    if (saved := codec.encode(party)) != table.party:
        followed = table.fight is not None and table.fight.reconciled == table.stamp
        table.party, table.stamp = saved, new_key()
        table.save(update_fields=["party", "stamp"])
        if table.fight and followed:  # This is no edit, for the fight to take in.
            table.fight.reconciled = table.stamp
            table.fight.save(update_fields=["reconciled"])
