"""The walk and the 5 ft step, at a gait that a game's grips decide."""

from rules import everyday, needs
from rules.actions.walking import GaitRule, not_aboard, verb_for
from rules.board.routes import Route
from rules.command import Attempt, Refusals, waivable
from rules.d20.third.turn import MOVE
from rules.movement.group import Gait
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.specialities.riding import towing

WALKED, STEPPED = "walked", "stepped"


def walk(gait: GaitRule) -> Manoeuvre:
    def perform(play: Play) -> None:
        go(play, play.route, verb_for(play.actor), "walk")

    return everyday.walk(MOVE, refusal=lambda attempt: walk_refusal(attempt, gait), gait=gait, perform=perform)


def step(gait: GaitRule) -> Manoeuvre:
    def refusal(attempt: Attempt) -> Refusals:
        yield from walk_refusal(attempt, gait)
        if WALKED in attempt.scene.spent_by(attempt.actor):
            yield waivable(f"{attempt.actor.name} has already moved this turn.")

    def within_speed(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
        return gait(attempt, min(feet, attempt.actor.speed()), provokes=provokes)

    def perform(play: Play) -> None:
        play.spend(play.actor, STEPPED)
        towing.TowingJourney(play, play.route).travel("steps", "step")

    return everyday.step(FREE, refusal=refusal, gait=within_speed, perform=perform)


def walk_refusal(attempt: Attempt, gait: GaitRule) -> Refusals:
    yield from not_aboard(attempt)
    for victim in gait(attempt, 0).dragged:
        yield from needs.no_third_holder(attempt, victim, attempt.actor)
    if STEPPED in attempt.scene.spent_by(attempt.actor):
        yield waivable(f"{attempt.actor.name} has taken a 5 ft step this turn.")


def go(play: Play, route: Route, verb: str, rule: str, *, jolts: bool = False) -> bool:
    """Returns whether the actor is still standing."""
    play.spend(play.actor, WALKED)
    return towing.go(play, route, verb, rule, jolts=jolts)
