"""Trip and bull rush."""

from dataclasses import replace

from rules import needs
from rules.actions.opportunity import provoke
from rules.board.grid import Square, shifted
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20 import pushing
from rules.d20.third import charging, walking
from rules.d20.third.turn import BOTH, STANDARD
from rules.movement import occupancy
from rules.movement.threats import Threats
from rules.play import Play, unresisted
from rules.questions import Question, Topic
from rules.ruleset import Manoeuvre, Variants
from rules.score import Score
from rules.srd35.attacks import survives_reaching_in, touches
from rules.srd35.contest import Contest
from rules.srd35.numbers import brace, heave, sheet_of
from rules.srd35.turn import gait, in_place_of_an_attack

COUNTER = Topic("counter", "When a trip fails on you", "Trip them back", {"trip": "Trip them back", "pass": "Never"})
DROP = Topic("drop", "If tripped back while tripping with a weapon", "Drop it", {"drop": "Drop it", "fall": "Fall"})
PRESS = Topic("press", "After a bull rush", "Go on pushing", {"push": "Go on pushing", "stop": "Stop after 5 ft"})
_CHARGE = "charge"


def _can_be_toppled(attempt: Attempt, verb: str) -> Refusals:
    yield from needs.target_on_ground(attempt)
    yield from needs.within_a_size(attempt, verb)


def _trip_variants(attempt: Attempt) -> Variants:
    weapons = [each.name for each in sheet_of(attempt.actor).weapons if each.trips and each in attempt.actor.wielded]
    yield from ((f"Trip with {name}", replace(attempt.command, weapon=name)) for name in weapons)
    yield "Trip", attempt.command


def _trip_refusal(attempt: Attempt) -> Refusals:
    weapon = sheet_of(attempt.actor).weapon(attempt.command.weapon)
    yield from needs.attack_weapon(attempt)
    if weapon and not weapon.trips:
        yield Refusal(f"The {weapon.name} is no use for tripping.")
    if attempt.target.has("prone"):
        yield Refusal(f"{attempt.target.name} is already prone.")
    yield from _can_be_toppled(attempt, "trip")
    yield from needs.reach(attempt, weapon)


def _trip(play: Play) -> None:
    tripper, target = play.actor, play.target
    weapon, is_improved = sheet_of(tripper).weapon(play.command.weapon), sheet_of(tripper).improved_trip
    if not (weapon or is_improved or survives_reaching_in(play, "trying to trip")) or not touches(play, weapon):
        return
    if play.check(unresisted(target) or Contest(_sweep(play.actor), (_footing(play.target),)), "trip"):
        play.give(target, "prone")
        play.record(tripper, "trips", target, rule="trip")
    else:
        play.record(tripper, "fails to trip", target, rule="trip")
        _trip_back(play)


def _sweep(creature: Creature) -> Score:
    return heave(creature).plus(4, "Improved Trip", when=sheet_of(creature).improved_trip)


def _footing(creature: Creature) -> Score:
    return brace(creature, "strength", "dexterity").to("stay on its feet")


def _trip_back(play: Play) -> None:
    tripper, defender, weapon = play.actor, play.target, play.weapon
    prompt, choices = f"Does {defender.name} try to trip {tripper.name} in return?", {"trip": "Try it", "pass": "No"}
    is_too_big = tripper.size - defender.size > 1
    if is_too_big or defender.incapacitated or tripper.has("prone") or play.scene.carrier_of(tripper):
        return
    if play.choose(Question(COUNTER.key, defender.id, prompt, choices, "trip")) == "pass":
        return
    if not play.check(Contest(_sweep(defender).to(f"trip {tripper.name} back"), (_footing(tripper),))):
        play.record(defender, "fails to trip", tripper, "in return", rule="trip")
    elif weapon and weapon.hands and _drops(play):
        play.change(tripper, in_hand=frozenset(each.name for each in tripper.wielded if each.hands and each != weapon))
        play.record(defender, "pulls back, and", tripper, f"drops the {weapon.name} to stay up", rule="trip")
    else:
        play.give(tripper, "prone")
        play.record(defender, "trips", tripper, "in return", rule="trip")


def _drops(play: Play) -> bool:
    prompt = f"Does {play.actor.name} drop the {play.command.weapon}, or fall?"
    return play.choose(Question(DROP.key, play.actor.id, prompt, DROP.choices, "drop")) == "drop"


