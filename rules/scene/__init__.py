"""Everything on the table at one moment."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.board import grid
from rules.board.fog import DoorSetting, Fog
from rules.board.grid import Space, Square
from rules.board.region import Region
from rules.board.terrain import Ground, Terrain
from rules.board.walls import Segment
from rules.creature import Creature
from rules.scene.combat import SECRET_TURNS, Combat, Slot
from rules.scene.grips import ABOARD, CLINGING, SHIELD, SWALLOWED, Grip, joined
from rules.scene.ruleset_info import RulesetInfo
from rules.sheet import Weapon

__all__ = [
    "ABOARD",
    "CLINGING",
    "SECRET_TURNS",
    "SHIELD",
    "SWALLOWED",
    "Combat",
    "Grip",
    "RulesetInfo",
    "Scene",
    "Slot",
]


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
    fog: Fog = field(default_factory=Fog)
    door_settings: tuple[DoorSetting, ...] = ()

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

    @cached_property
    def bystanders(self) -> frozenset[str]:
        """The ids of those who have no place in the order. In free play there are none."""
        combat = self.combat
        return frozenset(self.creatures.keys() - {slot.creature for slot in combat.order} if combat else ())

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

    def grips_on_victims(self, holder: Creature) -> list[Grip]:
        return [grip for grip in self.grips_by(holder) if not grip.hangs_on]

    def grips_on(self, held: Creature) -> list[Grip]:
        """The grips that hold a creature. Its riders do not."""
        return [grip for grip in self.grips if grip.held == held.id and not grip.hangs_on]

    def free_hands(self, creature: Creature) -> int:
        hands = self.ruleset.conventions.grip_hands
        gripping = sum(1 if grip.hangs_on else hands for grip in self.grips_by(creature) if not grip.limb)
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
        return joined(self.grips, creature.id)

    def grapple_of(self, creature: Creature) -> set[str]:
        """The same, without those who only hang on or are swallowed."""
        return joined([each for each in self.grips if not each.hangs_on and each.stage != SWALLOWED], creature.id)

    def presence(self, creature: Creature) -> Space:
        """The space to measure from: for a rider or the swallowed, that of whoever carries it."""
        carrier = self.carrier_of(creature)
        return self.presence(carrier) if carrier else creature.space

    def feet(self, gap: Square) -> int:
        return grid.feet(gap, equal_diagonals=self._equal_diagonals)

    @cached_property
    def _equal_diagonals(self) -> bool:
        return grid.EQUAL_DIAGONALS in self.house_rules or self.ruleset.conventions.equal_diagonals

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
        hiders = [each for each in self if (each.concealed or each.hidden_from) and not each.playable]
        players = {each.id for each in self if each.playable} if hiders else set()
        return frozenset(each.id for each in hiders if each.concealed or (players and players <= each.hidden_from))

    @cached_property
    def undetected(self) -> frozenset[str]:
        """The lurking, unless a tangle with anyone else gives them away."""
        return self._apart(self.lurking)

    @cached_property
    def unseen(self) -> frozenset[str]:
        """Those that players must not know of: the undetected, and under fog those who are merely out of sight."""
        if not self.fog.on:
            return self.undetected
        view, carriers = self.view, self.carriers
        spaces = ((each.id, self.presence(each) if carriers else each.space) for each in self if not each.playable)
        dark = [each for each, space in spaces if not view.touches(space)]
        return self._apart(self.lurking.union(dark))

    def _apart(self, ids: frozenset[str]) -> frozenset[str]:
        """Those of them who are in no tangle with anyone else."""
        return frozenset(each for each in ids if self.tangle_of(self[each]) <= ids) if self.grips else ids

    def view_from(self, space: Space) -> Region:
        """What a character sees from there, under fog."""
        view = self.ground.view(space, self.fog.sight, equal_diagonals=self._equal_diagonals)
        return view - (self.fog.covered - Region.box(*space, space.width)) if self.fog.covered else view

    @cached_property
    def view(self) -> Region:
        """What the party sees now, under fog. Its players sit at one table, so they share it."""
        view = Region()
        for each in self:
            if each.playable:
                space = self.presence(each)
                view |= Region.of([each.at]) if "dead" in each.conditions else self.view_from(space)
        return view

    @cached_property
    def explored(self) -> Region | None:
        """The squares that players know. Without fog, they know all."""
        return self.fog.explored | self.view if self.fog.on else None

    @cached_property
    def seen_open(self) -> frozenset[Segment]:
        """The doors that players take to be open."""
        if not self.fog.on or self.fog.seen_open == self.open_doors:
            return self.open_doors
        in_view = self.terrain.chart(self.secret_doors).doors_within(self.view)
        return (self.fog.seen_open - in_view) | (self.open_doors & in_view)

    def setting_of(self, door: Segment) -> DoorSetting:
        drawn = DoorSetting(door, door in self.terrain.locked_doors, door in self.terrain.secret_doors)
        return next((each for each in self.door_settings if each.door == door), drawn)

    @cached_property
    def secret_doors(self) -> frozenset[Segment]:
        named = self.terrain.secret_doors.union(each.door for each in self.door_settings) - self.open_doors
        return frozenset(door for door in named if self.setting_of(door).secret and door in self.terrain.doors)

    @property
    def public(self) -> "Scene":
        """The scene as players know it."""
        return self._public or self

    @cached_property
    def _public(self) -> "Scene | None":
        """None if it has no secrets. A scene that held itself would outlive its use, until Python looked for cycles."""
        public = self.without(self.unseen) if self.unseen else self
        if self.fog.on or self.secret_doors:
            terrain = self.terrain.as_known(self.secret_doors, self.explored)
            open_doors = self.seen_open.intersection(terrain.doors)
            public = replace(public, terrain=terrain, open_doors=open_doors, fog=Fog(), door_settings=())
        if SECRET_TURNS in self.house_rules and public.combat and not public.combat.order:
            return replace(
                public, combat=None
            )  # Rounds that went by with nobody in the order would tell of the unseen.
        return None if public is self else public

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
