"""All of the stealth holds together, for a game to list and to call."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.command import Attempt
from rules.creature import Creature
from rules.play import Play
from rules.ruleset import Effect, Manoeuvre
from rules.scene import SHIELD, Scene
from rules.specialities.borrowing import Matters, lent
from rules.specialities.stealth import cover, hiding, holds, suffocation
from rules.specialities.stealth.states import (
    EXTRAS,
    STEALTH,
    STEALTH_HOLDS,
    is_gagged,
    is_on,
    is_silent,
    is_suffocating,
    rolls_of,
)


def manoeuvres(cost: str, as_attack: Callable[[Manoeuvre], Manoeuvre] = lambda same: same) -> tuple[Manoeuvre, ...]:
    """``as_attack`` makes one of them count as the game's attacks do."""

    def attack(manoeuvre: Manoeuvre) -> Manoeuvre:
        return as_attack(replace(manoeuvre, perform=hiding.noticed(manoeuvre.perform)))

    attacks = holds.takedown(cost), holds.stealth_grapple(cost), holds.gag(cost), holds.choke(cost)
    return *map(attack, attacks), hiding.stealth_drag(cost), attack(cover.body_shield(cost))


def _has_a_victim(attempt: Attempt) -> bool:
    return attempt.grip is not None and not attempt.grip.hangs_on


def _holds_by_stealth(attempt: Attempt) -> bool:
    return attempt.grip is not None and STEALTH in attempt.grip.extras


_MATTERS: dict[str, Matters] = {
    "stealth-grapple": lambda attempt: attempt.grip is None and attempt.actor.is_hidden_from(attempt.target),
    "gag": _holds_by_stealth,
    "choke": _holds_by_stealth,
    "takedown": lambda attempt: _has_a_victim(attempt) and is_gagged(attempt.scene, attempt.target),
    "stealth-drag": lambda attempt: _has_a_victim(attempt) and is_silent(attempt.scene, attempt.target),
    "shield": _has_a_victim,
    "suffocating": lambda attempt: is_suffocating(attempt.scene, attempt.actor),
}


def borrowed(*listed: Manoeuvre) -> tuple[Manoeuvre, ...]:
    return tuple(lent(each, STEALTH_HOLDS, _MATTERS.get(each.key)) for each in listed)


def react(play: Play, before: Scene) -> None:
    for grip in () if is_on(play.scene) else play.scene.grips:
        if grip.extras & EXTRAS.keys():
            holder, held = play.scene[grip.holder], play.scene[grip.held]
            play.set_grip(holder, held, extras=grip.extras.difference(EXTRAS), against=frozenset())
            play.record("With stealth holds off,", holder, "has only a plain grip on", held, rule="grips")
    suffocation.react(play)
    cover.react(play, before)
    hiding.react(play)


def effects(scene: Scene, creature: Creature, *, edge: str, defence: str) -> Iterator[Effect]:
    """``edge`` is the game's words for +1d, and ``defence`` for what cover adds to."""
    if is_gagged(scene, creature):
        yield Effect("gag", "Its speech is muffled, and it cannot cast a spoken spell.")
    if is_suffocating(scene, creature):
        yield Effect("suffocating", "Cannot breathe, and weakens at the end of each of its turns.")
    grips = scene.grips_by(creature)
    if victims := sum(STEALTH in grip.extras for grip in grips):
        who = "Everyone but its victim" if victims == 1 else "Everyone, even each of its victims,"
        yield Effect("stealth-grapple", f"{who} has {edge} to attack it.")
    for shield in (scene[grip.held] for grip in grips if SHIELD in grip.extras):
        name, bonus = cover.cover_from(rolls_of(scene), shield, creature)
        yield Effect("shield", f"Has {name} behind {shield.name}: +{bonus} {defence} against those it faces.")
