"""Carrying what the GM has prepared into a scene: at the start, and again after each edit."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from rules import crowd, turns
from rules.creature import Creature
from rules.overrides import Add, Override
from rules.play import Play
from rules.ruleset import Ruleset
from rules.scene import Scene
from rules.terrain import Terrain


@dataclass(frozen=True)
class Preparation:
    terrain: Terrain
    house_rules: frozenset[str]
    originals: Mapping[str, Creature]
    """Every prepared creature, by its ``origin``."""
    roster: tuple[Creature, ...]

    def opening_scene(self, ruleset: Ruleset) -> Scene:
        """A creature whose place is taken, or is off the map, starts on the nearest free one."""
        ids = frozenset(creature.id for creature in self.roster)
        scene = Scene(ruleset, terrain=self.terrain, house_rules=self.house_rules, roster=ids)
        for creature in self.roster:
            scene = scene.with_creatures(crowd.placed(scene, creature))
        return scene


@dataclass(frozen=True)
class Reset(Override):
    may_ask: ClassVar[bool] = False
    preparation: Preparation

    def apply(self, play: Play) -> None:
        play.scene = play.settled = self.preparation.opening_scene(play.scene.ruleset)
        play.record("The GM resets the encounter")


@dataclass(frozen=True)
class Reconcile(Override):
    """Brings sheets, names, house rules, the map and the roster up to date, and keeps all that has happened in play."""

    may_ask: ClassVar[bool] = False
    preparation: Preparation

    def apply(self, play: Play) -> None:
        prepared, known = self.preparation, play.scene.roster
        roster = frozenset(creature.id for creature in prepared.roster)
        play.scene = replace(
            play.scene,
            terrain=prepared.terrain,
            house_rules=prepared.house_rules,
            open_doors=play.scene.open_doors.intersection(prepared.terrain.doors),
            roster=roster,
        )
        struck_off = known - roster
        for creature in list(play.scene):
            if creature.id in struck_off or (creature.origin and creature.origin not in prepared.originals):
                turns.leave(play, creature)
        refreshed = [_refreshed(each, prepared.originals.get(each.origin, each)) for each in play.scene]
        play.scene = play.scene.with_creatures(*refreshed)
        for creature in refreshed:
            if not prepared.terrain.contains(creature.space):
                play.put(creature, prepared.terrain.clamp(play.fresh(creature).space))
                if not play.scene.host_of(creature):
                    play.put(creature, crowd.nearest_free(play.scene, play.fresh(creature)))
        widest = min(prepared.terrain.columns, prepared.terrain.rows)
        new = [each for each in prepared.roster if each.id not in known and each.id not in play.scene.creatures]
        Add(tuple(each for each in new if each.sheet.width <= widest)).apply(play)


def _refreshed(creature: Creature, original: Creature) -> Creature:
    name = creature.name
    if f"{name} ".startswith(f"{creature.origin_name} "):
        name = original.origin_name + name.removeprefix(creature.origin_name)
    sheet = original.sheet.at_size(creature.resized)
    fresh = replace(
        creature,
        name=name,
        origin_name=original.origin_name,
        sheet=sheet,
        damage=min(creature.damage, sheet.hp),
        side=original.side,
        playable=original.playable,
        concealed=creature.concealed and not original.playable,
    )
    return creature if fresh == creature else fresh
