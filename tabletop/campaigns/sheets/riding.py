"""Warnings about monsters that no character can ride."""

from collections.abc import Callable, Collection, Iterator, Sequence

from rules import Creature
from rules.score import Score
from rules.specialities.riding.states import HANGING_ON, can_carry
from tabletop.campaigns.sheets.layout import Warnings

Hurdle = tuple[Score, str]
"""A DC, and what the GM might try if nobody can reach it."""


def unrideable(
    check: Callable[[Creature], Score],
    hurdles: Callable[[Creature, Collection[str]], tuple[Hurdle, Hurdle]],
    *,
    borrowed: bool = False,
) -> Warnings:
    """From a rider's d20 check, and a host's hurdles under some house rules: to climb it, and to stay on."""

    def warn(characters: Sequence[Creature], monsters: Sequence[Creature], rules: Collection[str]) -> Iterator[str]:
        if borrowed and HANGING_ON not in rules:
            return
        for host in monsters:
            climbers = [each for each in characters if can_carry(host, each)]
            if not climbers:
                continue
            best = max(climbers, key=lambda each: check(each).total)
            highest = 20 + check(best).total
            feats = (f"climb {host.name}", f"stay on when {host.name} shakes")
            for feat, (dc, remedy) in zip(feats, hurdles(host, rules), strict=True):
                if highest < dc.total:
                    at_best = f"{best.name} rolls {highest} at best"
                    yield f"No character can {feat}: the DC is {dc.total}, and {at_best}. Try {remedy}."

    return warn
