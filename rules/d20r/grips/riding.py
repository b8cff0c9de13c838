"""Hanging on: to a much larger creature, or to a rope or a ledge."""

from rules import needs
from rules.board.grid import Space, Square
from rules.board.routes import Route
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.d20.checks import SkillCheck
from rules.d20r.damage import fall
from rules.d20r.grips.throwing import throw
from rules.d20r.numbers import climb_dc, grapple_check, jolt_dc, keep_grip_dc, shake_dc
from rules.d20r.turn import KEPT_GRIP, MOVE, STANDARD, must_keep_grip
from rules.engine.settle import settle
from rules.movement import occupancy, riders
from rules.play import Play, unresisted
from rules.ruleset import Manoeuvre
from rules.score import Score

_FAILURES = {"keep-grip": "slips from", "shake": "is shaken from", "jolt": "is jolted loose from"}


def climb_refusal(attempt: Attempt) -> Refusals:
    scene, rider, host = attempt.scene, attempt.actor, attempt.target
    if scene.host_of(rider):
        yield Refusal(f"{rider.name} is already aboard.")
    if attempt.grip is None:
        yield Refusal(f"{rider.name} must hold {host.name} first.")
    if scene.grips_on(rider):
        yield Refusal(f"{rider.name} cannot climb while held.")
    if rider.has("prone"):
        yield Refusal(f"{rider.name} is prone, and must stand up to climb.")
    if riders.would_loop(scene, rider, host):
        yield Refusal(f"{rider.name} is carrying {host.name}.")
    if host.size - rider.size < 2:
        yield waivable(f"{host.name} is too small to climb: it must be two sizes larger than {rider.name}.")


def climb(play: Play) -> None:
    """Climb aboard a much larger creature that the rider already holds."""
    rider, host = play.actor, play.target
    if play.check(unresisted(host) or SkillCheck(grapple_check(rider), climb_dc(host)), "climb"):
        riders.board(play, rider, host)
        play.record(rider, "climbs aboard", host, rule="climb")
    else:
        play.record(rider, "fails to climb", host, "but keeps the grip", rule="climb")


def aboard_refusal(attempt: Attempt) -> Refusals:
    if attempt.scene.host_of(attempt.actor) is None:
        yield Refusal(f"{attempt.actor.name} is not aboard anyone.")


def keep_grip_refusal(attempt: Attempt) -> Refusals:
    """A check that is not due could only throw the rider."""
    yield from aboard_refusal(attempt)
    if attempt.scene.combat and not must_keep_grip(attempt.scene, attempt.actor):
        yield waivable(f"{attempt.actor.name} need not keep grip until next turn.")


def keep_grip(play: Play) -> None:
    rider, host = play.actor, _host(play)
    play.spend(rider, KEPT_GRIP)
    if automatic := unresisted(host):
        play.check(automatic, "stay on")
        play.record(rider, "holds on to", host, rule="keep-grip")
    else:
        _test_grip(play, rider, keep_grip_dc(host), "keep-grip", "stay on")


def shake_refusal(attempt: Attempt) -> Refusals:
    if not attempt.scene.riders_of(attempt.actor):
        yield Refusal(f"Nobody is aboard {attempt.actor.name}.")


def shake(play: Play) -> None:
    host = play.actor
    play.record(host, "tries to shake off all riders", rule="shake")
    dc = shake_dc(host, gentle="gentle_shake" in play.scene.house_rules)
    for rider in play.scene.riders_of(host):
        play.apart(_test_grip, rider, dc, "shake", "stay on")


def jolt(play: Play) -> None:
    """The actor charges, or changes its mode of movement."""
    for rider in play.scene.riders_of(play.actor):
        play.apart(_test_grip, rider, jolt_dc(play.actor), "jolt", None)
    settle(play)


def _test_grip(play: Play, rider: Creature, dc: Score, rule: str, goal: str | None) -> None:
    host = dc.owner
    assert host, "the DC is the host's"
    margin = play.check(SkillCheck(grapple_check(rider).to(f"stay on {host.name}"), dc, graded=True), goal)
    play.record(rider, "holds on to" if margin else _FAILURES[rule], host, rule=rule)
    if not margin:
        throw(play, rider, host, margin.fives)


def dismount_routes(attempt: Attempt) -> dict[Square, Route]:
    """The free squares beside the host."""
    scene, rider = attempt.scene, attempt.actor
    host, width = scene.presence(rider), rider.sheet.width
    return {
        at: Route((at,), safe=True)
        for at in Space(host.x - width, host.y - width, host.width + width + 1).squares()
        if not host.overlaps(Space(*at, width))
        and occupancy.can_stop(scene, rider, at)
        and scene.ground.has_line(host, Space(*at, width))
    }


def dismount(play: Play) -> None:
    rider, host = play.actor, _host(play)
    play.end_grip(rider, host)
    play.put(rider, play.route.steps[-1])
    play.record(rider, "climbs down from", host, rule="dismount")


def hang_on_refusal(attempt: Attempt) -> Refusals:
    if (attempt.command.drop or 0) < 0:
        yield Refusal("A drop cannot be less than 0 ft.")
    yield from needs.free_hand(attempt)


def hang_on(play: Play) -> None:
    creature, drop = play.actor, play.command.drop or 0
    dc = Score(None, "DC").plus(play.command.dc or 0, "set by the GM")
    if play.check(SkillCheck(grapple_check(creature), dc), "hang on"):
        play.record(creature, f"hangs on above a drop of {drop} ft", rule="hang-on")
    else:
        play.record(creature, f"slips, falls {drop} ft and lands prone", rule="hang-on")
        fall(play, creature, min(20, drop // 10), rule="hang-on")


def _host(attempt: Attempt) -> Creature:
    host = attempt.scene.host_of(attempt.actor)
    assert host, "the refusal saw to that"
    return host


CLIMB = Manoeuvre("climb", "Climb aboard", STANDARD, climb_refusal, climb, targeted=True, rolls=True)
KEEP_GRIP = Manoeuvre("keep-grip", "Keep grip", MOVE, keep_grip_refusal, keep_grip, rolls=True)
SHAKE = Manoeuvre("shake", "Shake off riders", STANDARD, shake_refusal, shake, rolls=True)
DISMOUNT = Manoeuvre("dismount", "Dismount", MOVE, aboard_refusal, dismount, routes=dismount_routes)
HANG_ON = Manoeuvre(
    "hang-on", "Hang on to an object", MOVE, hang_on_refusal, hang_on, rolls=True, fields=("dc", "drop")
)