def _rush_variants(attempt: Attempt) -> Variants:
    if attempt.scene.distance(attempt.actor, attempt.target) <= 5:
        yield "Bull rush", attempt.command
    else:
        yield "Charge and bull rush", replace(attempt.command, follow=_CHARGE)


def _rush_refusal(attempt: Attempt) -> Refusals:
    scene, rusher, target, follow = attempt.scene, attempt.actor, attempt.target, attempt.command.follow
    if follow not in (None, _CHARGE) or attempt.command.weapon:
        yield Refusal("A bull rush takes no weapon, and only a charge can go with it.")
    yield from _can_be_toppled(attempt, "bull rush")
    if len(scene.grapple_of(target)) > 1 or scene.grips_on_victims(rusher):
        yield Refusal("A bull rush cannot move anyone who is in a grapple.")
    if follow:
        yield from charging.charge_refusal(attempt, gait, reach=5)
        return
    yield from walking.walk_refusal(attempt, gait)
    yield from needs.on_feet(attempt)
    if not scene.spans(5, rusher.space, target.space):
        yield Refusal(f"{rusher.name} must be next to {target.name}.")


def _rush(play: Play) -> None:
    start, is_charging = play.actor.at, play.command.follow == _CHARGE
    if is_charging and not charging.run_up(play, gait, reach=5):
        return
    rusher, target, is_improved = play.actor, play.target, sheet_of(play.actor).improved_bull_rush
    play.reveal(rusher)
    play.spend(rusher, walking.WALKED)
    watching = Threats(play.scene, rusher).at(rusher.at) - ({target.id} if is_improved else set())
    if not provoke(play, rusher, watching, "making a bull rush"):
        return
    bonus = heave(play.actor).plus(2, "charge", when=is_charging).plus(4, "Improved Bull Rush", when=is_improved)
    margin = play.check(Contest(bonus, (brace(play.target, "strength").to("stand firm"),)), "push")
    if not margin:
        play.record(rusher, "fails to push", target, "back", rule="bull-rush")
        return
    run = play.scene.feet(rusher.space.gap(rusher.space._replace(x=start[0], y=start[1])))
    _push(play, max(5, min(5 + 5 * margin.fives, rusher.speed() * (1 + is_charging) - run)))


def _push(play: Play, most: int) -> None:
    """By at most so many feet."""
    scene, rusher, target = play.scene, play.actor, play.target

    def feet_to(at: Square) -> int:
        return scene.feet((abs(at[0] - target.at[0]), abs(at[1] - target.at[1])))

    step = pushing.away_from(rusher, target)
    path = [at for at in pushing.room_behind(scene, target, step, most // 5, rusher.id) if feet_to(at) <= most]
    if not path:
        play.record(rusher, "pushes", target, ", who has nowhere to go", rule="bull-rush")
        return
    prompt = f"Does {rusher.name} follow {target.name}, and push {feet_to(path[-1])} ft in all?"
    if len(path) > 1 and play.choose(Question(PRESS.key, rusher.id, prompt, PRESS.choices, "push")) == "stop":
        path = path[:1]
    play.record(rusher, "pushes", target, f"back {feet_to(path[-1])} ft", rule="bull-rush")
    _drive(play, path, step)


def _drive(play: Play, path: list[Square], step: Square) -> None:
    """Each provokes from the others on the way. The rusher ends where its target last stood."""
    rusher, target = play.actor, play.target
    provoked = {rusher.id, target.id}
    for place, to in enumerate(path):
        for mover in (target, rusher) if place else (target,):
            watching = Threats(play.scene, play.fresh(mover)).at(play.fresh(mover).at) - provoked
            provoked |= watching
            if not provoke(play, play.fresh(mover), watching, "being pushed" if mover is target else "moving"):
                return
        play.put(target, to)
        behind = shifted(play.actor.at, step)
        is_open = play.scene.ground.can_step(play.actor.at, rusher.sheet.width, step)
        if is_open and occupancy.can_stop(play.scene, play.actor, behind):
            play.put(rusher, behind)


TRIP = in_place_of_an_attack(
    Manoeuvre("trip", "Trip", STANDARD, _trip_refusal, _trip, targeted=True, rolls=True, variants=_trip_variants)
)
BULL_RUSH = Manoeuvre(
    "bull-rush",
    "Bull rush",
    STANDARD,
    _rush_refusal,
    _rush,
    targeted=True,
    rolls=True,
    variants=_rush_variants,
    price=lambda attempt: BOTH if attempt.command.follow else STANDARD,
    seldom=True,
)
