"""A mover and those who move with it, and the single steps open to them."""

from dataclasses import dataclass, replace
from typing import cast

from rules.board.grid import Space, Square
from rules.creature import Creature
from rules.movement import occupancy
from rules.movement.follower import Follower
from rules.movement.threats import Threats
from rules.scene import Grip, Scene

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
    leashes: tuple[Grip, ...] = ()
    """The grips whose reach the mover cannot leave."""
    toll: int = 0
    """Feet that each step costs on top of its own."""


Step = tuple[Square, bool, bool]
"""Where it leads, whether it is diagonal, and whether it enters difficult ground."""


class Group:
    """A search meets the same squares in many formations, so what concerns only one creature is worked out once."""

    def __init__(self, scene: Scene, mover: Creature, gait: Gait) -> None:
        self.scene, self.gait = scene, gait
        self.members = (mover, *gait.dragged)
        self.start: Formation = tuple(member.at for member in self.members)
        self.snagged = False
        """Someone has been unable to follow a step, or to stop where the mover could."""
        self._together = {each.id for each in (*self.members, *gait.towed)}
        self._threats = Threats(scene, mover, self._together, gait.feet) if gait.provokes else None
        self._steps: dict[Square, list[Step]] = {}
        self._open: dict[Square, bool] = {}
        self._widths = [member.sheet.width for member in self.members]
        self._leashes = [(scene.grip_reach(each), scene.presence(scene[each.holder])) for each in gait.leashes]
        alike: dict[object, Follower] = {}
        self._followers = []
        for each in gait.dragged:
            follower = Follower(scene, each, mover, self._together, trailing=gait.trailing)
            kind = each.size, each.sheet.space_ft, each.side, follower.reach
            self._followers.append(alike.setdefault(kind, follower))

    def without_followers(self) -> "Group":
        """No route of the whole group is better than the best of this one's."""
        gait = self.gait
        return Group(self.scene, self.members[0], replace(gait, dragged=(), towed=gait.dragged + gait.towed))

    def bearing(self) -> tuple[object, ...]:
        """All that its routes depend on, apart from the ground."""
        scene, gait = self.scene, self.gait
        margin = gait.feet // 5 + 2 * max(self._widths)
        columns, rows = (range(min(axis) - margin, max(axis) + margin) for axis in zip(*self.start, strict=True))
        near = [each for each in scene if each.space.meets(columns, rows) and each.id not in scene.carriers]
        return (
            (scene.ruleset, scene.house_rules, gait, self.members, near),
            [scene.grapple_of(each) for each in self.members if scene.ruleset.conventions.shared_spaces],
            [each.reach for each in self._followers],
            self._leashes,
            self._threats and self._threats.enemies,
        )

    def threats_at(self, at: Square) -> frozenset[str]:
        return self._threats.at(at) if self._threats else frozenset()

    def provoked_by(self, at: Square, to: Square) -> frozenset[str]:
        return self._threats.provoked_by(at, to) if self._threats else frozenset()

    def steps_from(self, at: Square) -> list[Step]:
        """Those open to the mover itself."""
        steps = self._steps.get(at)
        if steps is None:
            crowded = self._is_crowded if self.scene.ruleset.conventions.hard_to_pass else None
            steps = self._steps[at] = [
                (to, dx != 0 != dy, difficult or (crowded is not None and crowded(to)))
                for (dx, dy), difficult in self.scene.ground.steps(at, self._widths[0]).items()
                if self._may_enter(to := (at[0] + dx, at[1] + dy))
            ]
        return steps

    def after_step(self, before: Formation, to: Square) -> Formation | None:
        """Where everyone is once the mover has stepped, unless someone cannot follow."""
        if not self._followers:
            return (to,)
        start = before[0]
        places = [to, *[each.same_step(at, start, to) for each, at in zip(self._followers, before[1:], strict=True)]]
        formation = self._close_up(before, to, places)
        self.snagged |= formation is None
        return formation

    def halt(self, before: Formation, after: Formation) -> Formation | None:
        """Where everyone ends up if this step is the last, unless they cannot stop there."""
        if occupancy.occupant(self.scene, self.members[0], after[0], self._together):
            return None
        formation = self._halt_followers(before, after) if self._followers else after
        self.snagged |= formation is None
        return formation

    def _halt_followers(self, before: Formation, after: Formation) -> Formation | None:
        to = after[0]
        stops = [at if each.can_stop(at, to) else None for each, at in zip(self._followers, after[1:], strict=True)]
        formation = self._close_up(before, to, [to, *stops], stopping=True)
        if formation is None:
            return None
        for at in {at for at in formation if formation.count(at) > 1}:
            arriving = [member for member, place in zip(self.members, formation, strict=True) if place == at]
            if occupancy.overfills(self.scene, arriving, at, self._together):
                return None
        return formation

    def _is_crowded(self, at: Square) -> bool:
        return occupancy.slows(self.scene, self.members[0], at, self._together)

    def _may_enter(self, at: Square) -> bool:
        open_ = self._open.get(at)
        if open_ is None:
            blocked = occupancy.blocker(self.scene, self.members[0], at, self._together)
            open_ = self._open[at] = not blocked and (not self._leashes or self._within_holders_reach(at))
        return open_

    def _within_holders_reach(self, at: Square) -> bool:
        return all(self.scene.spans(reach, holder, Space(*at, self._widths[0])) for reach, holder in self._leashes)

    def _close_up(
        self, before: Formation, to: Square, places: list[Square | None], *, stopping: bool = False
    ) -> Formation | None:
        """Those who have no place yet fall in behind, if the gait lets them."""
        while None in places:
            if not self.gait.trailing:
                return None
            index = places.index(None)
            follower = self._followers[index - 1]
            for at in follower.places_behind(before[index], before[0], to):
                if not self._is_taken(index, at, places) and (not stopping or follower.can_stop(at, to)):
                    places[index] = at
                    break
            else:
                return None
        return cast(Formation, tuple(places))

    def _is_taken(self, index: int, at: Square, places: list[Square | None]) -> bool:
        (x, y), width = at, self._widths[index]
        for member, place, wide in zip(self.members, places, self._widths, strict=True):
            overlaps = place and x - wide < place[0] < x + width and y - wide < place[1] < y + width
            if overlaps and occupancy.takes_room(self.members[index], member):
                return True
        return False
