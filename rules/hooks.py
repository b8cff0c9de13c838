"""What a game supplies so that the shared rules can play its grabs, powers, dying, riding and stealth."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from rules.abilities import Attack, Grab
from rules.command import Attempt, Refusals
from rules.creature import Creature
from rules.play import Check, Margin, Play
from rules.scene import Scene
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
    nonlethal: bool = False


@dataclass(frozen=True, kw_only=True)
class Rolls:
    can_grab: Callable[[Creature, Creature], bool]
    """Whether the first is big enough to grab the second, when its weapon states no size."""
    seize: Callable[[Play, Grab], None]
    """The actor's free try at a grip on the target, with the command's weapon as the limb."""
    save: Callable[[Scene, Creature, str, Score, str], Check[object]]
    """A creature's save of that key, against a DC, with the purpose to tell a roller of real dice."""
    power_attack: Callable[[Play, Attack, bool], Check[object]]
    """The actor's roll to hit the target with a power, and whether it is at range."""
    armour: Callable[[Creature], Score] = lambda creature: Score(creature, "armour")
    """What comes off a squeeze."""
    is_critical: Callable[[Any], bool] = lambda _outcome: False
    """Whether this outcome of a ``power_attack`` rolls the power's damage dice twice."""
    aims_from_hiding: bool = False
    """Whether a power's first attack is aimed before its user is given away."""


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
    progress: Callable[[Creature], str] = lambda _creature: ""
    """Words to show beside its hit points, such as its death saves so far."""


class Hiding(NamedTuple):
    passed: bool
    """Against every watcher that the hider knows of."""
    fooled: frozenset[str]


@dataclass(frozen=True, kw_only=True)
class Riding:
    """A game's rolls for hanging on to a much larger creature."""

    check: Callable[[Play, Creature, Score, str | None, str], Margin]
    """Rolls a creature's check against a DC, with a goal for the odds, and a purpose to tell a roller of real dice."""
    dc: Callable[[Creature, str], Score]
    """A host's DC for one of ``hold``, ``climb``, ``keep-grip``, ``shake`` and ``jolt``.

    A game that offers the house rule ``gentle_shake`` is also asked for ``gentle-shake``.
    """
    pinned_down: Callable[[Scene, Creature], object] = Scene.grips_on
    """Whether a rider is in a grip that pulls it off."""


class GrappleRoll(Protocol):
    def __call__(self, play: Play, goal: str, /, *, choking: bool = False, leads_on: bool = False) -> bool:
        """Rolls for the actor to get the better of the target."""


@dataclass(frozen=True, kw_only=True)
class Stealth:
    """A game's rolls for the holds that follow from hiding, and for the body shield."""

    roll: GrappleRoll
    won: Callable[[Play], None]
    """What follows each roll that tightens a grip, such as a squeeze."""
    can_grab: Callable[[Attempt], Refusals]
    grabbed: Callable[[Play], None] = lambda play: None
    """Whatever else the start of a grapple does."""
    takedown: Callable[[Play], None]
    """One attack with the command's weapon, to whose damage the target is vulnerable."""
    hide: Callable[[Play, list[Creature], bool], Hiding]
    """Rolls for the actor against these watchers, with or without a victim in tow."""
    tighter: Mapping[str, str]
    """The stage beyond grappled, with the verb for getting there."""
    shields_when_grappled: bool = False
    """Otherwise a body shield needs the ``tighter`` stage."""
    covers: tuple[int, int]
    """What cover and greater cover add to a defence."""
    hold_up: Callable[[Creature, Score, str], Check[object]]
    """A holder's check against a DC, with its purpose, to keep a limp shield up."""
    endure: Callable[[Play, Creature, Score, str], Margin]
    """Rolls a choked creature's check against a DC, with its goal. A failure by five is a critical one."""
