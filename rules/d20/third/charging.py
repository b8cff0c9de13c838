"""The charge."""

from dataclasses import replace
from functools import partial

from rules import needs
from rules.actions.walking import GaitRule
from rules.board.grid import Space, Square, line, nearness, offset, shifted
from rules.board.routes import Route
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.d20.third.attacks import CHARGING, Attacks
from rules.d20.third.turn import BOTH
from rules.d20.third.walking import go, walk_refusal
from rules.engine.settle import settle
from rules.movement.search import straight_route
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants

_AIMS = 9
"""How many lines to try between two big creatures."""


def charge_variants(attempt: Attempt) -> Variants:
    melee: list[str | None] = [weapon.name for weapon in attempt.actor.wielded if weapon.range is None]
    for name in melee or [None]:
        label, command = f"Charge with {name}" if name else "Charge", replace(attempt.command, weapon=name)
        yield label, command
        for mode in attempt.actor.sheet.modes:
            if mode != attempt.actor.mode:
                yield f"{label} ({mode})", replace(command, mode=mode)


def charge_refusal(attempt: Attempt, gait: GaitRule, reach: int | None = None) -> Refusals:
    """A ``reach`` in feet stands in for the weapon's."""
    charger, target = attempt.actor, attempt.target
    yield from walk_refusal(attempt, gait)
    yield from needs.known_mode(attempt)
    yield from needs.attack_weapon(attempt)
    if attempt.weapon and attempt.weapon.range:
        yield Refusal("A charge ends in a melee attack.")
    yield from needs.on_feet(attempt)
    in_reach = _has_arrived(attempt, reach)
    route = None if in_reach else _charge_route(attempt, gait, reach)
    if in_reach or (route and route.feet < 10):
        yield Refusal(f"{target.name} is too close: a charge needs 10 ft.")
    if route is None:
        yield Refusal(f"{charger.name} has no clear, straight line to {target.name}.")
    elif route.feet > 2 * charger.speed(attempt.command.mode):
        yield waivable(f"{target.name} is more than twice {charger.name}'s speed away.")


def run_up(play: Play, gait: GaitRule, reach: int | None = None) -> bool:
    """Returns whether the charger ends it on its feet, with the target in reach."""
    route = _charge_route(Attempt(play.known, play.command), gait, reach)
    assert route, "the refusal found one"
    play.mark(play.actor, CHARGING)
    if not go(play, route, "charges", "charge", jolts=True):
        return False
    settle(play)
    return _has_arrived(play, reach)


def charge(attacks: Attacks, gait: GaitRule) -> Manoeuvre:
    def perform(play: Play) -> None:
        if not run_up(play, gait):
            return
        if blow := attacks.prepare(play, attacks.blow(play.actor, play.command.weapon, (2, "charge"))):
            attacks.strike(play, play.actor, play.target, blow, "hit")

    refusal = partial(charge_refusal, gait=gait)
    return Manoeuvre("charge", "Charge", BOTH, refusal, perform, targeted=True, rolls=True, variants=charge_variants)


def _has_arrived(attempt: Attempt, reach: int | None) -> bool:
    scene, charger, target = attempt.scene, attempt.actor, attempt.target
    return scene.spans(reach, charger.space, target.space) if reach else scene.reaches(charger, target, attempt.weapon)


def _charge_route(attempt: Attempt, gait: GaitRule, reach: int | None) -> Route | None:
    """The straightest line at the target that is clear up to the first position in reach."""
    scene, charger = attempt.scene, attempt.actor
    target, width = scene.presence(attempt.target), charger.sheet.width
    aims = {shifted(charger.at, offset(own, theirs)) for own in charger.space.squares() for theirs in target.squares()}
    unhurried = gait(attempt, 10 * (scene.terrain.columns + scene.terrain.rows))
    for aim in sorted(aims, key=lambda aim: nearness(charger.at, aim))[:_AIMS]:
        squares: list[Square] = []
        for square in line(charger.at, aim):
            squares.append(square)
            if scene.spans(reach or scene.reach_of(charger, attempt.weapon), Space(*square, width), target):
                break
        if route := straight_route(scene, charger, unhurried, squares):
            return route
    return None
