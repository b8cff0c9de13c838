"""The GM's changes to a creature: whether it is on the table, where, and in what state."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules.board.grid import Space, Square
from rules.board.size import Size
from rules.command import RefusedError, find
from rules.creature import Creature
from rules.engine import lasting, turns
from rules.engine.change import Change
from rules.movement import occupancy
from rules.play import Play


@dataclass(frozen=True)
class Add(Change):
    """Each creature takes the nearest free place to its ``at``, and in combat joins the order unless fog hides it."""

    may_ask: ClassVar[bool] = False
    creatures: tuple[Creature, ...]
    initiative: int | None = None

    def apply(self, play: Play) -> None:
        for creature in self.creatures:
            if creature.id in play.scene.creatures:
                raise RefusedError(f"{creature.name} is already on the table.")
            if not play.scene.terrain.has_room_for(creature.sheet.width):
                raise RefusedError(f"{creature.name} is too big for this map.")
            join_table(play, occupancy.placed(play.scene, creature))
            elsewhere = play.scene.fog.on and creature.id in play.scene.unseen and self.initiative is None
            if play.scene.combat and not elsewhere:
                turns.take_place(play, play.fresh(creature), self.initiative)


def join_table(play: Play, creature: Creature) -> None:
    """Add a creature just where it stands, and outside the order."""
    # Without this, a newcomer would reveal everyone who is hidden from all the players' creatures.
    for lurker in [play.scene[each] for each in play.scene.undetected if not play.scene[each].concealed]:
        play.change(lurker, hidden_from=lurker.hidden_from | {creature.id})
    play.scene = play.scene.with_creatures(creature)
    play.record(creature, "joins the table")


@dataclass(frozen=True)
class Remove(Change):
    target: str

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        turns.leave(play, creature)


@dataclass(frozen=True)
class Place(Change):
    """Moves one creature and all that it carries, at no cost. Grips that no longer reach end."""

    target: str
    to: Square
    force: bool = False

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        space = Space(*self.to, creature.sheet.width)
        if not play.scene.terrain.contains(space):
            raise RefusedError("That is off the map.")
        host = play.scene.carrier_of(creature)
        if host is None or host.space.clamp(space) != self.to:
            if not self.force and not play.scene.ground.fits(space):
                raise RefusedError(f"{creature.name} does not fit between the walls there.", waivable=True)
            if not self.force and (other := occupancy.occupant(play.scene, creature, self.to)):
                raise RefusedError(f"{other.name} is in the way.", waivable=True)
            if host:
                play.end_grip(*((host, creature) if play.scene.swallower_of(creature) else (creature, host)))
        play.put(creature, self.to)
        play.record("The GM moves", creature, "anyway" if self.force else "")


@dataclass(frozen=True)
class Resize(Change):
    """Keeps the top-left square, unless that would leave the creature off the map. It outranks any effect on size."""

    target: str
    size: Size

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        sheet, terrain = creature.sheet.at_size(self.size), play.scene.terrain
        if not terrain.has_room_for(sheet.width):
            raise RefusedError(f"A {self.size.label} creature is too big for this map.")
        effects = lasting.sizeless(creature.effects)
        play.change(creature, sheet=sheet, resized=self.size, effects=effects, true_body=None)
        play.put(creature, terrain.clamp(Space(*creature.at, sheet.width)))
        play.record(creature, f"is now {self.size.label}")


@dataclass(frozen=True)
class Rename(Change):
    target: str
    name: str

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        if not self.name.strip():
            raise RefusedError("A creature needs a name.")
        play.change(creature, name=self.name.strip(), stranger=False)
        play.record(replace(creature, stranger=False), "is now called", play.fresh(creature))


@dataclass(frozen=True)
class SetCondition(Change):
    target: str
    condition: str
    on: bool = True

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        conditions = play.scene.ruleset.conventions.conditions
        if self.condition not in conditions:
            raise RefusedError(f"The conditions are: {', '.join(conditions)}.")
        if self.on:
            play.give(creature, self.condition)
        elif self.condition == "unconscious" and not (creature.hp or creature.awake_at_zero):
            raise RefusedError(f"{creature.name} cannot wake with no {play.scene.ruleset.hit_points}.")
        else:
            play.clear(creature, self.condition)
        play.record(creature, "is" if self.on else "is no longer", self.condition, rule="conditions")
