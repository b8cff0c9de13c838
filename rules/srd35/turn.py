"""What a grapple leaves of a turn, and the manoeuvres that take the place of an attack."""

from dataclasses import replace

from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.numbers import nth_attack
from rules.d20.third import swings, turn
from rules.movement.group import Gait
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.score import Score
from rules.specialities.riding.states import clingers
from rules.specialities.stealth.states import DRAG
from rules.srd35.numbers import attacks_a_round
from rules.srd35.states import ONE_LIMB, binding, is_pinning, opponents, pinners

_WHILE_PINNED = {"escape", "power", "other", "dying", "suffocating", "end-turn"}
_WHILE_PINNING = _WHILE_PINNED - {"escape"} | {"damage", "pin", "use-weapon", "move", "snatch", "rake", "swallow"}
_WHILE_PINNING |= {"gag", "choke", "takedown", "stealth-drag", "shield", "hide"}
_WHILE_SWALLOWED = _WHILE_PINNED | {"attack", "full-attack", "draw", "component"}
_WHILE_GRAPPLING = _WHILE_PINNING | _WHILE_SWALLOWED | {"grapple", "break-pin", "nonlethal"}
_BEGAN_WITH = "began the turn grappling "


def refusal(attempt: Attempt, manoeuvre: Manoeuvre) -> Refusals:
    scene, actor, key = attempt.scene, attempt.actor, manoeuvre.key
    if manoeuvre.any_time:
        return
    grips = binding(scene, actor)
    drags = key in ("walk", "step") and all(each.holder == actor.id and DRAG in each.extras for each in grips)
    verb = "walk" if key == "walk" else "do that"
    if (swallower := scene.swallower_of(actor)) and key not in _WHILE_SWALLOWED:
        yield Refusal(f"{actor.name} is inside {swallower.name}, and can only escape or attack it.")
    elif pinners(scene, actor) and key not in _WHILE_PINNED:
        yield Refusal(f"{actor.name} is pinned, and can only try to escape or cast a spell.")
    elif is_pinning(scene, actor) and key not in _WHILE_PINNING and not drags:
        yield Refusal(f"{actor.name} cannot {verb} while keeping up a pin.")
    elif grips and key not in _WHILE_GRAPPLING and not drags:
        yield Refusal(f"{actor.name} cannot {verb} while grappling.")
    yield from turn.refusal(attempt, manoeuvre)


def start_turn(play: Play, creature: Creature) -> None:
    for opponent in opponents(play.scene, creature):
        play.spend(creature, _BEGAN_WITH + opponent.id)
    turn.start_turn(play, creature)


def began_grappling(attempt: Attempt) -> bool:
    """With the target. Free play has no turns, so any grip will do."""
    scene, actor = attempt.scene, attempt.actor
    return not scene.has_turn(actor) or _BEGAN_WITH + attempt.target.id in scene.spent_by(actor)


def in_place_of_an_attack(manoeuvre: Manoeuvre) -> Manoeuvre:
    """One for each attack that the base attack bonus gives. Its rolls take ``lowered``."""

    def perform(play: Play) -> None:
        manoeuvre.perform(play)
        play.spend(play.actor, swings.IN_PLACE_OF_ONE)

    return replace(manoeuvre, perform=perform, price=price_of_an_attack, counts_as=which_attack)


def price_of_an_attack(attempt: Attempt) -> str:
    return swings.cost_of_next(attempt) if len(swings.made(attempt)) < attacks_a_round(attempt.actor) else turn.STANDARD


def which_attack(attempt: Attempt) -> str:
    made = len(swings.made(attempt))
    return f"{nth_attack(made)}, {later_attack(attempt)[0]}" if 0 < made < attacks_a_round(attempt.actor) else ""


def later_attack(attempt: Attempt) -> tuple[int, str]:
    return -5 * min(len(swings.made(attempt)), attacks_a_round(attempt.actor) - 1), "later attack"


def lowered(attempt: Attempt, bonus: Score) -> Score:
    return bonus.plus(*later_attack(attempt))


def gait(attempt: Attempt, feet: int, *, provokes: bool = True) -> Gait:
    """One who can walk at all carries off whomever it holds."""
    scene, walker = attempt.scene, attempt.actor
    carried = tuple(scene[each.held] for each in scene.grips_by(walker) if each.extras & {ONE_LIMB, DRAG})
    return Gait(feet, provokes, carried, trailing=True, towed=clingers(scene, walker))
