"""A turn: an action, a bonus action, feet to spend in any pieces, and a reaction until the next."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rules.abilities import Swing
from rules.actions import grabbing, swallowing
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.checks import d20_for
from rules.d20.numbers import nth_attack
from rules.everyday import END_TURN
from rules.movement.threats import OPPORTUNITY_TAKEN
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre
from rules.scene import Scene
from rules.specialities.riding import states as riding
from rules.srd5.numbers import initiative, sheet_of
from rules.srd5.states import speed

ACTION, BONUS_ACTION, REACTION, MOVEMENT = "action", "bonus action", "reaction", "movement"
COSTS = (ACTION, BONUS_ACTION, REACTION, MOVEMENT)
DASHED, FIVE_FEET = "dashed", "5 ft"
_ATTACKED = "attacked with "
USED_A_DOOR, CHANGED_WEAPONS = "used a door", "changed weapons"
_WHILE_SWALLOWED = {"escape", "attack", "full-attack", "power", "draw", "stow", "other", "reaction", "dying"}


def affords(spent: tuple[str, ...], cost: str) -> bool:
    return cost not in (ACTION, BONUS_ACTION) or cost not in spent


def actions_left(spent: tuple[str, ...]) -> list[str]:
    return [cost for cost in (ACTION, BONUS_ACTION) if cost not in spent]


def also_left(scene: Scene, creature: Creature) -> list[str]:
    feet, attacks = feet_left(scene, creature), attacks_left(scene, creature) if _made(scene, creature) else 0
    words = {
        f"{attacks} attack{'s' * (attacks > 1)}": attacks,
        f"{feet} ft": feet,
        REACTION: OPPORTUNITY_TAKEN not in creature.marks,
    }
    return [each for each, is_left in words.items() if is_left]


def feet_left(scene: Scene, creature: Creature, mode: str | None = None) -> int:
    """What was moved in one mode comes off every other."""
    spent = scene.spent_by(creature)
    return max(0, speed(scene, creature, mode) * (1 + spent.count(DASHED)) - 5 * spent.count(FIVE_FEET))


def _made(scene: Scene, creature: Creature) -> list[str]:
    """The weapon of each attack so far. It is blank for an unarmed one, a grapple or a shove."""
    return [each.removeprefix(_ATTACKED) for each in scene.spent_by(creature) if each.startswith(_ATTACKED)]


def routines_left(scene: Scene, creature: Creature) -> dict[int, tuple[Swing, ...]]:
    """What is left of each multiattack that fits the attacks so far, then of the Attack action with each weapon."""
    made, sheet, found = _made(scene, creature), sheet_of(creature), {}
    for number, listed in enumerate(sheet.full_attacks):
        so_far, left = Counter(made), []
        for swing in (each for each in listed if not each.weapon or sheet.weapon(each.weapon)):
            if so_far[swing.weapon or ""]:
                so_far[swing.weapon or ""] -= 1
            else:
                left.append(swing)
        if left and not so_far.total():
            found[number] = tuple(left)
    names: list[str | None] = [each.name for each in creature.wielded]
    for number, name in enumerate((names or [None]) if len(made) < sheet.attacks else (), len(sheet.full_attacks)):
        found[number] = (Swing(weapon=name),) * (sheet.attacks - len(made))
    return found


def attacks_left(scene: Scene, creature: Creature) -> int:
    return max(map(len, routines_left(scene, creature).values()), default=0)


def price_of_an_attack(attempt: Attempt, weapon: str | None = None) -> str:
    """The first takes the action, and the rest that it gives are free."""
    scene, actor = attempt.scene, attempt.actor
    made, left = _made(scene, actor), (each for swings in routines_left(scene, actor).values() for each in swings)
    goes_on = len(made) < sheet_of(actor).attacks or any(each.weapon == weapon for each in left)
    return FREE if made and goes_on else ACTION


def which_attack(attempt: Attempt, price: str) -> str:
    return nth_attack(len(_made(attempt.scene, attempt.actor))) if price == FREE else ""


def is_light_extra(attempt: Attempt) -> bool:
    """Whether the command's is the one more attack that a second light weapon gives, once the action has no more."""
    actor, weapon = attempt.actor, attempt.command.weapon
    light = {each.name for each in actor.sheet.weapons if "light" in each.tags and not each.natural}
    follows_another = weapon in light and not (light - {weapon}).isdisjoint(_made(attempt.scene, actor))
    return follows_another and price_of_an_attack(attempt, weapon) == ACTION


def has_attacked(attempt: Attempt) -> bool:
    return bool(_made(attempt.scene, attempt.actor))


def note_attack(play: Play, weapon: str | None = None) -> None:
    play.spend(play.actor, _ATTACKED + (weapon or ""))


def in_place_of_an_attack(
    manoeuvre: Manoeuvre, weapon: Callable[[Attempt], str | None] = lambda _attempt: None
) -> Manoeuvre:
    def perform(play: Play) -> None:
        note_attack(play, weapon(play))
        manoeuvre.perform(play)

    def price(attempt: Attempt) -> str:
        return price_of_an_attack(attempt, weapon(attempt))

    return replace(manoeuvre, perform=perform, price=price, counts_as=lambda each: which_attack(each, price(each)))


def interaction(manoeuvre: Manoeuvre, kind: str) -> Manoeuvre:
    """One object in a turn is free, and so is a change of weapon with each attack. Any more takes the action."""

    def price(attempt: Attempt) -> str:
        scene, actor = attempt.scene, attempt.actor
        spent, made = (*scene.spent_by(actor), kind), len(_made(scene, actor))
        attacks = made + attacks_left(scene, actor) if made or ACTION not in spent else 0
        changes = spent.count(CHANGED_WEAPONS)
        is_with_an_attack = kind == CHANGED_WEAPONS and changes <= attacks
        return FREE if is_with_an_attack or spent.count(USED_A_DOOR) + max(0, changes - attacks) <= 1 else ACTION

    def perform(play: Play) -> None:
        play.spend(play.actor, kind)
        manoeuvre.perform(play)

    return replace(manoeuvre, perform=perform, price=price)


def refusal(attempt: Attempt, manoeuvre: Manoeuvre) -> Refusals:
    swallower = attempt.scene.swallower_of(attempt.actor)
    if swallower and not manoeuvre.any_time and manoeuvre.key not in (*_WHILE_SWALLOWED, END_TURN.key):
        yield Refusal(f"{attempt.actor.name} is inside {swallower.name}, and can only escape or attack it.")
    yield from riding.refusal(attempt, manoeuvre)


def start_turn(play: Play, creature: Creature) -> None:
    riding.start_turn(play, creature)
    grabbing.start_turn(play, creature)
    swallowing.start_turn(play, creature)


def roll_initiative(play: Play, creature: Creature) -> int:
    score = initiative(creature)
    return play.amount(score, d20_for(score))
