"""A mover and those who move with it, and the single steps open to them."""

from dataclasses import dataclass
from typing import NamedTuple

from rules import crowd
from rules.creature import Creature
from rules.grid import DIRECTIONS, Space, Square, nearness, offset, shifted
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


class Step(NamedTuple):
    formation: Formation
    diagonal: bool
    difficult: bool


class Party:
    def __init__(self, scene: Scene, mover: Creature, gait: Gait) -> None:
        self.scene, self.gait = scene, gait
        self.members = (mover, *gait.dragged)
        self.start: Formation = tuple(member.at for member in self.members)
        self._widths = [member.sheet.width for member in self.members]
        self._together = {each.id for each in (*self.members, *gait.towed)}
        self._threats = Threats(scene, mover, self._together, gait.feet) if gait.provokes else None
        self._second_diagonal = 5 if "equal_diagonals" in scene.house_rules else 10
        self._steps: dict[Formation, list[Step]] = {}
        self._passable: dict[tuple[int, Square], bool] = {}

    def cost(self, *, diagonal: bool, difficult: bool, diagonals: int) -> int:
        return (self._second_diagonal if diagonal and diagonals % 2 else 5) * (2 if difficult else 1)

    def threats_at(self, at: Square) -> frozenset[str]:
        return self._threats.at(at) if self._threats else frozenset()

    def halt(self, before: Formation, after: Formation) -> Formation | None:
        """Where everyone ends up if this step is the last, unless they cannot stop there."""
        places = {index: at for index, at in enumerate(after) if self._can_stop(index, at, after[0])}
        formation = self._close_up(before, places, stopping=True) if 0 in places else None
        if formation is None or len(formation) == 1:
            return formation
        for at in formation:
            arriving = [member for member, place in zip(self.members, formation, strict=True) if place == at]
            if crowd.overfills(self.scene, arriving, at, self._together):
                return None
        return formation

    def steps_from(self, formation: Formation) -> list[Step]:
        if formation not in self._steps:
            self._steps[formation] = [
                Step(after, all(step), self.scene.ground.is_difficult(formation[0], self._widths[0], step))
                for step in DIRECTIONS.values()
                if (after := self._step(formation, step))
            ]
        return self._steps[formation]

    def _step(self, formation: Formation, step: Square) -> Formation | None:
        if not self._can_step(0, formation[0], step):
            return None
        to = shifted(formation[0], step)
        for holder in self.gait.leashes:
            if not self.scene.spans(holder.sheet.reach_ft, self.scene.presence(holder), Space(*to, self._widths[0])):
                return None
        places = {0: to}
        for index in range(1, len(formation)):
            same = shifted(formation[index], step)
            if self._can_step(index, formation[index], step) and (
                not self.gait.trailing or self._in_sight(index, same, to)
            ):
                places[index] = same
        return self._close_up(formation, places)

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
        free = not crowd.occupant(self.scene, self.members[index], at, self._together)
        return free and (index == 0 or self._in_sight(index, at, mover_at))

    def _in_reach(self, space: Space, mover_at: Square) -> bool:
        return self.scene.spans(self.members[0].sheet.reach_ft, Space(*mover_at, self._widths[0]), space)

    def _can_step(self, index: int, at: Square, step: Square) -> bool:
        return self.scene.ground.can_step(at, self._widths[index], step) and self._can_pass(index, shifted(at, step))

    def _can_pass(self, index: int, at: Square) -> bool:
        if (index, at) not in self._passable:
            self._passable[index, at] = not crowd.blocker(self.scene, self.members[index], at, self._together)
        return self._passable[index, at]

    def _in_sight(self, index: int, at: Square, mover_at: Square) -> bool:
        """A wall between holder and held would end the grip."""
        return self.scene.ground.has_line(Space(*mover_at, self._widths[0]), Space(*at, self._widths[index]))
