"""One creature's hold on another."""

from dataclasses import dataclass

ABOARD = "aboard"
"""The stage of a rider's grip on its host."""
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
