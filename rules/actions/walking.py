"""The parts of a walk as they are when no rule of a game changes them."""

from typing import Protocol

from rules.actions.journey import Journey
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.movement.group import Gait
from rules.movement.search import find_routes
from rules.play import Play
from rules.questions import Question

STAY = "stay"


class GaitRule(Protocol):
    """How a game's actor makes a move of at most ``feet``, and no more than its speed allows."""

    def __call__(self, attempt: Attempt, feet: int, /, *, provokes: bool = True) -> Gait: ...


def solo_gait(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
    """Whoever the actor holds stays behind, and is lost once out of reach."""
    return Gait(min(feet, attempt.actor.speed(attempt.command.mode)), provokes)


def not_aboard(attempt: Attempt) -> Refusals:
    if attempt.scene.host_of(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is aboard, and must dismount first.")


def held_or_aboard(attempt: Attempt) -> Refusals:
    yield from not_aboard(attempt)
    if attempt.scene.grips_on(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is held, and cannot move.")


def walk(play: Play, rule: str = "walk", pace: str = "") -> None:
    journey = Journey(play, play.route)
    if journey.set_off():
        change_mode(play)
        journey.travel(verb_for(play.actor), rule, pace)


def step(play: Play) -> None:
    Journey(play, play.route).travel("steps", "step")


def change_mode(play: Play) -> bool:
    """Take up the way of moving that the command names. Returns whether it is a new one."""
    is_new = play.command.mode not in (None, play.actor.mode)
    if is_new:
        play.change(play.actor, named_mode=play.command.mode)
    return is_new


def verb_for(walker: Creature) -> str:
    return "crawls" if walker.has("prone") else "moves"


def move_if_wanted(play: Play, gait: Gait, verb: str, rule: str) -> None:
    """Let the actor, who has won a move, say where it goes, if anywhere."""
    known, mover = play.known, play.actor
    routes = {f"{x},{y}": route for (x, y), route in find_routes(known, known[mover.id], gait).items()}
    choices = {STAY: "Stay here"} | {square: square for square in routes}
    prompt = f"{mover.name} may move up to {gait.feet} ft. Where to?"
    choice = play.choose(Question("to", mover.id, prompt, choices, STAY, routes=tuple(routes.values())))
    if choice == STAY:
        play.record(mover, "stays put" if routes else "has nowhere to go", rule=rule)
    else:
        Journey(play, routes[choice]).travel(verb, rule)
