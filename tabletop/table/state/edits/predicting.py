"""What the admin warns the GM of, before an edit or a deletion stands."""

import json
from collections.abc import Iterator
from contextlib import suppress

from rules import Scene, Terrain
from rules.storage import saves
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models import Campaign, Encounter
from tabletop.campaigns.signals import Consequence
from tabletop.table.models import Fight
from tabletop.table.state.campaign_state import Board, CampaignState
from tabletop.table.state.edits.following import FAILURES, starting_point, trial
from tabletop.table.state.edits.harm import Harm, harms


def predict(campaign_id: int, **_: object) -> list[Consequence]:
    """What the campaign, as it is now saved, will do to each fight that is under way."""
    found: list[Consequence] = []
    campaign = Campaign.objects.get(pk=campaign_id)
    for fight in Fight.objects.filter(encounter__campaign=campaign, depth__gt=0).select_related("encounter__map"):
        with suppress(*FAILURES):
            found += _predicted(fight, _campaign_state(campaign, fight.encounter))
    return found


def list_fights(encounters: list[Encounter], **_: object) -> list[str]:
    """A sentence for each fight that is under way."""
    found = []
    for fight in Fight.objects.filter(encounter__in=encounters, depth__gt=0).select_related("encounter"):
        with suppress(*FAILURES):
            names = [isolated(each.name) for each in saves.load_scene(json.loads(fight.scene), Terrain())]
            found.append(f"The fight in “{fight.encounter}” is under way, with {', '.join(names) or 'nobody left'}.")
    return found


def _predicted(fight: Fight, campaign_state: CampaignState) -> Iterator[Consequence]:
    _, start, _ = starting_point(fight, campaign_state)
    for harm in harms(start, trial(start, fight, campaign_state)):
        yield Consequence(f"{fight.pk} {' '.join(harm)}", f"In “{fight.encounter}”, {_in_words(harm, start)}.")


def _in_words(harm: Harm, scene: Scene) -> str:
    other = f" {isolated(scene[harm.other].name)}" if harm.other else ""
    return f"{isolated(scene[harm.creature].name)} {harm.what}{other}"


def _campaign_state(campaign: Campaign, encounter: Encounter) -> CampaignState:
    """As much as a reconciliation reads, for a fight that need not be the one on the table."""
    return CampaignState(
        campaign, encounter.name, Board(encounter.map.revision, encounter.map.terrain()), {}, {}, {}, {}
    )
