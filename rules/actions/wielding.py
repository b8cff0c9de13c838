"""Drawing and stowing weapons, and choosing among those that are ready."""

from dataclasses import replace

from rules import needs
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants


def each_weapon(verb: str, attempt: Attempt) -> Variants:
    """A button for each weapon that is natural or in hand, and one for going unarmed."""
    for weapon in attempt.actor.wielded:
        yield f"{verb} with {weapon.name}", replace(attempt.command, weapon=weapon.name)
    yield f"{verb} unarmed", attempt.command


def draw(cost: str) -> Manoeuvre:
    def variants(attempt: Attempt) -> Variants:
        for weapon in attempt.actor.sheet.weapons:
            if weapon.hands and weapon not in attempt.actor.wielded:
                yield f"Draw {weapon.name}", replace(attempt.command, weapon=weapon.name)

    def refusal(attempt: Attempt) -> Refusals:
        yield from needs.known_weapon(attempt)
        actor, weapon = attempt.actor, attempt.weapon
        if weapon in actor.wielded or not (weapon and weapon.hands):
            yield Refusal(f"{actor.name} has that ready already.")
        elif attempt.scene.free_hands(actor) < weapon.hands:
            yield waivable(f"{actor.name} has too few hands free for the {weapon.name}.")

    def perform(play: Play) -> None:
        name = play.command.weapon
        play.change(play.actor, in_hand=_in_hand(play) | {name})
        for grip in play.scene.grips_by(play.actor):
            play.set_grip(play.actor, play.scene[grip.held], drawn_since=grip.drawn_since | {name})
        play.record(play.actor, f"draws the {name}", rule="draw")

    return Manoeuvre("draw", "Draw", cost, refusal, perform, variants=variants, seldom=True)


def stow(cost: str) -> Manoeuvre:
    def variants(attempt: Attempt) -> Variants:
        for name in sorted(_in_hand(attempt)):
            yield f"Stow {name}", replace(attempt.command, weapon=name)

    def refusal(attempt: Attempt) -> Refusals:
        if attempt.command.weapon not in _in_hand(attempt):
            yield Refusal(f"{attempt.actor.name} does not have that in hand.")

    def perform(play: Play) -> None:
        play.change(play.actor, in_hand=_in_hand(play) - {play.command.weapon})
        play.record(play.actor, f"stows the {play.command.weapon}", rule="stow")

    return Manoeuvre("stow", "Stow", cost, refusal, perform, variants=variants, seldom=True)


def _in_hand(attempt: Attempt) -> frozenset[str]:
    return frozenset(weapon.name for weapon in attempt.actor.wielded if not weapon.natural)
