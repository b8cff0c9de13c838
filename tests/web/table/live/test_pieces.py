from dataclasses import replace

from tabletop.campaigns.models import Campaign
from tabletop.table.live.pieces import shared_pieces
from tabletop.table.state.campaign_state import Board, CampaignState
from tabletop.table.state.snapshot import Snapshot
from tests.support.random_play import for_random_tables, random_play


@for_random_tables(25, changes=150)
def test_drawing_only_what_changed_gives_the_same_as_drawing_everything(scene, random, checked):
    campaign_state = CampaignState(Campaign(pk=1), "Fight", Board("one", scene.terrain), {}, {}, {}, {})
    for before, _, result in random_play(scene, random, 20):
        for gm in (True, False):
            afresh = replace(campaign_state, campaign=Campaign(pk=2))  # Another setting shares nothing that was drawn.
            pieces = [shared_pieces(Snapshot(1, 0, each, result.scene), gm=gm) for each in (campaign_state, afresh)]
            assert pieces[0] | {"floor": None} == pieces[1] | {"floor": None}
        checked["changes"] += result.scene != before
