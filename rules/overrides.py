"""The GM's changes to creatures, grips and doors. They go through the runner, because they can raise checks."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from rules import crowd, riders, turns
from rules.command import RefusedError, find
from rules.creature import CONDITIONS, Creature
from rules.grid import Space, Square
from rules.play import Play
from rules.scene import ABOARD, SHIELD, Scene
from rules.size import Size
from rules.walls import Segment


class Override(ABC):
    may_ask: ClassVar[bool] = True
    """False for one that cannot be saved beside an open question, and so takes the usual answers."""

    @abstractmethod
    def apply(self, play: Play) -> None:
        """Raises RefusedError if the change makes no sense."""


@dataclass(frozen=True)
class Add(Override):
    """Each creature takes the nearest free place to its ``at``, and in combat joins the order."""

    may_ask: ClassVar[bool] = False
    creatures: tuple[Creature, ...]
    initiative: int | None = None

    def apply(self, play: Play) -> None:
        for creature in self.creatures:
            if creature.id in play.scene.creatures:
                raise RefusedError(f"{creature.name} is already on the table.")
            if creature.sheet.width > min(play.scene.terrain.columns, play.scene.terrain.rows):
                raise RefusedError(f"{creature.name} is too big for this map.")
            # Without this, a newcomer would reveal everyone who is hidden from all the players' creatures.
            for lurker in [play.scene[each] for each in play.scene.unseen if not play.scene[each].concealed]:
                play.change(lurker, hidden_from=lurker.hidden_from | {creature.id})
            play.scene = play.scene.with_creatures(crowd.placed(play.scene, creature))
            play.record(play.fresh(creature), "joins the table")
            if play.scene.combat:
                turns.take_place(play, play.fresh(creature), self.initiative)


@dataclass(frozen=True)
class Remove(Override):
    target: str

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        turns.leave(play, creature)


@dataclass(frozen=True)
class Place(Override):
    """Moves one creature and its riders, at no cost. Grips that no longer reach end."""

    target: str
    to: Square
    force: bool = False

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        space = Space(*self.to, creature.sheet.width)
        if not play.scene.terrain.contains(space):
            raise RefusedError("That is off the map.")
        host = play.scene.host_of(creature)
        if host is None or host.space.clamp(space) != self.to:
            if not self.force and not play.scene.ground.fits(space):
                raise RefusedError(f"{creature.name} does not fit between the walls there.", waivable=True)
            if not self.force and (other := crowd.occupant(play.scene, creature, self.to)):
                raise RefusedError(f"{other.name} is in the way.", waivable=True)
            if host:
                play.end_grip(creature, host)
        play.put(creature, self.to)
        play.record("The GM moves", creature, "anyway" if self.force else "")


@dataclass(frozen=True)
class Resize(Override):
    """Keeps the top-left square, unless that would leave the creature off the map."""

    target: str
    size: Size

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        sheet, terrain = creature.sheet.at_size(self.size), play.scene.terrain
        if sheet.width > min(terrain.columns, terrain.rows):
            raise RefusedError(f"A {self.size.label} creature is too big for this map.")
        play.change(creature, sheet=sheet, resized=self.size)
        play.put(creature, terrain.clamp(Space(*creature.at, sheet.width)))
        play.record(creature, f"is now {self.size.label}")


@dataclass(frozen=True)
class Rename(Override):
    target: str
    name: str

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        if not self.name.strip():
            raise RefusedError("A creature needs a name.")
        play.change(creature, name=self.name.strip())
        play.record(creature, "is now called", play.fresh(creature))


@dataclass(frozen=True)
class SetHitPoints(Override):
    target: str
    hp: int

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        hp = max(0, min(self.hp, creature.sheet.hp))
        play.change(creature, damage=creature.sheet.hp - hp)
        vaguely = "is healed" if hp > creature.hp else "is hurt" if hp < creature.hp else "is unchanged"
        play.record(creature, f"goes from {creature.hp} to {hp} {play.scene.ruleset.hit_points}", for_players=vaguely)


@dataclass(frozen=True)
class SetCondition(Override):
    target: str
    condition: str
    on: bool = True

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        if self.condition not in CONDITIONS:
            raise RefusedError(f"The conditions are: {', '.join(CONDITIONS)}.")
        if self.on:
            play.give(creature, self.condition)
        elif self.condition == "unconscious" and creature.hp == 0:
            raise RefusedError(f"{creature.name} cannot wake with no {play.scene.ruleset.hit_points}.")
        else:
            play.clear(creature, self.condition)
        play.record(creature, "is" if self.on else "is no longer", self.condition, rule="conditions")


@dataclass(frozen=True)
class SetGrip(Override):
    """Makes or replaces the holder's grip on the target. With no stage, ends it."""

    holder: str
    target: str
    stage: str | None = None
    extras: frozenset[str] = frozenset()

    def apply(self, play: Play) -> None:
        holder, held, ruleset = find(play.scene, self.holder), find(play.scene, self.target), play.scene.ruleset
        if self.stage is None:
            if play.scene.grip(holder, held) is None:
                raise RefusedError(f"{holder.name} has no grip on {held.name}.")
            play.record("The GM ends", holder, "'s grip on", held, rule="grips")
            play.end_grip(holder, held)
            return
        if self.stage not in ruleset.stages or not self.extras <= ruleset.extras.keys() or holder.id == held.id:
            raise RefusedError(f"{ruleset.name} has no such grip.")
        if holder.incapacitated:
            raise RefusedError(f"{holder.name} is incapacitated and cannot hold anyone.")
        if self.stage != ABOARD:
            facing = _shield_facing(play.scene, holder, held) if SHIELD in self.extras else frozenset()
            play.set_grip(holder, held, stage=self.stage, extras=self.extras, against=facing)
        elif play.scene.host_of(holder) or riders.would_loop(play.scene, holder, held):
            raise RefusedError(f"{holder.name} is already aboard someone, or is carrying {held.name}.")
        else:
            riders.board(play, holder, held)
        play.record("By the GM's word,", holder, ruleset.stages[self.stage], held, rule="grips")


