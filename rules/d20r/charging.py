"""The charge."""

from dataclasses import replace

from rules import needs
from rules.board.grid import Space, Square, line, nearness, offset, shifted
from rules.board.routes import Route
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.d20r.attacks import strike
from rules.d20r.numbers import sheet_of
from rules.d20r.states import CHARGING
from rules.d20r.turn import BOTH
from rules.d20r.walking import gait, go, walk_refusal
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


def charge_refusal(attempt: Attempt) -> Refusals:
    charger, target = attempt.actor, attempt.target
    yield from walk_refusal(attempt)
    yield from needs.known_mode(attempt)
    yield from needs.attack_weapon(attempt)
    if attempt.weapon and attempt.weapon.range:
        yield Refusal("A charge ends in a melee attack.")
    yield from needs.on_feet(attempt)
    in_reach = attempt.scene.reaches(charger, target, attempt.weapon)
    route = None if in_reach else _charge_route(attempt)
    if in_reach or (route and route.feet < 10):
        yield Refusal(f"{target.name} is too close: a charge needs 10 ft.")
    if route is None:
        yield Refusal(f"{charger.name} has no clear, straight line to {target.name}.")
    elif route.feet > 2 * charger.speed(attempt.command.mode):
        yield waivable(f"{target.name} is more than twice {charger.name}'s speed away.")


def charge(play: Play) -> None:
    route = _charge_route(Attempt(play.known, play.command))
    assert route, "the refusal found one"
    play.mark(play.actor, CHARGING)
    if go(play, route, "charges", "charge", jolts=True):
        settle(play)
        weapon = sheet_of(play.actor).weapon(play.command.weapon)
        if play.scene.reaches(play.actor, play.target, weapon):
            strike(play, play.actor, play.target, weapon, "hit", (2, "charge"))


def _charge_route(attempt: Attempt) -> Route | None:
    """The straightest line at the target that is clear up to the first position in reach."""
    scene, charger = attempt.scene, attempt.actor
    target, width = scene.presence(attempt.target), charger.sheet.width
    aims = {shifted(charger.at, offset(own, theirs)) for own in charger.space.squares() for theirs in target.squares()}
    unhurried = gait(attempt, 10 * (scene.terrain.columns + scene.terrain.rows))
    for aim in sorted(aims, key=lambda aim: nearness(charger.at, aim))[:_AIMS]:
        squares: list[Square] = []
        for square in line(charger.at, aim):
            squares.append(square)
            if scene.spans(scene.reach_of(charger, attempt.weapon), Space(*square, width), target):
                break
        if route := straight_route(scene, charger, unhurried, squares):
            return route
    return None


CHARGE = Manoeuvre(
    "charge", "Charge", BOTH, charge_refusal, charge, targeted=True, rolls=True, variants=charge_variants
)
