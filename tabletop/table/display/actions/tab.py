"""The Act tab: the action pane, or a card in its place. It is fetched and pushed alike."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from rules.actions.bonuses import WAITS_FOR
from tabletop.table.display.actions import action_pane, cards
from tabletop.table.display.actions.selection import Selection
from tabletop.table.display.rendering import draw
from tabletop.table.state import seating
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer


class ActTab(NamedTuple):
    """Equal ones look the same, so they can be compared without being drawn."""

    template: str
    context: dict[str, object]

    def draw(self, key: Callable[[], str]) -> str:
        """``key`` makes the forms' one-use keys."""
        context = self.context | {"key": key}
        return draw(self.template, context | {"tab": SimpleNamespace(**context)})


def act_tab(snapshot: Snapshot, viewer: Viewer, selection: Selection, wanted_role: str) -> ActTab:
    ruleset = snapshot.campaign_state.ruleset
    context: dict[str, object] = {
        "base": snapshot.campaign_state.address,
        "game": ruleset.key,
        "viewer": viewer,
        "query": viewer.query(wanted_role),
        "turn": snapshot.turn(gm=viewer.is_gm),
    }
    if card := cards.card_for(snapshot, viewer, selection):
        return ActTab(f"cards/{card.kind}", context | {"card": card, "radii": cards.RADII})
    if pane := action_pane.build(snapshot, viewer, selection):
        context |= {"waiting": snapshot.waiting is not None, "costs": ruleset.costs, "waits_for": WAITS_FOR}
        return ActTab("panes/actions", context | {"pane": pane})
    context |= {
        "has_fight": snapshot.fight_id is not None,
        "free_characters": seating.free_here(snapshot, viewer),
        "own_characters": seating.own_characters(viewer),
        "may_bring": viewer.seat is not None and snapshot.campaign.own_characters,
    }
    return ActTab("panes/no-actor", context)
