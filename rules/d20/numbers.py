"""Reading a sheet whose bonuses are totals, and writing its numbers out."""

from collections.abc import Iterable

from rules.score import Score
from rules.sheet import ability_modifier


def stated_or(score: Score, stated: int | None, label: str, ability: str) -> Score:
    """Adds a whole bonus from the sheet or, where that is blank, the modifier of its owner's ability."""
    if stated is not None:
        return score.plus(stated, label)
    assert score.owner, "a bonus is somebody's"
    return score.plus(ability_modifier(getattr(score.owner.sheet, ability)), ability.title())


def nth_attack(made: int) -> str:
    """For the one that follows so many. The first needs no words."""
    return {0: "", 1: "2nd attack", 2: "3rd attack"}.get(made, f"{made + 1}th attack")


def signed(score: Score) -> str:
    """As a choice of what to roll."""
    return f"{score.label} {score.total:+}"


def written(bonuses: Iterable[Score], targets: Iterable[Score]) -> list[tuple[str, Score]]:
    """For a game's ``numbers``."""
    rolled = [(f"{each.total:+}{''.join(map(str, each.rolled.terms))}", each) for each in bonuses]
    return rolled + [(str(each.total), each) for each in targets]
