"""How a manoeuvre is listed in a game that borrows it."""

from collections.abc import Callable
from dataclasses import replace

from rules.command import Attempt
from rules.ruleset import Manoeuvre, Variants

Matters = Callable[[Attempt], object]


def lent(manoeuvre: Manoeuvre, house_rule: str, matters: Matters | None = None) -> Manoeuvre:
    """It is there only under the house rule. Where it has no bearing, it is not listed even among the refused."""

    def variants(attempt: Attempt) -> Variants:
        if matters is None or matters(attempt):
            yield from manoeuvre.variants(attempt) if manoeuvre.variants else [(manoeuvre.label, attempt.command)]

    return replace(manoeuvre, house_rule=house_rule, variants=variants)
