"""Which swings of a sheet's full attacks are left in this turn."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.abilities import Swing
from rules.command import Attempt
from rules.creature import Creature
from rules.play import Play

_PREFIX = "swung "


@dataclass(frozen=True)
class Swings:
    """Every swing that comes from here states its bonus."""

    usual_bonus: Callable[[Creature, str | None], int]
    """That of a single attack with the named weapon."""

    def made(self, attempt: Attempt) -> list[str]:
        return [each for each in attempt.scene.spent_by(attempt.actor) if each.startswith(_PREFIX)]

    def left(self, attempt: Attempt) -> dict[int, tuple[Swing, ...]]:
        """Of each full attack that the swings so far belong to."""
        actor, found = attempt.actor, {}
        for number, listed in enumerate(actor.sheet.full_attacks):
            made, left = Counter(self.made(attempt)), []
            for swing in (
                self.stated(actor, each) for each in listed if not each.weapon or actor.sheet.weapon(each.weapon)
            ):
                if made[_entry(swing)]:
                    made[_entry(swing)] -= 1
                else:
                    left.append(swing)
            if left and not made.total():
                found[number] = tuple(left)
        return found

    def next(self, attempt: Attempt) -> Swing | None:
        """What an attack with the command's weapon is, if it starts the named full attack or goes on with one."""
        command = attempt.command
        if command.routine is None and not self.made(attempt):
            return None
        left = (
            each
            for number, swings in self.left(attempt).items()
            if command.routine in (None, number)
            for each in swings
        )
        return next((each for each in left if each.weapon == command.weapon), None)

    def stated(self, attacker: Creature, swing: Swing) -> Swing:
        return replace(swing, bonus=self.usual_bonus(attacker, swing.weapon)) if swing.bonus is None else swing

    def note(self, play: Play, swing: Swing) -> None:
        """A single attack is noted too, since its maker may yet decide to go on."""
        if play.actor.sheet.full_attacks:
            play.spend(play.actor, _entry(self.stated(play.actor, swing)))


def _entry(swing: Swing) -> str:
    return f"{_PREFIX}{swing.bonus} {swing.weapon or ''}"
