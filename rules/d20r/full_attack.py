"""The attack action, and the full attack that it may grow into."""

from dataclasses import replace

from rules.abilities import Swing
from rules.actions.full_attack import full_attack
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusal, Refusals
from rules.d20.swings import Swings
from rules.d20r.attacks import attack, attack_refusal
from rules.d20r.numbers import usual_attack_bonus
from rules.d20r.turn import BOTH, MOVE, STANDARD, affords
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants

_SWINGS = Swings(usual_attack_bonus)


def _cost_of_next(attempt: Attempt) -> str:
    """The first swing takes the standard action and the second the move, so a full attack can stop after one."""
    return (STANDARD, MOVE, FREE)[min(2, len(_SWINGS.made(attempt)))]


def _variants(attempt: Attempt) -> Variants:
    scene, actor = attempt.scene, attempt.actor
    for label, command in each_weapon("Attack", attempt):
        goes_on = _SWINGS.next(Attempt(scene, command))
        yield f"Next {label[0].lower()}{label[1:]}" if goes_on else label, command
    if scene.has_turn(actor) and affords(scene.spent_by(actor), BOTH):
        for number, swings in _SWINGS.left(attempt).items():
            # Any other can begin with a single attack.
            if all(each.bonus != usual_attack_bonus(actor, each.weapon) for each in swings):
                first = replace(attempt.command, weapon=swings[0].weapon, routine=number)
                yield f"Start a full attack with {first.weapon or 'no weapon'}", first


def _refusal(attempt: Attempt) -> Refusals:
    if attempt.command.routine is not None and _SWINGS.next(attempt) is None:
        yield Refusal(f"{attempt.actor.name} has no such attack left to make.")
    yield from attack_refusal(attempt)


def _attack(play: Play) -> None:
    swing = _SWINGS.next(play)
    _SWINGS.note(play, swing or Swing(weapon=play.command.weapon))
    attack(play, swing.bonus if swing else None)


def _swing(play: Play, swing: Swing) -> None:
    play.aftermath(_pay_for, swing)  # No roll depends on it, and without it one swing's odds serve for the next.
    attack(play, swing.bonus)


def _pay_for(play: Play, swing: Swing) -> None:
    if (cost := _cost_of_next(play)) != FREE:
        play.spend(play.actor, cost)
    _SWINGS.note(play, swing)


ATTACK = Manoeuvre(
    "attack",
    "Attack",
    STANDARD,
    _refusal,
    _attack,
    targeted=True,
    rolls=True,
    variants=_variants,
    price=lambda attempt: _cost_of_next(attempt) if _SWINGS.next(attempt) else STANDARD,
    from_inside=True,
)
FULL_ATTACK = full_attack(
    attack_refusal,
    _SWINGS.left,
    _swing,
    label=lambda attempt: "Remaining attacks" if _SWINGS.made(attempt) else "Full attack",
    price=lambda attempt: _cost_of_next(attempt) if _SWINGS.made(attempt) else BOTH,
)
