"""Which swings of a creature's full attacks are left in this turn."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules.abilities import Swing
from rules.command import Attempt
from rules.creature import Creature
from rules.d20.third.numbers import usual_attack_bonus
from rules.d20.third.turn import MOVE, STANDARD
from rules.play import Play
from rules.ruleset import FREE
from rules.scene import Scene

_PREFIX = "swung "
IN_PLACE_OF_ONE = f"{_PREFIX}otherwise"
"""What is spent for a manoeuvre that takes the place of the best swing left."""


def made(attempt: Attempt) -> list[str]:
    return [each for each in attempt.scene.spent_by(attempt.actor) if each.startswith(_PREFIX)]


def cost_of_next(attempt: Attempt) -> str:
    """The first swing takes the standard action and the second the move, so a full attack can stop after one."""
    return (STANDARD, MOVE, FREE)[min(2, len(made(attempt)))]


@dataclass(frozen=True)
class Swings:
    """Every swing that comes from here states its bonus."""

    routines: Callable[[Scene, Creature], Sequence[Sequence[Swing]]] = lambda _scene, each: each.sheet.full_attacks

    def left(self, attempt: Attempt) -> dict[int, tuple[Swing, ...]]:
        """Of each full attack that the swings so far belong to."""
        actor, found = attempt.actor, {}
        for number, listed in enumerate(self.routines(attempt.scene, actor)):
            so_far, left = Counter(made(attempt)), []
            for swing in (
                _stated(actor, each) for each in listed if not each.weapon or actor.sheet.weapon(each.weapon)
            ):
                if entry := next((each for each in (_entry(swing), IN_PLACE_OF_ONE) if so_far[each]), None):
                    so_far[entry] -= 1
                else:
                    left.append(swing)
            if left and not so_far.total():
                found[number] = tuple(left)
        return found

    def next(self, attempt: Attempt) -> Swing | None:
        """What an attack with the command's weapon is, if it starts the named full attack or goes on with one."""
        command = attempt.command
        if command.routine is None and not made(attempt):
            return None
        left = (
            each
            for number, swings in self.left(attempt).items()
            if command.routine in (None, number)
            for each in swings
        )
        return next((each for each in left if each.weapon == command.weapon), None)

    def note(self, play: Play, swing: Swing) -> None:
        """A single attack is noted too, since its maker may yet decide to go on."""
        if self.routines(play.scene, play.actor):
            play.spend(play.actor, _entry(_stated(play.actor, swing)))


def _stated(attacker: Creature, swing: Swing) -> Swing:
    return replace(swing, bonus=usual_attack_bonus(attacker, swing.weapon)) if swing.bonus is None else swing


def _entry(swing: Swing) -> str:
    return f"{_PREFIX}{swing.bonus} {swing.weapon or ''}"
