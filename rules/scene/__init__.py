"""Everything on the table at one moment, and how much of it the players know."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.board.fog import DoorSetting, Fog
from rules.board.grid import Space
from rules.board.region import Region
from rules.board.walls import Segment
from rules.creature import Creature
from rules.scene.combat import SECRET_TURNS, Combat, Slot
from rules.scene.facts import SceneFacts
from rules.scene.grips import ABOARD, CLINGING, SHIELD, SWALLOWED, Grip
from rules.scene.ruleset_info import RulesetInfo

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
class Scene(SceneFacts):
    fog: Fog = field(default_factory=Fog)
    door_settings: tuple[DoorSetting, ...] = ()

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
            # Rounds that went by with nobody in the order would tell of the unseen.
            return replace(public, combat=None)
        return None if public is self else public

    def known_to(self, creature: Creature) -> "Scene":
        return self.public if creature.playable else self
