"""Manoeuvres that work alike in every game, at a cost that each game sets."""

from collections.abc import Callable
from dataclasses import replace

from rules import needs
from rules.actions import walking
from rules.actions.opportunity import provoke_here
from rules.board.routes import Destinations
from rules.command import Attempt, Refusal, Refusals
from rules.conventions import STANDING_UP
from rules.engine import turns
from rules.movement.destinations import routes_for, walking_speed
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.scene import ABOARD


def each_mode(attempt: Attempt) -> Variants:
    """A button for each way of moving, starting with the one in use."""
    actor = attempt.actor
    for mode in sorted(actor.sheet.modes, key=lambda mode: mode != actor.mode):
        yield "Crawl" if actor.has("prone") and mode == "walk" else mode.title(), replace(attempt.command, mode=mode)


def walk(
    cost: str,
    *,
    refusal: Callable[[Attempt], Refusals] = walking.held_or_aboard,
    gait: walking.GaitRule = walking.solo_gait,
    perform: Callable[[Play], None] = walking.walk,
) -> Manoeuvre:
    """A move up to the creature's speed. A game whose grips change it passes the parts that differ."""

    def refusals(attempt: Attempt) -> Refusals:
        yield from refusal(attempt)
        yield from needs.known_mode(attempt)

    def routes(attempt: Attempt) -> Destinations:
        return routes_for(attempt, gait(attempt, walking_speed(attempt.actor, attempt.command.mode)))

    def walk_on(play: Play) -> None:
        """In combat, what a halt in the fog has left of the move is not lost."""
        feet = (
            gait(Attempt(play.known, play.command), walking_speed(play.actor, play.command.mode)).feet
            if play.scene.fog.on
            else 0
        )
        perform(play)
        while play.scene.combat and play.halted_after is not None and feet > play.halted_after:
            feet, play.halted_after = feet - play.halted_after, None
            rest = replace(gait(Attempt(play.known, play.command), feet), feet=feet)
            walking.move_if_wanted(play, rest, walking.verb_for(play.actor), "walk")

    return Manoeuvre("walk", "Walk", cost, refusals, walk_on, variants=each_mode, routes=routes)


def step(
    cost: str,
    *,
    refusal: Callable[[Attempt], Refusals] = walking.held_or_aboard,
    gait: walking.GaitRule = walking.solo_gait,
    perform: Callable[[Play], None] = walking.step,
) -> Manoeuvre:
    """A move of one square that provokes nothing."""

    def refusals(attempt: Attempt) -> Refusals:
        yield from refusal(attempt)
        yield from needs.known_mode(attempt)
        yield from needs.on_feet(attempt)

    def routes(attempt: Attempt) -> Destinations:
        return routes_for(attempt, gait(attempt, 5, provokes=False))

    return Manoeuvre("step", "5 ft step", cost, refusals, perform, routes=routes)


def _release_refusal(attempt: Attempt) -> Refusals:
    if attempt.grip is None:
        yield Refusal(f"{attempt.actor.name} has no grip on {attempt.target.name}.")
    elif attempt.grip.stage == ABOARD:
        yield Refusal("A rider leaves by dismounting.")


def _release(play: Play) -> None:
    inside = play.scene.swallower_of(play.target)
    play.record(play.actor, "spits out" if inside else "releases", play.target, rule="release")
    play.end_grip(play.actor, play.target)


RELEASE = Manoeuvre("release", "Release", FREE, _release_refusal, _release, targeted=True, any_time=True)


def _end_turn_refusal(attempt: Attempt) -> Refusals:
    if attempt.scene.combat is None:
        yield Refusal("There are no turns until the GM starts combat.")
    elif not attempt.scene.has_turn(attempt.actor):
        yield Refusal(f"It is not {attempt.actor.name}'s turn.")


def _end_turn(play: Play) -> None:
    turns.end_turn(play, play.actor)


END_TURN = Manoeuvre("end-turn", "End turn", FREE, _end_turn_refusal, _end_turn, while_incapacitated=True)


def stand(cost: str) -> Manoeuvre:
    def refusal(attempt: Attempt) -> Refusals:
        if not attempt.actor.has("prone"):
            yield Refusal(f"{attempt.actor.name} is not prone.")

    def perform(play: Play) -> None:
        if provoke_here(play, play.actor, STANDING_UP):
            play.clear(play.actor, "prone")
            play.record(play.actor, "stands up", rule="stand")

    return Manoeuvre("stand", "Stand up", cost, refusal, perform)


def drop_prone(cost: str) -> Manoeuvre:
    def refusal(attempt: Attempt) -> Refusals:
        if attempt.actor.has("prone"):
            yield Refusal(f"{attempt.actor.name} is already prone.")

    def perform(play: Play) -> None:
        play.give(play.actor, "prone")
        play.record(play.actor, "drops prone", rule="drop-prone")

    return Manoeuvre("drop-prone", "Drop prone", cost, refusal, perform, seldom=True)


def narrated(key: str, label: str, refusal: Callable[[Attempt], Refusals] = needs.nothing) -> Manoeuvre:
    """Actions spent on something that is not modelled, with a line of text for the log."""

    def perform(play: Play) -> None:
        play.record(play.actor, f": {play.command.text or label.lower()}", rule=key)

    return Manoeuvre(key, label, None, refusal, perform, fields=("text", "cost"))


OTHER = narrated("other", "Other action")
