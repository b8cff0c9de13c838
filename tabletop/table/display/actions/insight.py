"""How much a viewer is told of odds that rest on a secret sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules import Command
from rules.engine.acceptance import attempt_of
from rules.engine.odds import Milestone, forecast
from tabletop.campaigns.models import PlayersOdds
from tabletop.table.cache import Cache
from tabletop.table.state.snapshot import Snapshot

_UNLIKELY, _LIKELY = Fraction(35, 100), Fraction(65, 100)

_rough: Cache[tuple[Milestone, ...]] = Cache(32)


@dataclass(frozen=True)
class Insight:
    snapshot: Snapshot
    gm: bool

    def is_exact(self, milestones: Sequence[Milestone]) -> bool:
        everything = self.gm or self.snapshot.campaign.players_odds == PlayersOdds.EXACT
        return everything or not any(each.secret for each in milestones)

    def rough(self, command: Command) -> tuple[Milestone, ...]:
        """All that words may be made from: the odds with the secret numbers rounded. Empty where there are no words."""
        snapshot = self.snapshot
        if snapshot.campaign.players_odds != PlayersOdds.WORDS:
            return ()

        def work_out() -> tuple[Milestone, ...]:
            manoeuvre, attempt = attempt_of(snapshot.scene, command)
            habits = snapshot.campaign_state.habits_in(attempt.scene)
            return forecast(manoeuvre.perform, attempt.scene, command, habits, rough=True).milestones

        return _rough.get((snapshot.cache_key, command), work_out)


def word_for(chance: Fraction) -> str:
    return "unlikely" if chance <= _UNLIKELY else "likely" if chance >= _LIKELY else "toss-up"
