"""One creature's hold on another."""

from collections.abc import Sequence
from dataclasses import dataclass

ABOARD = "aboard"
"""The stage of a rider's grip on its host."""
CLINGING = "clinging"
"""The stage of a grip on a much larger creature that does not hinder it, in a game with no hold of its own."""
SWALLOWED = "swallowed"
"""The stage of a grip whose victim is inside the holder."""
SHIELD = "shield"
"""The extra of a grip whose holder shelters behind the held."""


@dataclass(frozen=True)
class Grip:
    holder: str
    held: str
    stage: str
    extras: frozenset[str] = frozenset()
    against: frozenset[str] = frozenset()
    """Those whom a body shield faces."""
    drawn_since: frozenset[str] = frozenset()
    """Weapons that the holder drew too late to use in this grip."""
    stretched: bool = False
    """The GM allowed it beyond the holder's reach."""
    limb: str = ""
    """The weapon that grabbed, which holds on in place of a hand."""
    cut: int = 0
    """The damage that a swallowed victim has dealt from inside."""

    @property
    def hangs_on(self) -> bool:
        """It is a rider's or a climber's, so the held is no victim."""
        return self.stage in (ABOARD, CLINGING)


def joined(grips: Sequence[Grip], creature_id: str) -> set[str]:
    """The ids of everyone on a chain of these grips from a creature, its own included."""
    ids, size = {creature_id}, 0
    while len(ids) > size:
        size = len(ids)
        for grip in grips:
            if grip.holder in ids or grip.held in ids:
                ids |= {grip.holder, grip.held}
    return ids
