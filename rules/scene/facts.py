"""Who is on the table: their turns, their grips, and the distances between them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from rules.board import grid
from rules.board.grid import Space, Square
from rules.board.terrain import Ground, Terrain
from rules.board.walls import Segment
from rules.creature import Creature
from rules.scene.combat import Combat
from rules.scene.grips import ABOARD, SWALLOWED, Grip, joined
from rules.scene.ruleset_info import RulesetInfo
from rules.sheet import Weapon


@dataclass(frozen=True)
class SceneFacts:
    """The part of a ``Scene`` that does not depend on who is looking. It is never made alone."""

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

    def with_creatures(self, *creatures: Creature) -> Self:
        """Adds each creature, or replaces the one with its id."""
        return replace(self, creatures={**self.creatures, **{creature.id: creature for creature in creatures}})

    def without(self, ids: Collection[str]) -> Self:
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
        return tuple(each for each in combat.ids if each in combat.secret_turns) if combat else ()

    @cached_property
    def bystanders(self) -> frozenset[str]:
        """The ids of those who have no place in the order. In free play there are none."""
        combat = self.combat
        return frozenset(self.creatures.keys() - combat.ids if combat else ())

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

    def standing_in(self, area: frozenset[Square]) -> list[Creature]:
        """A swallowed creature stands nowhere."""
        return [each for each in self if each.id not in self.swallowers and not area.isdisjoint(each.space.squares())]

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
