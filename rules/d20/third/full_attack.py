"""The attack action, and the full attack that it may grow into."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.abilities import Swing
from rules.actions.full_attack import full_attack
from rules.actions.opportunity import provoke_here
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusal, Refusals
from rules.conventions import SHOOTING
from rules.d20.third.attacks import Attacks
from rules.d20.third.numbers import usual_attack_bonus
from rules.d20.third.swings import Swings, cost_of_next, made
from rules.d20.third.turn import BOTH, STANDARD, affords
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants


@dataclass(frozen=True)
class AttackAction:
    attacks: Attacks
    refusal: Callable[[Attempt], Refusals]
    """Of any one swing."""
    swings: Swings

    @property
    def single(self) -> Manoeuvre:
        return Manoeuvre(
            "attack",
            "Attack",
            STANDARD,
            self._refusal,
            self._attack,
            targeted=True,
            rolls=True,
            variants=self._variants,
            price=lambda attempt: cost_of_next(attempt) if self.swings.next(attempt) else STANDARD,
            from_inside=True,
        )

    @property
    def full(self) -> Manoeuvre:
        return full_attack(
            self.refusal,
            self.swings.left,
            self._swing,
            label=lambda attempt: "Remaining attacks" if made(attempt) else "Full attack",
            price=lambda attempt: cost_of_next(attempt) if made(attempt) else BOTH,
        )

    def _variants(self, attempt: Attempt) -> Variants:
        scene, actor = attempt.scene, attempt.actor
        for label, command in each_weapon("Attack", attempt):
            goes_on = self.swings.next(Attempt(scene, command))
            yield f"Next {label[0].lower()}{label[1:]}" if goes_on else label, command
        if scene.has_turn(actor) and affords(scene.spent_by(actor), BOTH):
            for number, swings in self.swings.left(attempt).items():
                # Any other can begin with a single attack.
                if all(each.bonus != usual_attack_bonus(actor, each.weapon) for each in swings):
                    first = replace(attempt.command, weapon=swings[0].weapon, routine=number)
                    yield f"Start a full attack with {first.weapon or 'no weapon'}", first

    def _refusal(self, attempt: Attempt) -> Refusals:
        if attempt.command.routine is not None and self.swings.next(attempt) is None:
            yield Refusal(f"{attempt.actor.name} has no such attack left to make.")
        yield from self.refusal(attempt)

    def _attack(self, play: Play) -> None:
        swing = self.swings.next(play) or Swing(weapon=play.command.weapon)
        self.swings.note(play, swing)
        self._strike(play, swing)

    def _swing(self, play: Play, swing: Swing) -> None:
        # No roll depends on what is paid, and without it one swing's odds serve for the next.
        play.aftermath(self._pay_for, swing)
        self._strike(play, swing)

    def _pay_for(self, play: Play, swing: Swing) -> None:
        if (cost := cost_of_next(play)) != FREE:
            play.spend(play.actor, cost)
        self.swings.note(play, swing)

    def _strike(self, play: Play, swing: Swing) -> None:
        change = 0 if swing.bonus is None else swing.bonus - usual_attack_bonus(play.actor, swing.weapon)
        blow = self.attacks.prepare(play, self.attacks.blow(play.actor, swing.weapon, (change, "in a full attack")))
        if blow and (not blow.ranged or provoke_here(play, play.actor, SHOOTING)):
            self.attacks.strike(play, play.actor, play.target, blow, "hit")
