"""One button for all the swings that a creature has left."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from rules.abilities import Swing
from rules.command import Attempt, Command, Refusal, Refusals
from rules.creature import Creature
from rules.engine.acceptance import weightiest
from rules.engine.settle import settle
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants

Routines = Mapping[int, tuple[Swing, ...]]
"""The swings that are left of each way to go on, by the number that a command's ``routine`` names it by."""


def full_attack(
    attack_refusal: Callable[[Attempt], Refusals],
    routines: Callable[[Attempt], Routines],
    swing: Callable[[Play, Swing], None],
    *,
    label: Callable[[Attempt], str],
    price: Callable[[Attempt], str],
) -> Manoeuvre:
    """Each swing is refused as a single attack would be, and ``swing`` pays for one and makes it."""

    def chosen(attempt: Attempt) -> tuple[Swing, ...]:
        left, number = routines(attempt), attempt.command.routine
        return left.get(min(left, default=0) if number is None else number, ())

    def obstacle(attempt: Attempt, each: Swing) -> Refusal | None:
        return weightiest(attack_refusal(Attempt(attempt.known, _with(attempt.command, each))))

    def variants(attempt: Attempt) -> Variants:
        for number, swings in routines(attempt).items():
            possible = [each for each in swings if not obstacle(attempt, each)] or swings
            counts = Counter(each.weapon or "unarmed" for each in possible)
            if len(possible) > 1:
                listed = ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())
                yield f"{label(attempt)}: {listed}", replace(attempt.command, routine=number)

    def refusal(attempt: Attempt) -> Refusals:
        obstacles = [obstacle(attempt, each) for each in chosen(attempt)]
        if not obstacles:
            yield Refusal(f"{attempt.actor.name} has no such attacks left to make.")
        elif all(obstacles):
            yield max(filter(None, obstacles), key=lambda each: each.waivable)

    def make(each: Swing, target_at_first: Creature, play: Play) -> None:
        stopped = obstacle(play, each)
        if (
            play.actor.incapacitated
            or _has_fallen(target_at_first, play.target)
            or (stopped and stopped.stops(play.command))
        ):
            return
        with play.acting(_with(play.command, each)):
            swing(play, each)
        play.aftermath(settle)

    def perform(play: Play) -> None:
        swings = chosen(play)
        parts = {each: partial(make, each, play.target) for each in swings}  # Like swings share their odds.
        play.series([(f"{each.weapon or 'unarmed'} {place}", parts[each]) for place, each in enumerate(swings, 1)])

    return Manoeuvre(
        "full-attack",
        "Full attack",
        None,
        refusal,
        perform,
        targeted=True,
        rolls=True,
        variants=variants,
        price=price,
        pays_as_it_goes=True,
        from_inside=True,
        shows_damage=True,
    )


def _with(command: Command, swing: Swing) -> Command:
    return replace(command, weapon=swing.weapon)


def _has_fallen(was: Creature, now: Creature) -> bool:
    """The swings that are left are then kept for another target."""
    return bool(was.hp and not now.hp) or now.has("dead") > was.has("dead")
