"""Following a route: what it provokes on the way, where it really ends, and who comes along."""

from itertools import pairwise

from rules.actions import scouting
from rules.actions.opportunity import provoke
from rules.board.grid import offset
from rules.board.routes import Route
from rules.board.size import Size
from rules.conventions import LEAVING_REACH, MOVING
from rules.creature import Creature
from rules.engine import looking
from rules.movement import occupancy
from rules.movement.search import feet_so_far
from rules.movement.threats import Threats
from rules.play import Play, listed


class Journey:
    """The actor on its way. It moves in stages, so that each opportunity attack finds it where it provoked."""

    def __init__(self, play: Play, route: Route) -> None:
        self.play, self.route = play, route
        self.path = (play.actor.at, *route.steps)
        self.made = 0
        """Steps so far."""
        self._together = {play.actor.id, *route.dragged, *route.towed}
        self._threats = None if route.safe else Threats(play.scene, play.actor, self._together, 5 * len(route.steps))
        self._provoked: set[str] = set()
        self._start, self._scouts = play.scene, play.scene.fog.on and play.actor.playable
        self._passable, self._sighting = len(route.steps), None
        if self._scouts:
            self._passable = scouting.passable(play.scene, play.actor, route)
            if play.command.target is None:  # One who charges has eyes only for the target.
                self._sighting = scouting.first_sighting(play.scene, play.actor, route.steps)

    def set_off(self) -> bool:
        """Only the attacks on the first square, for what must come between them and the move. False if it falls."""
        return not self._how_far()[0] or self._provoke()

    def travel(self, verb: str, rule: str, pace: str = "") -> bool:
        """Returns whether the actor is still standing. It stops short if the route was planned blind."""
        play = self.play
        while True:
            last, obstacle = self._how_far()
            stop = next((step for step in range(self.made, last) if self._enemies_at(step)), last)
            self.advance(stop, final=stop == last)
            if stop == last:
                break
            if not self._provoke():
                if self.made:
                    how = "falls" if play.actor.incapacitated else "is caught"
                    play.record(play.actor, how, "on the way, and gets no farther", rule="opportunity")
                    self._spread_out()
                return False
        carried = (*self._dragged(), *play.scene.riders_of(play.actor))
        company = listed(carried)
        halted = not obstacle and self.made < len(self.route.steps)
        covered, used = self._feet_covered(), self._feet_used()
        how_far = "and stops short" if obstacle or (halted and not self.made) else f"{covered} ft"
        if used > covered and not (pace or obstacle):
            pace = f"using {used} ft of movement"
        play.record(play.actor, verb, how_far, "with" if company else "", *company, pace and f", {pace}", rule=rule)
        if obstacle:
            play.record(obstacle, "is in the way of", play.actor, rule="walking")
            if self.made:
                self._spread_out()
        elif halted:
            sees = self._sighting is not None and self._sighting <= self.made
            play.record(play.actor, "stops at the sight of an enemy" if sees else "can get no farther", rule="fog")
            play.halted_after = used
        return True

    def advance(self, step: int, *, final: bool) -> None:
        """Bring everyone to where they are after so many steps. Short of the ``final`` stage they are only passing."""
        if step > self.made:
            if self._scouts:
                passed = self.path[self.made + 1 : step + 1]
                looking.glimpse(self.play, scouting.seen_on_the_way(self.play.scene, self.play.actor, passed))
            self.play.put(self.play.actor, self.path[step])
            for creature in self._dragged():
                self.play.put(creature, self.route.dragged[creature.id][step - 1])
            self.made = step
            looking.look(self.play)

    def _feet_covered(self) -> int:
        """Difficult ground and a burden add to what a move uses, but not to its length."""
        diagonals = sum(all(offset(*step)) for step in pairwise(self.path[: self.made + 1]))
        return self._start.feet((self.made, diagonals))

    def _feet_used(self) -> int:
        return feet_so_far(self._start, self._start[self.play.actor.id], self.route, self.made)

    def _dragged(self) -> list[Creature]:
        scene = self.play.scene
        actor, dragged = self.play.actor, (scene[each] for each in self.route.dragged if each in scene.creatures)
        return [each for each in dragged if scene.grip(actor, each) or occupancy.share_a_space(scene, actor, each)]

    def _enemies_at(self, step: int) -> frozenset[str]:
        """One move gives each enemy one chance."""
        return self._threats.provoked_by(*self.path[step : step + 2]) - self._provoked if self._threats else frozenset()

    def _provoke(self) -> bool:
        enemies = self._enemies_at(self.made)
        self._provoked |= enemies
        by = MOVING if MOVING in self._start.ruleset.conventions.provoking else LEAVING_REACH
        return provoke(self.play, self.play.actor, enemies, by)

    def _how_far(self) -> tuple[int, Creature | None]:
        """The last step that can really be made, and who cuts it short: a concealed creature, or a thrown rider."""
        scene, route = self.play.scene, self.route
        paths = [(self.play.actor, route.steps), *((each, route.dragged[each.id]) for each in self._dragged())]
        last, obstacle = self.made, None
        for step in range(self.made, self._passable):
            for member, path in paths:
                if blocker := occupancy.blocker(scene, member, path[step], self._together):
                    return last, blocker
            occupants = (occupancy.occupant(scene, member, path[step], self._together) for member, path in paths)
            obstacle = next(filter(None, occupants), None)
            if obstacle is None:
                last = step + 1
                if self._sighting and last >= self._sighting:
                    break
        return last, obstacle if self._passable == len(route.steps) else None

    def _spread_out(self) -> None:
        """Those who were only passing through someone cannot stay there, unless they lie underfoot."""
        play = self.play
        for member_id in (*self.route.dragged, *self.route.towed, play.actor.id):
            member = play.scene[member_id]
            underfoot = member.helpless and member.size > Size.TINY
            if not (underfoot or play.scene.carrier_of(member)) and occupancy.occupant(play.scene, member, member.at):
                play.put(member, occupancy.nearest_free(play.scene, member))
