"""A mover and those who move with it, and the single steps open to them."""

from dataclasses import dataclass

from rules import crowd
from rules.creature import Creature
from rules.grid import Space, Square, nearness, offset, shifted
from rules.scene import Scene
from rules.threats import Threats

Formation = tuple[Square, ...]
"""Where the mover is, then each creature that it drags."""


@dataclass(frozen=True)
class Gait:
    """How a move is made."""

    feet: int
    provokes: bool = True
    dragged: tuple[Creature, ...] = ()
    """Each must fit at every step."""
    trailing: bool = False
    """A dragged creature that cannot make the same step falls in behind."""
    towed: tuple[Creature, ...] = ()
    """These follow if they can, and never block."""
    leashes: tuple[Creature, ...] = ()
    """Holders whose reach the mover cannot leave."""


Step = tuple[Formation, bool, bool]
"""Where it leads, whether it is diagonal, and whether it enters difficult ground."""


class Convoy:
    def __init__(self, scene: Scene, mover: Creature, gait: Gait) -> None:
        self.scene, self.gait = scene, gait
        self.members = (mover, *gait.dragged)
        self.start: Formation = tuple(member.at for member in self.members)
        self._widths = [member.sheet.width for member in self.members]
        self._together = {each.id for each in (*self.members, *gait.towed)}
        self._threats = Threats(scene, mover, self._together, gait.feet) if gait.provokes else None
        self._steps: dict[Formation, list[Step]] = {}

    def threats_at(self, at: Square) -> frozenset[str]:
        return self._threats.at(at) if self._threats else frozenset()

    def halt(self, before: Formation, after: Formation) -> Formation | None:
        """Where everyone ends up if this step is the last, unless they cannot stop there."""
        if len(after) == 1:
            return after if self._can_stop(0, after[0], after[0]) else None
        places = {index: at for index, at in enumerate(after) if self._can_stop(index, at, after[0])}
        formation = self._close_up(before, places, stopping=True) if 0 in places else None
        if formation is None:
            return None
        for at in {at for at in formation if formation.count(at) > 1}:
            arriving = [member for member, place in zip(self.members, formation, strict=True) if place == at]
            if crowd.overfills(self.scene, arriving, at, self._together):
                return None
        return formation

    def steps_from(self, formation: Formation) -> list[Step]:
        steps = self._steps.get(formation)
        if steps is None:
            steps = self._steps[formation] = []
            x, y = formation[0]
            for (dx, dy), difficult in self.scene.ground.steps((x, y), self._widths[0]).items():
                to = (x + dx, y + dy)
                if self._can_pass(0, to) and (not self.gait.leashes or self._on_leash(to)):
                    after = self._bring_along(formation, to, (dx, dy)) if self.gait.dragged else (to,)
                    if after:
                        steps.append((after, dx != 0 != dy, difficult))
        return steps

    def _on_leash(self, at: Square) -> bool:
        scene, space = self.scene, Space(*at, self._widths[0])
        return all(scene.spans(each.sheet.reach_ft, scene.presence(each), space) for each in self.gait.leashes)

    def _bring_along(self, formation: Formation, to: Square, step: Square) -> Formation | None:
        places = {0: to}
        for index in range(1, len(formation)):
            same = shifted(formation[index], step)
            fits = self.scene.ground.can_step(formation[index], self._widths[index], step) and self._can_pass(
                index, same
            )
            if fits and (not self.gait.trailing or self._in_sight(index, same, to)):
                places[index] = same
        return tuple(places.values()) if len(places) == len(formation) else self._close_up(formation, places)

    def _close_up(self, before: Formation, places: dict[int, Square], *, stopping: bool = False) -> Formation | None:
        """Those who have no place yet fall in behind, if the gait lets them."""
        for index in range(1, len(before)):
            if index not in places:
                behind = self._fall_in(index, before, places, stopping=stopping) if self.gait.trailing else None
                if behind is None:
                    return None
                places[index] = behind
        return tuple(places[index] for index in range(len(before)))

    def _fall_in(self, index: int, formation: Formation, places: dict[int, Square], *, stopping: bool) -> Square | None:
        """The nearest fitting place that covers a square which the mover has just left, and is not beyond a wall."""
        width, member, ground = self._widths[index], self.members[index], self.scene.ground
        left = set(Space(*formation[0], self._widths[0]).squares()) - set(Space(*places[0], self._widths[0]).squares())
        covering = {offset(corner, square) for square in left for corner in Space(0, 0, width).squares()}
        for at in sorted(covering, key=lambda at: nearness(formation[index], at)):
            space = Space(*at, width)
            crowded = any(
                crowd.takes_room(member, self.members[other]) and space.overlaps(Space(*place, self._widths[other]))
                for other, place in places.items()
            )
            room = self._can_stop(index, at, places[0]) if stopping else self._can_pass(index, at)
            fits = room and not crowded and ground.fits(space) and self._in_reach(space, places[0])
            if fits and ground.can_shift(formation[index], width, at):
                return at
        return None

    def _can_stop(self, index: int, at: Square, mover_at: Square) -> bool:
        free = self._is_empty(index, at) or not crowd.occupant(self.scene, self.members[index], at, self._together)
        return free and (index == 0 or self._in_sight(index, at, mover_at))

    def _in_reach(self, space: Space, mover_at: Square) -> bool:
        return self.scene.spans(self.members[0].sheet.reach_ft, Space(*mover_at, self._widths[0]), space)

    def _can_pass(self, index: int, at: Square) -> bool:
        return self._is_empty(index, at) or not crowd.blocker(self.scene, self.members[index], at, self._together)

    def _is_empty(self, index: int, at: Square) -> bool:
        """The usual case, which is worth a short cut."""
        return self._widths[index] == 1 and at not in self.scene.occupants

    def _in_sight(self, index: int, at: Square, mover_at: Square) -> bool:
        """A wall between holder and held would end the grip."""
        return self.scene.ground.has_line(Space(*mover_at, self._widths[0]), Space(*at, self._widths[index]))
