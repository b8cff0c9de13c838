"""Everything on the table at one moment."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

from rules.board import grid
from rules.board.grid import Space, Square
from rules.board.terrain import Ground, Terrain
from rules.board.walls import Segment
from rules.conventions import Conventions
from rules.creature import Creature
from rules.sheet import Weapon

ABOARD = "aboard"
"""The stage of a rider's grip on its host."""
SWALLOWED = "swallowed"
"""The stage of a grip whose victim is inside the holder."""
SHIELD = "shield"
"""The extra of a grip whose holder shelters behind the held."""
SECRET_TURNS = "secret_turns"  # noqa: S105
"""The house rule under which an unseen creature never holds the public turn."""


class RulesetInfo(Protocol):
    """What a scene knows of its ``Ruleset``. The rest is written in terms of scenes: see ``ruleset.ruleset_of``."""

    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def stages(self) -> Mapping[str, str]: ...

    @property
    def extras(self) -> Mapping[str, str]: ...

    @property
    def hit_points(self) -> str: ...

    @property
    def conventions(self) -> Conventions: ...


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


@dataclass(frozen=True)
class Slot:
    """A place in the initiative order."""

    creature: str
    initiative: int


@dataclass(frozen=True)
class Combat:
    order: tuple[Slot, ...]
    active: str
    round: int = 1
    spent: tuple[str, ...] = ()
    """The costs paid this turn, and whatever else the game needs to remember of it."""
    secret_turns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The turns that began unseen and run beside the public one: what each has spent, by creature id."""

    def with_spent(self, creature_id: str, spent: tuple[str, ...]) -> "Combat":
        """For a creature that has a turn."""
        return (
            self.with_secret_turn(creature_id, spent)
            if creature_id in self.secret_turns
            else replace(self, spent=spent)
        )

    def with_secret_turn(self, creature_id: str, spent: tuple[str, ...]) -> "Combat":
        return replace(self, secret_turns={**self.secret_turns, creature_id: spent})

    def without_secret_turns(self, ids: Collection[str]) -> "Combat":
        return replace(self, secret_turns={each: spent for each, spent in self.secret_turns.items() if each not in ids})


@dataclass(frozen=True)
class Scene:
    ruleset: RulesetInfo = field(repr=False)
    creatures: Mapping[str, Creature] = field(default_factory=dict)
    """By id, in the order that they joined."""
    terrain: Terrain = field(default_factory=Terrain)
    grips: tuple[Grip, ...] = ()
    """Riders are in boarding order."""
    combat: Combat | None = None
    house_rules: frozenset[str] = frozenset()
    open_doors: frozenset[Segment] = frozenset()
    roster: frozenset[str] = frozenset()
    """The ids taken from the encounter's roster, so that one removed in play is not put back."""

    def __getitem__(self, creature_id: str) -> Creature:
        return self.creatures[creature_id]

    def __iter__(self) -> Iterator[Creature]:
        return iter(self.creatures.values())

    def with_creatures(self, *creatures: Creature) -> "Scene":
        """Adds each creature, or replaces the one with its id."""
        return replace(self, creatures={**self.creatures, **{creature.id: creature for creature in creatures}})

    def without(self, ids: Collection[str]) -> "Scene":
        """As if these creatures had never been there. If one has the turn, nobody does."""
        combat = self.combat
        if combat:
            order = tuple(slot for slot in combat.order if slot.creature not in ids)
            combat = replace(combat.without_secret_turns(ids), order=order)
            if combat.active in ids:
                combat = replace(combat, active="", spent=())
        return replace(
            self,
            creatures={each.id: each.forgetting(ids) for each in self if each.id not in ids},
            grips=tuple(
                replace(grip, against=grip.against.difference(ids))
                for grip in self.grips
                if grip.holder not in ids and grip.held not in ids
            ),
            combat=combat,
        )

    def enemies_of(self, creature: Creature) -> list[Creature]:
        return [other for other in self if other.is_enemy_of(creature)]

    @property
    def secret_turns(self) -> tuple[str, ...]:
        """The ids of those with a turn beside the public one, in initiative order."""
        combat = self.combat
        return tuple(slot.creature for slot in combat.order if slot.creature in combat.secret_turns) if combat else ()

    def has_turn(self, creature: Creature) -> bool:
        """The public turn, or a secret one. In free play nobody has."""
        combat = self.combat
        return combat is not None and (combat.active == creature.id or creature.id in combat.secret_turns)

    def spent_by(self, creature: Creature) -> tuple[str, ...]:
        """Empty unless it has a turn."""
        combat = self.combat
        return combat.secret_turns.get(creature.id, combat.spent) if combat and self.has_turn(creature) else ()

    def grip(self, holder: Creature, held: Creature) -> Grip | None:
        return next((grip for grip in self.grips if (grip.holder, grip.held) == (holder.id, held.id)), None)

    def grips_by(self, holder: Creature) -> list[Grip]:
        """The grips that a creature keeps up. Those whom it has swallowed take no keeping."""
        return [grip for grip in self.grips if grip.holder == holder.id and grip.stage != SWALLOWED]

    def grips_on(self, held: Creature) -> list[Grip]:
        """The grips that hold a creature. Its riders do not."""
        return [grip for grip in self.grips if grip.held == held.id and grip.stage != ABOARD]

    def free_hands(self, creature: Creature) -> int:
        gripping = sum(not grip.limb for grip in self.grips_by(creature)) * self.ruleset.conventions.grip_hands
        return creature.sheet.arms - sum(weapon.hands for weapon in creature.wielded) - gripping

    def is_busy(self, creature: Creature, weapon: Weapon) -> bool:
        """Whether a weapon that grabs holds as many as it can."""
        grab = weapon.grab
        return grab is not None and sum(grip.limb == weapon.name for grip in self.grips_by(creature)) >= grab.holds

    def ready_weapon(self, creature: Creature) -> Weapon | None:
        """The one that it threatens with."""
        return next(
            (each for each in creature.wielded if each.range is None and not self.is_busy(creature, each)), None
        )

    def host_of(self, rider: Creature) -> Creature | None:
        return self[self.hosts[rider.id]] if rider.id in self.hosts else None

    def riders_of(self, host: Creature) -> list[Creature]:
        return [self[rider] for rider, its_host in self.hosts.items() if its_host == host.id]

    def carried_by(self, host: Creature) -> list[Creature]:
        """Its riders and those whom it has swallowed, and theirs."""
        carried = (self[each] for each, carrier in self.carriers.items() if carrier == host.id)
        return [each for one in carried for each in (one, *self.carried_by(one))]

    def carrier_of(self, creature: Creature) -> Creature | None:
        return self[self.carriers[creature.id]] if creature.id in self.carriers else None

    def swallower_of(self, victim: Creature) -> Creature | None:
        return self[self.swallowers[victim.id]] if victim.id in self.swallowers else None

    def parted(self, one: Creature, other: Creature) -> bool:
        """Whether one is inside a third creature, and the other is not in there with it."""
        first, second = self.swallowers.get(one.id), self.swallowers.get(other.id)
        return first != second and first != other.id and second != one.id

    def tangle_of(self, creature: Creature) -> set[str]:
        """The ids of everyone joined to a creature by a chain of grips, its own included."""
        tangle, size = {creature.id}, 0
        while len(tangle) > size:
            size = len(tangle)
            for grip in self.grips:
                if grip.holder in tangle or grip.held in tangle:
                    tangle |= {grip.holder, grip.held}
        return tangle

    def presence(self, creature: Creature) -> Space:
        """The space to measure from: for a rider or the swallowed, that of whoever carries it."""
        carrier = self.carrier_of(creature)
        return self.presence(carrier) if carrier else creature.space

    def feet(self, gap: Square) -> int:
        equal = grid.EQUAL_DIAGONALS in self.house_rules or self.ruleset.conventions.equal_diagonals
        return grid.feet(gap, equal_diagonals=equal)

    def distance(self, one: Creature, other: Creature) -> int:
        return self.feet(self.presence(one).gap(self.presence(other)))

    def has_line(self, one: Creature, other: Creature) -> bool:
        return not self.parted(one, other) and self.ground.has_line(self.presence(one), self.presence(other))

    def reach_of(self, creature: Creature, weapon: Weapon | None = None) -> int:
        """Feet."""
        if weapon and weapon.reach is not None:
            return weapon.reach
        return self.ruleset.conventions.reach(creature.size) if creature.sheet.reach is None else creature.sheet.reach

    def reaches(self, creature: Creature, other: Creature, weapon: Weapon | None = None) -> bool:
        reach = self.reach_of(creature, weapon)
        return not self.parted(creature, other) and self.spans(reach, self.presence(creature), self.presence(other))

    def limb_of(self, grip: Grip) -> Weapon | None:
        return self[grip.holder].sheet.weapon(grip.limb) if grip.limb else None

    def grip_reach(self, grip: Grip) -> int:
        return self.reach_of(self[grip.holder], self.limb_of(grip))

    def spans(self, reach: int, start: Space, end: Space) -> bool:
        gap = start.gap(end)
        # Ten feet of reach covers the second diagonal, although it is 15 ft away.
        near = self.feet(gap) <= reach or (reach == 10 and gap == (2, 2))
        return near and self.ground.has_line(start, end)

    @cached_property
    def ground(self) -> Ground:
        return self.terrain.ground(self.open_doors)

    @cached_property
    def occupants(self) -> Mapping[Square, list[Creature]]:
        """Who stands in each square. Those who are carried stand in none."""
        occupants = defaultdict(list)
        for creature in self:
            if creature.id not in self.carriers:
                for square in [creature.at] if creature.sheet.width == 1 else creature.space.squares():
                    occupants[square].append(creature)
        return dict(occupants)

    @cached_property
    def lurking(self) -> frozenset[str]:
        """The GM's creatures that are concealed, or hidden from all of the players'."""
        players = {creature.id for creature in self if creature.playable}
        return frozenset(
            creature.id
            for creature in self
            if not creature.playable and (creature.concealed or (players and players <= creature.hidden_from))
        )

    @cached_property
    def unseen(self) -> frozenset[str]:
        """Those that players must not know of: the lurking, unless a tangle with anyone else gives them away."""
        lurking = self.lurking
        return frozenset(each for each in lurking if not self.grips or self.tangle_of(self[each]) <= lurking)

    @cached_property
    def public(self) -> "Scene":
        """The scene as players know it."""
        if not self.unseen:
            return self
        public = self.without(self.unseen)
        # Rounds that went by with nobody in the order would tell of the unseen.
        return replace(public, combat=None) if SECRET_TURNS in self.house_rules and not public.creatures else public

    def known_to(self, creature: Creature) -> "Scene":
        return self.public if creature.playable else self

    @cached_property
    def hosts(self) -> Mapping[str, str]:
        """The id of each rider's host, by the rider's id."""
        return {grip.holder: grip.held for grip in self.grips if grip.stage == ABOARD}

    @cached_property
    def swallowers(self) -> Mapping[str, str]:
        """The id of each swallower, by its victim's id."""
        return {grip.held: grip.holder for grip in self.grips if grip.stage == SWALLOWED}

    @cached_property
    def carriers(self) -> Mapping[str, str]:
        return {**self.hosts, **self.swallowers}
