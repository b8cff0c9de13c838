"""Hanging on: to a much larger creature, or to a rope or a ledge."""

from rules import needs
from rules.board.grid import Space, Square
from rules.board.routes import Route
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.engine.settle import settle
from rules.movement import occupancy, riders
from rules.play import Play, unresisted
from rules.ruleset import Manoeuvre
from rules.scene import CLINGING
from rules.score import Score
from rules.specialities.borrowing import lent
from rules.specialities.riding.states import HANGING_ON, KEPT_GRIP, can_carry, clingers, must_keep_grip, rides, rolls_of
from rules.specialities.riding.throwing import fall, throw

_FAILURES = {"keep-grip": "slips from", "shake": "is shaken from", "jolt": "is jolted loose from"}


def _free_hand(attempt: Attempt) -> Refusals:
    """Hanging on takes one, even in a game whose grapple takes none."""
    if attempt.scene.free_hands(attempt.actor) < 1:
        yield waivable(f"{attempt.actor.name} has no hand free.")


def _cling_refusal(attempt: Attempt) -> Refusals:
    yield from needs.new_grip(attempt)
    yield from _free_hand(attempt)
    if attempt.scene.grips_on(attempt.actor):
        yield Refusal(f"{attempt.actor.name} cannot cling on while held.")
    if not can_carry(attempt.target, attempt.actor):
        yield Refusal(f"{attempt.target.name} is too small to cling to: it must be two sizes larger.")


def _cling(play: Play) -> None:
    rider, host = play.actor, play.target
    play.reveal(rider)
    if _passes(play, "hold", "cling on"):
        play.set_grip(rider, host, stage=CLINGING)
        play.record(rider, "clings to", host, rule="cling")
    else:
        play.record(rider, "fails to get hold of", host, rule="cling")


def _passes(play: Play, kind: str, goal: str) -> bool:
    rolls = rolls_of(play.scene)
    if automatic := unresisted(play.target):
        return play.check(automatic, goal)
    return bool(rolls.check(play, play.actor, rolls.dc(play.target, kind), goal, ""))


def _climb_refusal(attempt: Attempt) -> Refusals:
    scene, rider, host = attempt.scene, attempt.actor, attempt.target
    if scene.host_of(rider):
        yield Refusal(f"{rider.name} is already aboard.")
    if attempt.grip is None:
        get_a_grip = "cling to" if CLINGING in scene.ruleset.stages else "hold"
        yield Refusal(f"{rider.name} must {get_a_grip} {host.name} first.")
    if scene.grips_on(rider):
        yield Refusal(f"{rider.name} cannot climb while held.")
    if rider.has("prone"):
        yield Refusal(f"{rider.name} is prone, and must stand up to climb.")
    if riders.would_loop(scene, rider, host):
        yield Refusal(f"{rider.name} is carrying {host.name}.")
    if not can_carry(host, rider):
        yield waivable(f"{host.name} is too small to climb: it must be two sizes larger than {rider.name}.")


def _climb(play: Play) -> None:
    """Climb aboard a much larger creature that the rider already holds."""
    rider, host = play.actor, play.target
    if _passes(play, "climb", "climb"):
        riders.board(play, rider, host)
        play.record(rider, "climbs aboard", host, rule="climb")
    else:
        play.record(rider, "fails to climb", host, "but keeps the grip", rule="climb")


def _aboard_refusal(attempt: Attempt) -> Refusals:
    if attempt.scene.host_of(attempt.actor) is None:
        yield Refusal(f"{attempt.actor.name} is not aboard anyone.")


def _keep_grip_refusal(attempt: Attempt) -> Refusals:
    """A check that is not due could only throw the rider."""
    yield from _aboard_refusal(attempt)
    if attempt.scene.combat and not must_keep_grip(attempt.scene, attempt.actor):
        yield waivable(f"{attempt.actor.name} need not keep grip until next turn.")


def _keep_grip(play: Play) -> None:
    rider, host = play.actor, _host(play)
    play.spend(rider, KEPT_GRIP)
    if automatic := unresisted(host):
        play.check(automatic, "stay on")
        play.record(rider, "holds on to", host, rule="keep-grip")
    else:
        _test_grip(play, rider, host, "keep-grip", "stay on")


def _hangers_on(attempt: Attempt) -> tuple[Creature, ...]:
    return *attempt.scene.riders_of(attempt.actor), *clingers(attempt.scene, attempt.actor)


