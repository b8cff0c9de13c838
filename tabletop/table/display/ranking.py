"""Which of a creature's actions come first, and which are folded away when there are many."""

from rules import Scene
from rules.command import Attempt
from rules.engine.options import Option

_FEW = 4
"""So many buttons are no crowd."""
_MOST_ON_TARGET = 6
_GRIPS_BY_HAND = {"hold", "grapple"}


def ranked(scene: Scene, options: list[Option]) -> tuple[list[Option], list[Option]]:
    """Those to show and those to fold. The game's order stands, but a creature that grabs leads with that."""
    attempts = {option.command: Attempt(scene, option.command) for option in options}
    grabs = [each for each in options if _grabs(attempts[each.command])]
    if grabs:
        options = sorted(
            options, key=lambda each: (each.command.action != "escape", each not in grabs, each.damage is None)
        )
    shown, on_target = [], 0
    for option in options:
        is_lesser = _has_a_better(option, options) or (grabs and option.command.action in _GRIPS_BY_HAND)
        if not (is_lesser and len(options) > _FEW) and not (option.manoeuvre.targeted and on_target == _MOST_ON_TARGET):
            shown.append(option)
            on_target += option.manoeuvre.targeted
    return shown, [each for each in options if each not in shown]


def _grabs(attempt: Attempt) -> bool:
    weapon = attempt.weapon
    is_attack = attempt.command.action == "attack" and attempt.command.routine is None
    return is_attack and weapon is not None and weapon.grab is not None and attempt.grip is None


def _has_a_better(option: Option, options: list[Option]) -> bool:
    """A blow without a weapon, by one who has a weapon for it, and any full attack but the first."""
    command = option.command
    alike = [each.command for each in options if each.command.action == command.action]
    if command.routine is not None:
        return option.damage is None or command != alike[0]
    return command.weapon is None and command.follow is None and any(each.weapon and not each.follow for each in alike)
