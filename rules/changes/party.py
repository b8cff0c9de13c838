"""A party that goes from scene to scene: what each character carries, and where those with no place arrive."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rules.abilities.lasting import MOST_EFFECTS, Ongoing
from rules.board.grid import Space, Square
from rules.changes.creatures import join_table
from rules.changes.preparation import Reset
from rules.creature import HELPLESS, Creature
from rules.engine import lasting, turns
from rules.engine.change import Change
from rules.movement import occupancy
from rules.play import Play
from rules.ruleset import Ruleset, ruleset_of
from rules.scene import Scene

_LARGEST_COUNT = 10_000


@dataclass(frozen=True)
class Carried:
    """What has happened to a character, apart from any scene. These are fields of a ``Creature``."""

    damage: int = 0
    temporary_hp: int = 0
    below_zero: int = 0
    awake_at_zero: bool = False
    counters: Mapping[str, int] = field(default_factory=dict)
    conditions: frozenset[str] = frozenset()
    used: Mapping[str, int] = field(default_factory=dict)
    effects: tuple[Ongoing, ...] = ()
    """Their sources and clocks are characters' origins, since a token's id means nothing in another scene."""

    @classmethod
    def of(cls, scene: Scene, creature: Creature) -> "Carried":
        origins = {each.id: origin for origin, each in characters(scene).items()}
        state = {name: getattr(creature, name) for name in vars(cls())}
        return replace(cls(**state), effects=_renamed(creature.effects, origins, creature.origin))

    def put_on(self, scene: Scene, creature: Creature) -> Creature:
        ids = {origin: each.id for origin, each in characters(scene).items()} | {creature.origin: creature.id}
        bare = replace(creature, **vars(replace(self, effects=_renamed(self.effects, ids, creature.id))))
        grown = lasting.resized(bare)
        if scene.terrain.has_room_for(grown.sheet.width):
            return grown
        return lasting.resized(replace(bare, effects=lasting.sizeless(bare.effects)))

    def rested(self, ruleset: Ruleset) -> "Carried":
        """As ``Rest`` would leave it, for a character who is not on the table."""
        if "dead" in self.conditions:
            return self
        cleared = ruleset.dying.counters if ruleset.dying else ()
        return Carried(
            counters={name: count for name, count in self.counters.items() if name not in cleared},
            conditions=self.conditions if self.conditions & HELPLESS else self.conditions - {"prone"},
            effects=tuple(each for each in self.effects if each.effect.ends == "never"),
        )

    def check(self, ruleset: Ruleset) -> None:
        """Raises ValueError if play could not have led to this."""
        counts = [self.damage, self.temporary_hp, self.below_zero, *self.counters.values(), *self.used.values()]
        if (
            min(counts) < 0
            or max(self.counters.values(), default=0) > _LARGEST_COUNT
            or not self.conditions <= set(ruleset.conventions.conditions)
            or len(self.effects) > MOST_EFFECTS
        ):
            raise ValueError("What a character carries makes no sense.")
        for each in self.effects:
            ruleset.check_effect(each.effect)


def characters(scene: Scene) -> dict[str, Creature]:
    """The players' characters, by origin. Where one has several tokens, the first is the character."""
    found: dict[str, Creature] = {}
    for each in scene:
        if each.playable and each.origin:
            found.setdefault(each.origin, each)
    return found


def carried_from(scene: Scene) -> dict[str, Carried]:
    return {origin: Carried.of(scene, each) for origin, each in characters(scene).items()}


@dataclass(frozen=True)
class Arrive(Change):
    """Brings the scene's characters up to date, and sets down together those whom it lacks."""

    may_ask: ClassVar[bool] = False
    carried: Mapping[str, Carried]
    """By origin."""
    party: tuple[Creature, ...] = ()
    """A token for each who travels. It is used only if the scene has none."""
    spot: Square | None = None
    """Without one they join a character who is there. Under fog they are never put at a guess, but left out."""
    moving: frozenset[str] = frozenset()
    """The ids of those who have arrived already, and go to the spot instead."""

    def changes(self, scene: Scene) -> bool:
        return bool(self.outdated(scene) or self._to_set_down(scene))

    def apply(self, play: Play) -> None:
        outdated, spot = self.outdated(play.scene), self._spot(play.scene)
        coming = self._to_set_down(play.scene)
        for creature in coming:
            if spot:
                self._set_down(play, creature, spot)
        # Only now is everyone here whose turns may time an effect.
        for creature in [*outdated, *(each for each in coming if each.id not in self.moving)]:
            self._update(play, play.fresh(creature))
        # Grips are still checked, but nobody drops or is healed a second time.
        play.settled = replace(play.scene)

    def outdated(self, scene: Scene) -> list[Creature]:
        now = carried_from(scene)
        return [
            each for origin, each in characters(scene).items() if self.carried.get(origin, now[origin]) != now[origin]
        ]

    def _spot(self, scene: Scene) -> Square | None:
        if self.spot:
            return scene.terrain.clamp(Space(*self.spot))
        if placed := next(iter(characters(scene).values()), None):
            return placed.at
        return None if scene.fog.on else (scene.terrain.columns // 2, scene.terrain.rows // 2)

    def _to_set_down(self, scene: Scene) -> list[Creature]:
        if (spot := self._spot(scene)) is None:
            return []
        here = characters(scene)
        lacking = [each for each in self.party if each.origin not in here and each.id not in scene.creatures]
        if scene.fog.on and not self.spot:  # One who straddled a wall would see both sides of it.
            lacking = [each for each in lacking if occupancy.fits_within_walls(scene, each.sheet.width, spot)]
        return [
            *(each for each in scene if each.id in self.moving),
            *(each for each in lacking if scene.terrain.has_room_for(each.sheet.width)),
        ]

    def _set_down(self, play: Play, creature: Creature, spot: Square) -> None:
        at = occupancy.within_walls(play.scene, creature, spot)
        if creature.id in self.moving:
            play.put(creature, at)
            play.record("The GM moves", creature)
            return
        join_table(play, replace(creature, at=at))
        if play.scene.combat:
            turns.take_place(play, play.fresh(creature))

    def _update(self, play: Play, old: Creature) -> None:
        new = self.carried.get(old.origin, Carried()).put_on(play.scene, old)
        if new == old:
            return
        play.scene = play.scene.with_creatures(new)
        needs_room = new.sheet.width > old.sheet.width or (old.helpless and not new.helpless)
        if needs_room and not play.scene.carrier_of(new) and not occupancy.can_stop(play.scene, new, new.at):
            play.put(new, occupancy.within_walls(play.scene, new, new.at))
        health = f"{new.hp - new.below_zero} of {new.sheet.hp} {play.scene.ruleset.hit_points}"
        states = [*sorted(new.conditions), *(f"under {each.effect.name}" for each in new.effects)]
        play.record(new, f"arrives with {', '.join([health, *states])}")


@dataclass(frozen=True)
class ResetWithParty(Reset):
    """Characters go back to how they arrived, not to full health."""

    arrival: Arrive

    def apply(self, play: Play) -> None:
        play.scene = play.settled = self.preparation.opening_scene(ruleset_of(play.scene))
        play.record("The GM resets the encounter, and the party is as it arrived")
        self.arrival.apply(play)


def _renamed(effects: tuple[Ongoing, ...], names: Mapping[str, str], bearer: str) -> tuple[Ongoing, ...]:
    """An effect whose clock has stayed behind goes by its bearer's turns."""
    return tuple(
        replace(each, source=names.get(each.source, ""), clock=each.clock and names.get(each.clock, bearer))
        for each in effects
    )