def _shake_refusal(attempt: Attempt) -> Refusals:
    if not _hangers_on(attempt):
        yield Refusal(f"Nobody is aboard {attempt.actor.name}.")


def _shake(play: Play) -> None:
    host = play.actor
    play.record(host, "tries to shake off all riders", rule="shake")
    for rider in _hangers_on(play):
        play.apart(_test_grip, rider, host, "shake", "stay on")


def jolt(play: Play) -> None:
    """The actor charges, or changes its mode of movement."""
    for rider in play.scene.riders_of(play.actor):
        play.apart(_test_grip, rider, play.actor, "jolt", None)
    settle(play)


def _test_grip(play: Play, rider: Creature, host: Creature, rule: str, goal: str | None) -> None:
    rolls, is_gentle = rolls_of(play.scene), rule == "shake" and "gentle_shake" in play.scene.house_rules
    margin = rolls.check(
        play, rider, rolls.dc(host, "gentle-shake" if is_gentle else rule), goal, f"stay on {host.name}"
    )
    play.record(rider, "holds on to" if margin else _FAILURES[rule], host, rule=rule)
    if not margin and rides(play.scene, rider, host):
        throw(play, rider, host, margin.fives)
    elif not margin:
        play.end_grip(rider, host)


def _dismount_routes(attempt: Attempt) -> dict[Square, Route]:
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


def _dismount(play: Play) -> None:
    rider, host = play.actor, _host(play)
    play.end_grip(rider, host)
    play.put(rider, play.route.steps[-1])
    play.record(rider, "climbs down from", host, rule="dismount")


def _hang_on_refusal(attempt: Attempt) -> Refusals:
    if (attempt.command.drop or 0) < 0:
        yield Refusal("A drop cannot be less than 0 ft.")
    yield from _free_hand(attempt)


def _hang_on(play: Play) -> None:
    creature, drop = play.actor, play.command.drop or 0
    dc = Score(None, "DC").plus(play.command.dc or 0, "set by the GM")
    if rolls_of(play.scene).check(play, creature, dc, "hang on", ""):
        play.record(creature, f"hangs on above a drop of {drop} ft", rule="hang-on")
    else:
        play.record(creature, f"slips, falls {drop} ft and lands prone", rule="hang-on")
        fall(play, creature, min(20, drop // 10), rule="hang-on")


def _host(attempt: Attempt) -> Creature:
    host = attempt.scene.host_of(attempt.actor)
    assert host, "the refusal saw to that"
    return host


def climb(cost: str) -> Manoeuvre:
    return Manoeuvre("climb", "Climb aboard", cost, _climb_refusal, _climb, targeted=True, rolls=True)


def keep_grip(cost: str) -> Manoeuvre:
    return Manoeuvre("keep-grip", "Keep grip", cost, _keep_grip_refusal, _keep_grip, rolls=True)


def shake(cost: str) -> Manoeuvre:
    return Manoeuvre("shake", "Shake off riders", cost, _shake_refusal, _shake, rolls=True)


def dismount(cost: str) -> Manoeuvre:
    return Manoeuvre("dismount", "Dismount", cost, _aboard_refusal, _dismount, routes=_dismount_routes)


def hang_on(cost: str) -> Manoeuvre:
    label = "Hang on to an object"
    return Manoeuvre("hang-on", label, cost, _hang_on_refusal, _hang_on, rolls=True, fields=("dc", "drop"))


def borrowed(action: str, move: str) -> tuple[Manoeuvre, ...]:
    """All of them, for a game to list first. It has no hold of its own, so the first step is to cling."""

    def is_aboard(attempt: Attempt) -> bool:
        return attempt.actor.id in attempt.scene.hosts

    def could_cling(attempt: Attempt) -> bool:
        return can_carry(attempt.target, attempt.actor) and attempt.grip is None

    def could_climb(attempt: Attempt) -> bool:
        return attempt.grip is not None and (
            attempt.grip.stage == CLINGING or (not is_aboard(attempt) and can_carry(attempt.target, attempt.actor))
        )

    cling = Manoeuvre("cling", "Cling on", action, _cling_refusal, _cling, targeted=True, rolls=True)
    return (
        lent(keep_grip(move), HANGING_ON, is_aboard),
        lent(shake(action), HANGING_ON, _hangers_on),
        lent(climb(action), HANGING_ON, could_climb),
        lent(cling, HANGING_ON, could_cling),
        lent(dismount(move), HANGING_ON, is_aboard),
        lent(hang_on(move), HANGING_ON),
    )
