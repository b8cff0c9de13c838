"""Which of a creature's actions come first, and which are folded away when there are many."""

from rules import Scene
from rules.command import Attempt
from rules.engine.options import Option
from rules.scene import SHIELD

_FEW = 4
"""So many buttons are no crowd."""
_MOST_ON_TARGET = 6
_GRIPS_BY_HAND = {"hold", "grapple", "shove", "trip"}
_BLOWS = {"attack", "full-attack", "charge"}


def ranked(scene: Scene, options: list[Option], *, has_powers: bool) -> tuple[list[Option], list[Option]]:
    """Those to show and those to fold. The game's order stands, but an escape from a holder leads, then a grab."""
    attempts = {option.command: Attempt(scene, option.command) for option in options}
    grabs = [each for each in options if _grabs(attempts[each.command])]
    if any(each.command.action == "escape" and scene.grips_on(attempts[each.command].actor) for each in options):
        options = sorted(options, key=lambda each: each.command.action != "escape")
    if grabs:
        options = sorted(
            options, key=lambda each: (each.command.action != "escape", each not in grabs, each.damage is None)
        )
    options = sorted(options, key=lambda each: _turns_a_shield(attempts[each.command]))
    shown, on_target, crowded = [], 0, len(options) + 2 * has_powers > _FEW
    for option in options:
        is_lesser = _has_a_better(option, options) or (grabs and option.command.action in _GRIPS_BY_HAND)
        is_spare = option.manoeuvre.targeted and on_target == _MOST_ON_TARGET
        if not ((is_lesser and crowded) or is_spare or _strikes_a_fallen_ally(attempts[option.command])):
            shown.append(option)
            on_target += option.manoeuvre.targeted
    return shown, [each for each in options if each not in shown]


def _grabs(attempt: Attempt) -> bool:
    weapon = attempt.weapon
    is_attack = attempt.command.action == "attack" and attempt.command.routine is None
    return is_attack and weapon is not None and weapon.grab is not None and attempt.grip is None


def _turns_a_shield(attempt: Attempt) -> bool:
    """It goes last: the shield is up already, and its tick boxes would push the blows out of view."""
    return attempt.command.action == "shield" and attempt.grip is not None and SHIELD in attempt.grip.extras


def _strikes_a_fallen_ally(attempt: Attempt) -> bool:
    return attempt.command.action in _BLOWS and not (attempt.target.hp or attempt.target.is_enemy_of(attempt.actor))


def _has_a_better(option: Option, options: list[Option]) -> bool:
    """A blow without one's own weapon, and any full attack, charge or kind of damage but the first."""
    command = option.command
    alike = [each.command for each in options if each.command.action == command.action]
    if command.action == "damage":
        return command != alike[0]
    if command.action == "use-weapon":
        return True
    if command.routine is not None:
        return option.damage is None or command != alike[0]
    if command.action == "charge":
        return command != alike[0] or (command.weapon is None and any(each.command.weapon for each in options))
    return command.weapon is None and command.follow is None and any(each.weapon and not each.follow for each in alike)
