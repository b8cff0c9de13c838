"""What a table's screens show beside the scene. It is read with the campaign's state, and remembered with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import Scene
from rules.changes.party import characters
from tabletop.campaigns.models import Campaign
from tabletop.table.models import Handout, Table
from tabletop.table.state.party import record
from tabletop.table.state.party.record import Party


@dataclass(frozen=True)
class Asides:
    party: Party = field(default_factory=Party)
    waiting: Mapping[str, str] = field(default_factory=dict)
    """The names of the party's ``waiting``, by origin. Where no party lasts, all who are played may be waiting."""
    handout: Handout | None = None
    gm_away: bool = False
    played: tuple[str, ...] = ()
    """The origins of the characters who have a player."""

    def waiting_for(self, scene: Scene) -> dict[str, str]:
        """Without any whom the GM has since added by hand."""
        here = characters(scene) if self.waiting else {}
        return {origin: name for origin, name in self.waiting.items() if origin not in here}


def read_asides(table: Table, campaign: Campaign, played: Mapping[str, str]) -> Asides:
    """``played`` has names, by origin."""
    party = record.read(table, campaign)
    waiting = campaign.creatures.filter(key__in=party.waiting, playable=True).values_list("key", "name")
    handout = Handout.objects.filter(table=table).first()
    return Asides(party, dict(waiting) if campaign.party_lasts else played, handout, bool(table.gm_at), tuple(played))
