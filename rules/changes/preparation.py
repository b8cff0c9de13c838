"""Carrying what the GM has prepared into a scene: at the start, and again after each edit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rules.board.fog import Fog
from rules.board.region import Region
from rules.board.terrain import Terrain
from rules.changes.creatures import Add
from rules.creature import Creature
from rules.engine import lasting, turns
from rules.engine.change import Change
from rules.engine.looking import looked
from rules.movement import occupancy
from rules.play import Play
from rules.ruleset import Ruleset, ruleset_of
from rules.scene import Scene


@dataclass(frozen=True)
class Preparation:
    terrain: Terrain
    house_rules: frozenset[str]
    originals: Mapping[str, Creature]
    """Every prepared creature, by its ``origin``."""
    roster: tuple[Creature, ...]
    fog: Fog = field(default_factory=Fog)

    @property
    def new_fog(self) -> Fog:
        """While it is off and nothing is explored, it is of no map in particular."""
        return self.fog if self.fog.on or self.fog.explored or self.fog.covered else replace(self.fog, map="")

    def opening_scene(self, ruleset: Ruleset) -> Scene:
        """A creature whose place is taken, or is off the map, starts on the nearest free one."""
        ids = frozenset(creature.id for creature in self.roster)
        scene = Scene(ruleset, terrain=self.terrain, house_rules=self.house_rules, roster=ids, fog=self.new_fog)
        for creature in self.roster:
            scene = scene.with_creatures(occupancy.placed(scene, creature))
        return looked(scene)


@dataclass(frozen=True)
class Reset(Change):
    may_ask: ClassVar[bool] = False
    preparation: Preparation

    def apply(self, play: Play) -> None:
        play.scene = play.settled = self.preparation.opening_scene(ruleset_of(play.scene))
        play.record("The GM resets the encounter")


@dataclass(frozen=True)
class Reconcile(Change):
    """Brings sheets, names, house rules, the map and the roster up to date, and keeps all that has happened in play."""

    may_ask: ClassVar[bool] = False
    preparation: Preparation

    def apply(self, play: Play) -> None:
        prepared, known = self.preparation, play.scene.roster
        entries = {creature.id: creature for creature in prepared.roster}
        roster = frozenset(entries)
        play.scene = replace(
            play.scene,
            terrain=prepared.terrain,
            house_rules=prepared.house_rules,
            open_doors=play.scene.open_doors.intersection(prepared.terrain.doors),
            roster=roster,
            fog=fog_after_edit(play.scene.fog, prepared),
            door_settings=tuple(each for each in play.scene.door_settings if each.door in prepared.terrain.doors),
        )
        struck_off = known - roster
        for creature in list(play.scene):
            deleted = creature.origin and creature.origin not in prepared.originals and creature.id not in roster
            if deleted or creature.id in struck_off:
                turns.leave(play, creature)
        old = list(play.scene)
        refreshed = [_refreshed(each, entries.get(each.id) or prepared.originals.get(each.origin)) for each in old]
        play.scene = play.scene.with_creatures(*refreshed)
        for was, creature in zip(old, refreshed, strict=True):
            if is_renamed(was, creature) and was.name != creature.name:
                play.record(was, "is now called", creature)
            if creature.damage and 0 < creature.hp < was.hp:
                words = f"goes from {was.hp} to {creature.hp} {play.scene.ruleset.hit_points}, with a lower maximum"
                play.record(creature, words, for_players="is weakened")
            if not prepared.terrain.contains(creature.space):
                play.put(creature, prepared.terrain.clamp(play.fresh(creature).space))
                if not play.scene.carrier_of(creature):
                    play.put(creature, occupancy.nearest_free(play.scene, play.fresh(creature)))
                if play.fresh(creature).at != creature.at:
                    play.record(creature, "is moved to stay on the map")
        new = [each for each in prepared.roster if each.id not in known and each.id not in play.scene.creatures]
        Add(tuple(each for each in new if prepared.terrain.has_room_for(each.sheet.width))).apply(play)


def fog_after_edit(fog: Fog, prepared: Preparation) -> Fog:
    """What was explored is kept while the fog is off, so that a slip of the switch loses nothing."""
    if fog.map != prepared.fog.map or not (fog.explored or fog.covered):
        return prepared.new_fog
    whole = Region.box(0, 0, prepared.terrain.columns, prepared.terrain.rows)
    seen_open = fog.seen_open.intersection(prepared.terrain.doors)
    return replace(prepared.fog, explored=fog.explored & whole, covered=fog.covered & whole, seen_open=seen_open)


def is_renamed(token: Creature, entry: Creature) -> bool:
    """Whether the encounter's name for a token has changed since the token last followed it."""
    if token.roster_name is None:
        # With no record, only a token that still goes by its creature's name is known to have had no other.
        unnamed = re.fullmatch(f"{re.escape(token.origin_name)}( [0-9]+| [A-Z]{{1,2}})?", token.name)
        return bool(entry.roster_name and unnamed)
    return entry.roster_name not in (None, token.roster_name)


def _name(token: Creature, original: Creature) -> str:
    if is_renamed(token, original):
        return original.name
    if not original.roster_name and f"{token.name} ".startswith(f"{token.origin_name} "):
        return original.origin_name + token.name.removeprefix(token.origin_name)
    return token.name


def _refreshed(creature: Creature, original: Creature | None) -> Creature:
    """Damage is kept even beyond a lower maximum, so that raising it again heals nobody."""
    if original is None:
        return creature
    fresh = replace(
        creature,
        name=_name(creature, original),
        origin=original.origin,
        origin_name=original.origin_name,
        roster_name=original.roster_name,
        sheet=original.sheet.at_size(creature.resized),
        true_body=None,
        made_up=None if creature.made_up in original.sheet.powers else creature.made_up,
        side=original.side,
        playable=original.playable,
        concealed=creature.concealed and not original.playable,
    )
    fresh = lasting.resized(fresh)
    return creature if fresh == creature else fresh
