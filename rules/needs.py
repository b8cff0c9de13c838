"""Requirements that manoeuvres of any game can make."""

from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.sheet import Weapon


def nothing(_attempt: Attempt) -> Refusals:
    yield from ()


def reach(attempt: Attempt, weapon: Weapon | None = None) -> Refusals:
    scene, actor, target = attempt.scene, attempt.actor, attempt.target
    if scene.reaches(actor, target, weapon):
        return
    distance = scene.distance(actor, target)
    if distance > scene.reach_of(actor, weapon):
        yield waivable(f"{target.name} is {distance} ft away, out of {actor.name}'s reach.")
    else:
        yield from clear_line(attempt)


def in_range(attempt: Attempt, increments: int) -> Refusals:
    """Within reach for a melee attack, or within so many range increments for a ranged one."""
    weapon, target = attempt.weapon, attempt.target
    if weapon is None or weapon.range is None:
        yield from reach(attempt, weapon)
        return
    if attempt.scene.distance(attempt.actor, target) > increments * weapon.range:
        yield waivable(f"{target.name} is beyond the weapon's longest range, {increments * weapon.range} ft.")
    yield from clear_line(attempt)


def clear_line(attempt: Attempt) -> Refusals:
    if not attempt.scene.has_line(attempt.actor, attempt.target):
        yield waivable(f"A wall is between {attempt.actor.name} and {attempt.target.name}.")


def on_feet(attempt: Attempt) -> Refusals:
    if attempt.actor.has("prone"):
        yield Refusal(f"{attempt.actor.name} is prone, and can only crawl or stand.")


def target_on_ground(attempt: Attempt) -> Refusals:
    if attempt.scene.carrier_of(attempt.target):
        yield Refusal(f"{attempt.target.name} is not on the ground.")


def within_a_size(attempt: Attempt, verb: str) -> Refusals:
    if attempt.target.size - attempt.actor.size > 1:
        yield waivable(f"{attempt.target.name} is more than one size larger, too big to {verb}.")


def free_hand(attempt: Attempt) -> Refusals:
    if attempt.scene.free_hands(attempt.actor) < attempt.scene.ruleset.conventions.grip_hands:
        yield waivable(f"{attempt.actor.name} has no hand free.")


def new_grip(attempt: Attempt) -> Refusals:
    if attempt.grip:
        yield Refusal(f"{attempt.actor.name} already has a grip on {attempt.target.name}.")
    yield from reach(attempt)
    yield from free_hand(attempt)


def grip_on_actor(attempt: Attempt) -> Refusals:
    if attempt.target.id not in {grip.holder for grip in attempt.scene.grips_on(attempt.actor)}:
        yield Refusal(f"{attempt.target.name} is not holding {attempt.actor.name}.")


def known_weapon(attempt: Attempt) -> Refusals:
    if attempt.weapon is None:
        yield Refusal(f"{attempt.actor.name} has no such weapon.")


def wielded_weapon(attempt: Attempt) -> Refusals:
    """The named weapon is natural or in hand. Naming none, to go unarmed, always does."""
    if attempt.command.weapon is not None:
        yield from known_weapon(attempt)
        if attempt.weapon not in attempt.actor.wielded:
            yield waivable(f"{attempt.actor.name} must draw the {attempt.command.weapon} first.")


def attack_weapon(attempt: Attempt) -> Refusals:
    """It is wielded and not busy holding others, and any extra damage is on the sheet."""
    yield from wielded_weapon(attempt)
    actor, weapon, grip = attempt.actor, attempt.weapon, attempt.grip
    if weapon and attempt.scene.is_busy(actor, weapon) and not (grip and grip.limb == weapon.name):
        yield waivable(f"{actor.name}'s {weapon.name} is busy holding someone else.")
    if not {each.name for each in actor.sheet.extra_damage}.issuperset(attempt.command.extra_damage):
        yield Refusal(f"{actor.name} has no such extra damage.")


def known_mode(attempt: Attempt) -> Refusals:
    mode = attempt.command.mode
    if mode is not None and mode not in attempt.actor.sheet.modes:
        yield Refusal(f"{attempt.actor.name} cannot move that way.")


def no_third_holder(attempt: Attempt, moved: Creature, partner: Creature) -> Refusals:
    for grip in attempt.scene.grips_on(moved):
        if grip.holder != partner.id:
            yield Refusal(f"{moved.name} cannot be moved while {attempt.scene[grip.holder].name} holds on.")
