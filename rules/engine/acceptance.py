"""Whether a command is legal. Listing options and accepting a command both ask here, so they cannot disagree."""

from dataclasses import replace

from rules.board.routes import Route
from rules.command import Attempt, Command, Refusal, Refusals, RefusedError, find, waivable
from rules.engine import follow_ups
from rules.movement.destinations import why_no_route
from rules.movement.threats import OPPORTUNITY_TAKEN
from rules.ruleset import FREE, Manoeuvre, ruleset_of
from rules.scene import Scene

_REQUIRED = {"dc": "Give the DC.", "cost": "Say what the action costs.", "bonus": "Give the bonus."}


def attempt_of(scene: Scene, command: Command) -> tuple[Manoeuvre, Attempt]:
    """The command held against the scene as its actor knows it, where a concealed id is an unknown one."""
    manoeuvre = ruleset_of(scene).manoeuvre(command.action)
    if manoeuvre is None:
        raise RefusedError(f"{scene.ruleset.name} has no such action.")
    if manoeuvre.house_rule and manoeuvre.house_rule not in scene.house_rules:
        raise RefusedError(f"“{manoeuvre.label}” is borrowed from another game, by a house rule that is off.")
    known = scene.known_to(find(scene, command.actor))
    if manoeuvre.targeted:
        if command.target is None or command.target == command.actor:
            raise RefusedError("Pick another creature as the target.")
        find(known, command.target)
    attempt = Attempt(known, command)
    return priced(manoeuvre, attempt), attempt


def priced(manoeuvre: Manoeuvre, attempt: Attempt) -> Manoeuvre:
    """With the cost that it has just now."""
    if follow_ups.is_allowed(attempt):
        return replace(manoeuvre, cost=FREE)
    cost = manoeuvre.price(attempt) if manoeuvre.price else manoeuvre.cost
    return manoeuvre if cost == manoeuvre.cost else replace(manoeuvre, cost=cost)


def accept(scene: Scene, command: Command) -> tuple[Manoeuvre, Attempt, Route]:
    """Raises RefusedError if the command is illegal."""
    manoeuvre, attempt = attempt_of(scene, command)
    _insist(refusal_of(manoeuvre, attempt), command)
    if manoeuvre.aim:
        _insist(weightiest(manoeuvre.aim(attempt)), command)
    for name in manoeuvre.fields:
        if name in _REQUIRED and getattr(command, name) is None:
            raise RefusedError(_REQUIRED[name])
    if manoeuvre.routes is None:
        _insist(_unseen_wall(scene, manoeuvre, attempt), command)
        return manoeuvre, attempt, Route(())
    if command.to is None:
        raise RefusedError("Pick a square to go to.")
    route = manoeuvre.routes(attempt).get(command.to)
    if route is None:
        refusal = why_no_route(attempt, command.to, manoeuvre.routes)
        raise RefusedError(refusal.reason, waivable=refusal.waivable)
    return manoeuvre, attempt, route


def _unseen_wall(scene: Scene, manoeuvre: Manoeuvre, attempt: Attempt) -> Refusal | None:
    """Under fog, one character may see a target that another has no line to, for a wall that neither has seen."""
    if not (scene.fog.on and attempt.actor.playable and (manoeuvre.targeted or manoeuvre.aim)):
        return None
    truth = Attempt(replace(attempt.scene, terrain=scene.terrain, open_doors=scene.open_doors), attempt.command)
    refusal = refusal_of(manoeuvre, truth) or weightiest(manoeuvre.aim(truth) if manoeuvre.aim else iter(()))
    return refusal and replace(refusal, reason="Something in the dark is in the way.")


def _insist(refusal: Refusal | None, command: Command) -> None:
    if refusal and refusal.stops(command):
        raise RefusedError(refusal.reason, waivable=refusal.waivable)


def refusal_of(manoeuvre: Manoeuvre, attempt: Attempt) -> Refusal | None:
    return weightiest(_refusals(manoeuvre, attempt))


def weightiest(refusals: Refusals) -> Refusal | None:
    """The first refusal that cannot be waived, or else the first of all."""
    first = None
    for refusal in refusals:
        if not refusal.waivable:
            return refusal
        first = first or refusal
    return first


def _refusals(manoeuvre: Manoeuvre, attempt: Attempt) -> Refusals:
    scene, actor, ruleset = attempt.scene, attempt.actor, ruleset_of(attempt.scene)
    if actor.incapacitated and not manoeuvre.while_incapacitated:
        yield Refusal(f"{actor.name} is incapacitated and cannot act.")
    cost = manoeuvre.cost or attempt.command.cost or FREE
    if cost not in (FREE, *ruleset.costs):
        yield Refusal("That is not something an action can cost.")
    if scene.combat and cost == ruleset.conventions.reaction:
        if OPPORTUNITY_TAKEN in actor.marks:
            yield waivable(f"{actor.name} has no {cost} left until its next turn.")
    elif scene.combat and not manoeuvre.any_time:
        if not scene.has_turn(actor):
            yield waivable(f"It is not {actor.name}'s turn.")
        elif not ruleset.affords(scene.spent_by(actor), cost):
            yield waivable(f"{actor.name} has no action left for that this turn.")
    if manoeuvre.targeted and scene.swallowers and not manoeuvre.any_time:
        yield from _swallowed(manoeuvre, attempt)
    if ruleset.refusal:
        yield from ruleset.refusal(attempt, manoeuvre)
    yield from manoeuvre.refusal(attempt)


def _swallowed(manoeuvre: Manoeuvre, attempt: Attempt) -> Refusals:
    scene, actor, target = attempt.scene, attempt.actor, attempt.target
    if (swallower := scene.swallower_of(actor)) and not (manoeuvre.from_inside and swallower.id == target.id):
        yield Refusal(f"{actor.name} is inside {swallower.name}, and can only escape or attack it.")
    if (swallower := scene.swallower_of(target)) and not scene.grip(target, actor):
        yield Refusal(f"{target.name} is inside {swallower.name}, out of reach.")
