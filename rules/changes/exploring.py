"""The GM's hand on the fog, and moving the party through it as one."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar

from rules.actions.journey import Journey
from rules.actions.walking import verb_for
from rules.board.grid import Space, Square, around, nearness
from rules.board.region import Region
from rules.board.routes import Route
from rules.command import Command, RefusedError
from rules.creature import Creature
from rules.engine.change import Change
from rules.engine.health import Words
from rules.engine.run import sentence
from rules.movement import occupancy
from rules.movement.group import Gait
from rules.movement.search import find_routes
from rules.play import Play
from rules.scene import Scene

REVEAL, COVER, FORGET = STROKES = "reveal", "cover", "forget"
_DONE = {REVEAL: "reveals", COVER: "covers", FORGET: "has the party forget"}
_MARCH = Gait(300, provokes=False)
"""The limit bounds the search."""
_PLACES_TRIED = 3


@dataclass(frozen=True)
class Brush(Change):
    """What is covered stays dark until it is revealed. What is forgotten, the party can explore again."""

    may_ask: ClassVar[bool] = False
    stroke: str
    squares: Region

    def apply(self, play: Play) -> None:
        fog, terrain = play.scene.fog, play.scene.terrain
        squares = self.squares & Region.box(0, 0, terrain.columns, terrain.rows)
        if not fog.on:
            raise RefusedError("Turn the fog on first.")
        if not squares:
            raise RefusedError("That is off the map.")
        explored = fog.explored | squares if self.stroke == REVEAL else fog.explored - squares
        covered = fog.covered | squares if self.stroke == COVER else fog.covered - squares
        play.scene = replace(play.scene, fog=replace(fog, explored=explored, covered=covered))
        play.confide(f"The GM {_DONE[self.stroke]} part of the map", rule="fog")


@dataclass(frozen=True)
class MoveParty(Change):
    """The nearest character walks to a square, or until it sees a new enemy. The others gather behind it."""

    may_ask: ClassVar[bool] = False
    to: Square

    def apply(self, play: Play) -> None:
        if play.scene.combat:
            raise RefusedError("In combat, each character moves on its own turn.")
        if not play.scene.terrain.contains(Space(*self.to)):
            raise RefusedError("That is off the map.")
        party = [each for each in play.scene if each.playable]
        behind = {each.id: why for each in party if (why := _hindrance(play.scene, each))}
        walkers = [_on_its_feet(play, each) for each in party if each.id not in behind]
        if not walkers:
            whys = (sentence(each, "is", *behind[each.id]) for each in party)
            raise RefusedError(" ".join(["No character is free to walk.", *whys]))
        walkers.sort(key=lambda each: nearness(self.to, each.at))
        leader, route = self._lead(play.scene, walkers)
        _walk(play, leader, route)
        for follower in (each for each in walkers if each is not leader):
            if way := _way_to(play.scene, follower, play.fresh(leader)):
                _walk(play, follower, way)
            else:
                behind[follower.id] = ("with no way to follow",)
        carried = {each.id for walker in walkers for each in play.scene.carried_by(walker)}
        for each in party:
            if each.id in behind and each.id not in carried:
                play.record(each, "is left behind,", *behind[each.id], rule="fog")

    def _lead(self, scene: Scene, walkers: list[Creature]) -> tuple[Creature, Route]:
        for each in walkers[:_PLACES_TRIED]:
            goal = occupancy.placed(scene, replace(each, at=self.to)).at
            if route := _route(scene, each, goal):
                return each, route
        raise RefusedError(f"The party has no way there within {_MARCH.feet} ft. Is a door closed?")


def _hindrance(scene: Scene, creature: Creature) -> Words:
    """Why it cannot walk with the others, if it cannot."""
    if carrier := scene.carrier_of(creature):
        return "inside" if scene.swallower_of(creature) else "aboard", carrier
    if creature.incapacitated:
        return (creature.incapacitated_by,)
    if grips := scene.grips_on(creature):
        return "held by", scene[grips[0].holder]
    if grips := scene.grips_by(creature):
        return "still holding", scene[grips[0].held]
    return () if creature.speed() else ("at a speed of 0",)


def _on_its_feet(play: Play, walker: Creature) -> Creature:
    if "prone" in walker.conditions:
        play.change(walker, conditions=walker.conditions - {"prone"})
        play.record(walker, "stands up", rule="stand")
    return play.fresh(walker)


def _route(scene: Scene, walker: Creature, goal: Square) -> Route | None:
    """A way round someone who lies in wait would give it away."""
    if goal == walker.at:
        return Route(())
    return find_routes(scene.without(scene.undetected), walker, _MARCH, goal).get(goal)


def _way_to(scene: Scene, follower: Creature, leader: Creature) -> Route | None:
    """To a free place near the leader, on the side that the follower comes from if there is one."""
    width, seen = follower.sheet.width, scene.without(scene.undetected)

    def remoteness(at: Square) -> tuple[bool, int, tuple[int, int, int]]:
        gap, near = max(leader.space.gap(Space(*at, width))), nearness(follower.at, at)
        return gap > 2 or near > nearness(follower.at, leader.at), gap, near

    places = (
        at
        for at in sorted(around(leader.at, 3 + leader.sheet.width + width), key=remoteness)
        if occupancy.can_stop(seen, follower, at) and scene.ground.has_line(leader.space, Space(*at, width))
    )
    return next(filter(None, (_route(scene, follower, at) for at in islice(places, _PLACES_TRIED))), None)


def _walk(play: Play, walker: Creature, route: Route) -> None:
    if route.steps:
        with play.acting(Command("walk", walker.id)):
            Journey(play, route).travel(verb_for(walker), "walk")
