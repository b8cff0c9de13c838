"""Where a power may be aimed, and whom it catches there."""

from dataclasses import replace

from rules import needs
from rules.abilities import Attack, Power
from rules.board import areas
from rules.board.grid import Space, Square
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.engine import health


def power_of(attempt: Attempt) -> Power:
    assert attempt.power, "the refusal saw to that"
    return attempt.power


def refusal(attempt: Attempt) -> Refusals:
    power = power_of(attempt)
    if power.shape == "chosen":
        yield from _choice_refusal(attempt, power)
    elif power.placed and not attempt.scene.swallower_of(attempt.actor):
        yield from _place_refusal(attempt, power)


def range_refusal(attempt: Attempt, target: Creature) -> Refusals:
    """Why this creature cannot be chosen."""
    scene, user, power = attempt.scene, attempt.actor, power_of(attempt)
    at_it = Attempt(scene, replace(attempt.command, target=target.id))
    if target.id == user.id:
        return
    if scene.parted(user, target) or scene.swallowers.get(target.id) == user.id:
        yield Refusal(f"{(target if scene.swallower_of(target) else user).name} has been swallowed, and is cut off.")
    if power.range is None:
        yield from needs.reach(at_it)
    elif scene.distance(user, target) > power.range:
        yield waivable(f"{target.name} is beyond the range of {power.name}, {power.range} ft.")
    else:
        yield from needs.clear_line(at_it)


def squares(attempt: Attempt) -> frozenset[Square]:
    """Those of the power's area, as the command places it. There is none from inside a swallower."""
    scene, power, to = attempt.scene, power_of(attempt), attempt.command.to
    space = scene.presence(attempt.actor)
    if power.shape in ("chosen", "self") or scene.swallower_of(attempt.actor):
        return frozenset()
    if not power.placed:
        return areas.around(scene.ground, scene.feet, space, power.length)
    if to is None:
        return frozenset()
    if power.shape == "burst":
        return areas.burst(scene.ground, scene.feet, to, power.length)
    return {"cone": areas.cone, "line": areas.line}[power.shape](scene.ground, scene.feet, space, to, power.length)


def caught(attempt: Attempt) -> list[Creature]:
    """An area also catches those whom its user does not know of, unless it must roll to hit them."""
    scene, user, power = attempt.scene, attempt.actor, power_of(attempt)
    if power.shape == "self":
        return [user]
    if power.shape == "chosen":
        return [scene[each] for each in _chosen(attempt)]
    if swallower := scene.swallower_of(user):
        there = [user, swallower]
    else:
        area, known = squares(attempt), attempt.known if isinstance(power.test, Attack) else scene
        there = [each for each in scene.standing_in(area) if each.id in known.creatures]
    # What spreads from its user spares it, unless it is meant for friends.
    spares_user = power.hostile and (bool(swallower) or power.shape != "burst" or not power.placed)
    return [
        each
        for each in there
        if power.affects in ("all", "enemies" if each.is_enemy_of(user) else "allies")
        and not (spares_user and each.id == user.id)
        and not (health.is_out(scene, each) if power.hostile else each.has("dead"))
    ]


def _chosen(attempt: Attempt) -> list[str]:
    return list(dict.fromkeys(filter(None, (attempt.command.target, *attempt.command.targets))))


def _choice_refusal(attempt: Attempt, power: Power) -> Refusals:
    chosen = _chosen(attempt)
    if not chosen:
        yield Refusal(f"Pick a creature for {power.name}.")
    if not attempt.scene.creatures.keys() >= set(chosen):
        yield Refusal("There is no such creature on the table.")
    if len(chosen) > power.targets:
        yield waivable(
            f"{power.name} takes at most {power.targets} {'creature' if power.targets == 1 else 'creatures'}."
        )
    for each in chosen:
        yield from range_refusal(attempt, attempt.scene[each])


def _place_refusal(attempt: Attempt, power: Power) -> Refusals:
    scene, to = attempt.scene, attempt.command.to
    if to is None:
        yield Refusal(f"Pick a square to aim {power.name} at.")
        return
    space, aim = scene.presence(attempt.actor), Space(*to)
    if not scene.terrain.contains(aim):
        yield Refusal("That is off the map.")
    if power.shape != "burst":
        if space.covers(to):
            yield Refusal(f"Aim {power.name} at a square away from {attempt.actor.name}.")
    elif scene.feet(space.gap(aim)) > (power.range or 0):
        yield waivable(f"That is beyond the range of {power.name}, {power.range} ft.")
    elif not scene.ground.has_line(space, aim):
        yield waivable(f"A wall is between {attempt.actor.name} and that square.")