def _shield_facing(scene: Scene, holder: Creature, held: Creature) -> frozenset[str]:
    """A shield that is already up stays as it was turned. A new one faces every enemy."""
    grip = scene.grip(holder, held)
    if grip and SHIELD in grip.extras:
        return grip.against
    return frozenset(enemy.id for enemy in scene.enemies_of(holder)) - {held.id}


@dataclass(frozen=True)
class SetHidden(Override):
    target: str
    hidden_from: frozenset[str] = frozenset()

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        watchers = frozenset(find(play.scene, each).id for each in self.hidden_from)
        play.change(creature, hidden_from=watchers - {creature.id})
        play.record("The GM changes who has noticed", creature, rule="concealment")


@dataclass(frozen=True)
class Conceal(Override):
    """Conceals or reveals a creature, with everyone in a tangle with it."""

    target: str
    on: bool = True

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        tangle = [each for each in play.scene if each.id in play.scene.tangle_of(creature)]
        if self.on and any(each.playable for each in tangle):
            raise RefusedError("A player's creature cannot be concealed, nor anyone in a grip with one.")
        for each in tangle:
            if self.on:
                play.change(each, concealed=True)
            elif not each.playable:
                play.reveal(each)
        play.record(creature, "is concealed" if self.on else "appears", rule="concealment")


@dataclass(frozen=True)
class OpenSheet(Override):
    target: str
    on: bool = True

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        play.change(creature, sheet_open=self.on)
        play.record("The GM", "opens" if self.on else "closes", creature, "'s sheet", rule="concealment")


@dataclass(frozen=True)
class OpenDoor(Override):
    door: Segment
    on: bool = True

    def apply(self, play: Play) -> None:
        if self.door not in play.scene.terrain.doors:
            raise RefusedError("There is no such door.")
        others = play.scene.open_doors - {self.door}
        play.scene = replace(play.scene, open_doors=others | {self.door} if self.on else others)
        play.record("A door opens" if self.on else "A door closes", rule="walking")
