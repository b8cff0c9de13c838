"""The GM's changes to combat and its order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.command import RefusedError, find, find_all
from rules.engine import lasting, turns
from rules.engine.change import Change
from rules.play import Play
from rules.scene import Combat, Scene


def _combat(play: Play) -> Combat:
    if play.scene.combat is None:
        raise RefusedError("Combat has not started.")
    return play.scene.combat


@dataclass(frozen=True)
class StartCombat(Change):
    initiative: Mapping[str, int] = field(default_factory=dict)
    """Typed totals, by creature id. Everyone else rolls."""
    fighters: frozenset[str] | None = None
    """The ids of those who take part, if not the usual ones."""

    def apply(self, play: Play) -> None:
        if play.scene.combat:
            raise RefusedError("Combat has already started.")
        if not play.scene.creatures:
            raise RefusedError("Add a creature to the table first.")
        fighters = usual_fighters(play.scene).union(self.initiative) if self.fighters is None else self.fighters
        if fighters.isdisjoint(play.scene.creatures):
            raise RefusedError("Nobody would be in the fight. Tick at least one creature, under Table and Combat.")
        play.record("Combat begins", rule="turns")
        turns.start_combat(play, self.initiative, fighters)


def usual_fighters(scene: Scene) -> frozenset[str]:
    """Everyone or, under fog, the party and those still standing whom it sees."""
    if not (scene.fog.on and any(each.playable for each in scene)):
        return frozenset(scene.creatures)
    return frozenset(each.id for each in scene.public if each.playable or not each.fallen)


@dataclass(frozen=True)
class JoinCombat(Change):
    """Puts creatures that are on the table into the order, or takes them out of it."""

    targets: tuple[str, ...]
    on: bool = True

    def apply(self, play: Play) -> None:
        _combat(play)
        creatures = find_all(play.scene, self.targets)
        changing = [each for each in creatures if (each.id in play.scene.bystanders) == self.on]
        if not changing:
            raise RefusedError(f"Pick a creature that is {'not yet ' if self.on else ''}in the fight.")
        for creature in changing:
            play.record(creature, "joins the fight" if self.on else "leaves the fight", rule="turns")
            if self.on:
                turns.take_place(play, creature)
            else:
                turns.stand_aside(play, creature)


@dataclass(frozen=True)
class EndCombat(Change):
    def apply(self, play: Play) -> None:
        _combat(play)
        play.scene = replace(play.scene, combat=None)
        play.record("Combat ends", rule="turns")
        lasting.end_fight(play)


@dataclass(frozen=True)
class SkipTurn(Change):
    def apply(self, play: Play) -> None:
        active = play.scene[_combat(play).active]
        play.record("The GM ends", active, "'s turn", rule="turns")
        turns.end_turn(play, active)


@dataclass(frozen=True)
class SetInitiative(Change):
    target: str
    initiative: int

    def apply(self, play: Play) -> None:
        _combat(play)
        creature = find(play.scene, self.target)
        turns.take_place(play, creature, self.initiative)
        play.record(
            creature, f"now acts on {self.initiative}", rule="turns", for_players="takes a new place in the order"
        )


@dataclass(frozen=True)
class Reorder(Change):
    """Moves a creature one place earlier or later, taking the initiative of the one that it passes."""

    target: str
    earlier: bool = True

    def apply(self, play: Play) -> None:
        combat, creature = _combat(play), find(play.scene, self.target)
        if creature.id in play.scene.bystanders:
            raise RefusedError(f"{creature.name} is not in the fight.")
        order = list(combat.order)
        old = combat.ids.index(creature.id)
        new = old - 1 if self.earlier else old + 1
        if not 0 <= new < len(order):
            raise RefusedError(f"{creature.name} is already {'first' if self.earlier else 'last'}.")
        moved, passed = order[old], order[new]
        if passed.creature in play.scene.unseen and creature.id not in play.scene.unseen:
            # Players would see the number change, with nobody there to pass.
            order[old], order[new] = replace(passed, initiative=moved.initiative), moved
        else:
            order[old], order[new] = passed, replace(moved, initiative=passed.initiative)
        play.scene = replace(play.scene, combat=replace(combat, order=tuple(order)))
        play.record(
            creature, "now acts", "before" if self.earlier else "after", play.scene[passed.creature], rule="turns"
        )
