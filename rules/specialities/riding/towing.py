"""A host on the move: it jolts its riders, and takes its holders along for as far as they fit."""

from collections.abc import Sequence
from itertools import pairwise

from rules.actions.journey import Journey
from rules.actions.walking import change_mode
from rules.board.grid import Square, offset, shifted
from rules.board.routes import Route
from rules.creature import Creature
from rules.movement import occupancy
from rules.play import Play
from rules.specialities.riding.climbing import jolt
from rules.specialities.riding.states import is_on


def go(play: Play, route: Route, verb: str, rule: str, pace: str = "", *, jolts: bool = False) -> bool:
    """Jolt any riders, then move. Returns whether the actor is still standing."""
    journey = TowingJourney(play, route)
    if not journey.set_off():
        return False
    if change_mode(play) and is_on(play.scene):
        jolts = True
        play.record(play.actor, f"starts to {play.command.mode}", rule="walk")
    if jolts:
        jolt(play)
    return journey.travel(verb, rule, pace)


class TowingJourney(Journey):
    def travel(self, verb: str, rule: str, pace: str = "") -> bool:
        standing = super().travel(verb, rule, pace)
        for holder in self._holders() if self.made else ():
            self.play.record(holder, "holds on, and is towed along by", self.play.actor, rule="held")
        return standing

    def advance(self, step: int, *, final: bool) -> None:
        play, stage = self.play, self.path[self.made : step + 1]
        super().advance(step, final=final)
        for holder in self._holders() if len(stage) > 1 else ():
            if not self._tow(holder, stage, final=final):
                play.record(holder, "cannot keep up with", play.actor, "and loses the hold", rule="held")
                play.end_grip(holder, play.actor)

    def _holders(self) -> list[Creature]:
        scene = self.play.scene
        return [scene[each] for each in self.route.towed if scene.grip(scene[each], self.play.actor)]

    def _tow(self, holder: Creature, stage: Sequence[Square], *, final: bool) -> bool:
        """Take a holder along at the same offset. Returns whether it kept up."""
        scene, together = self.play.scene, (self.play.actor.id, *self.route.towed)
        if scene.host_of(holder) or scene.grips_on(holder):
            return False
        goal = shifted(holder.at, offset(stage[0], stage[-1]))
        at = rest = holder.at
        for here, there in pairwise(stage):
            step = offset(here, there)
            open_ = scene.ground.can_step(at, holder.sheet.width, step)
            if not open_ or occupancy.blocker(scene, holder, shifted(at, step), together):
                break
            at = shifted(at, step)
            if (at == goal and not final) or not occupancy.occupant(scene, holder, at, together):
                rest = at
        self.play.put(holder, rest)
        return rest == goal
