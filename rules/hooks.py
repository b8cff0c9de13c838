"""What a game supplies so that the shared rules can play its grabs, powers and dying."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.abilities import Attack, Grab
from rules.creature import Creature
from rules.play import Check, Play
from rules.score import Score
from rules.sheet import Weapon


@dataclass(frozen=True)
class Hit:
    """An attack that has landed."""

    attacker: Creature
    victim: Creature
    weapon: Weapon | None
    """None if it was unarmed, or a power."""
    points: int
    critical: bool = False


@dataclass(frozen=True, kw_only=True)
class Rolls:
    can_grab: Callable[[Creature, Creature], bool]
    """Whether the first is big enough to grab the second, when its weapon states no size."""
    seize: Callable[[Play, Grab], None]
    """The actor's free try at a grip on the target, with the command's weapon as the limb."""
    save: Callable[[Creature, str, Score, str], Check[object]]
    """A creature's save of that key, against a DC, with the purpose to tell a roller of real dice."""
    power_attack: Callable[[Play, Attack, bool], Check[object]]
    """The actor's roll to hit the target with a power, and whether it is at range."""
    armour: Callable[[Creature], Score] = lambda creature: Score(creature, "armour")
    """What comes off a squeeze."""


@dataclass(frozen=True)
class Wound:
    """Damage that leaves a creature at 0."""

    points: int
    excess: int
    """The part of it that there were no hit points for."""
    critical: bool
    was_down: bool


@dataclass(frozen=True, kw_only=True)
class Dying:
    """What having no hit points means. Without this, or without its house rule, a creature is just unconscious."""

    wounded: Callable[[Play, Creature, Wound], str]
    healed: Callable[[Play, Creature], str]
    """Both change the creature, and return any words for that. ``healed`` is for one that was at 0."""
    is_dying: Callable[[Creature], bool]
    check: Callable[[Play, Creature], None]
    """The roll of a dying creature at the start of its turn."""
    counters: tuple[str, ...]
    """Those that it keeps, and that a rest clears."""
    acted: Callable[[Play, str], None] = lambda _play, _cost: None
    """After an action of this cost by one who is awake at 0."""
