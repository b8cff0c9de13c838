"""Manoeuvres that work alike in every game, at a cost that each game sets."""

import re
from collections.abc import Callable
from dataclasses import replace

from rules import needs, turns
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.events import Modifier
from rules.opportunity import provoke_here
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.scene import ABOARD

_BONUS = re.compile(r"([+-]?[0-9]{1,2})(d?)")
_MOST_BONUSES = 8
_MOST_BONUS_DICE = 5


def each_weapon(verb: str, attempt: Attempt) -> Variants:
    """A button for each weapon that is natural or in hand, and one for going unarmed."""
    for weapon in attempt.actor.wielded:
        yield f"{verb} with {weapon.name}", replace(attempt.command, weapon=weapon.name)
    yield f"{verb} unarmed", attempt.command


def each_mode(attempt: Attempt) -> Variants:
    """A button for each way of moving, starting with the one in use."""
    actor = attempt.actor
    for mode in sorted(actor.sheet.modes, key=lambda mode: mode != actor.mode):
        yield "Crawl" if actor.has("prone") and mode == "walk" else mode.title(), replace(attempt.command, mode=mode)


def _release_refusal(attempt: Attempt) -> Refusals:
    if attempt.grip is None:
        yield Refusal(f"{attempt.actor.name} has no grip on {attempt.target.name}.")
    elif attempt.grip.stage == ABOARD:
        yield Refusal("A rider leaves by dismounting.")


def _release(play: Play) -> None:
    play.record(play.actor, "releases", play.target, rule="release")
    play.end_grip(play.actor, play.target)


RELEASE = Manoeuvre("release", "Release", FREE, _release_refusal, _release, targeted=True, any_time=True)


def _end_turn_refusal(attempt: Attempt) -> Refusals:
    combat = attempt.scene.combat
    if combat is None:
        yield Refusal("There are no turns until the GM starts combat.")
    elif combat.active != attempt.actor.id:
        yield Refusal(f"It is not {attempt.actor.name}'s turn.")


END_TURN = Manoeuvre("end-turn", "End turn", FREE, _end_turn_refusal, turns.end_turn, while_incapacitated=True)


def stand(cost: str) -> Manoeuvre:
    def refusal(attempt: Attempt) -> Refusals:
        if not attempt.actor.has("prone"):
            yield Refusal(f"{attempt.actor.name} is not prone.")

    def perform(play: Play) -> None:
        if provoke_here(play, play.actor, "standing up"):
            play.clear(play.actor, "prone")
            play.record(play.actor, "stands up", rule="stand")

    return Manoeuvre("stand", "Stand up", cost, refusal, perform)


def drop_prone(cost: str) -> Manoeuvre:
    def refusal(attempt: Attempt) -> Refusals:
        if attempt.actor.has("prone"):
            yield Refusal(f"{attempt.actor.name} is already prone.")

    def perform(play: Play) -> None:
        play.give(play.actor, "prone")
        play.record(play.actor, "drops prone", rule="drop-prone")

    return Manoeuvre("drop-prone", "Drop prone", cost, refusal, perform)


def draw(cost: str) -> Manoeuvre:
    def variants(attempt: Attempt) -> Variants:
        for weapon in attempt.actor.sheet.weapons:
            if weapon not in attempt.actor.wielded:
                yield f"Draw {weapon.name}", replace(attempt.command, weapon=weapon.name)

    def refusal(attempt: Attempt) -> Refusals:
        yield from needs.known_weapon(attempt)
        actor, weapon = attempt.actor, attempt.weapon
        if weapon in actor.wielded:
            yield Refusal(f"{actor.name} has that ready already.")
        elif weapon and attempt.scene.free_hands(actor) < weapon.hands:
            yield waivable(f"{actor.name} has too few hands free for the {weapon.name}.")

    def perform(play: Play) -> None:
        name = play.command.weapon
        play.change(play.actor, in_hand=_in_hand(play) | {name})
        for grip in play.scene.grips_by(play.actor):
            play.set_grip(play.actor, play.scene[grip.held], drawn_since=grip.drawn_since | {name})
        play.record(play.actor, f"draws the {name}", rule="draw")

    return Manoeuvre("draw", "Draw", cost, refusal, perform, variants=variants)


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

    return Manoeuvre("stow", "Stow", cost, refusal, perform, variants=variants)


def _in_hand(attempt: Attempt) -> frozenset[str]:
    return frozenset(weapon.name for weapon in attempt.actor.wielded if not weapon.natural)


def narrated(key: str, label: str, refusal: Callable[[Attempt], Refusals] = needs.nothing) -> Manoeuvre:
    """Actions spent on something that is not modelled, with a line of text for the log."""

    def perform(play: Play) -> None:
        play.record(play.actor, f": {play.command.text or label.lower()}", rule=key)

    return Manoeuvre(key, label, None, refusal, perform, fields=("text", "cost"))


OTHER = narrated("other", "Other action")


def bonus(*, dice: bool) -> Manoeuvre:
    """A named bonus or penalty on the next roll. In a game of pools it may be a number of ``dice``."""

    def read(attempt: Attempt) -> Modifier | None:
        found = _BONUS.fullmatch((attempt.command.bonus or "").replace(" ", "").replace("\N{MINUS SIGN}", "-").lower())
        if not found or not int(found[1]) or (found[2] and (not dice or abs(int(found[1])) > _MOST_BONUS_DICE)):
            return None
        return Modifier(attempt.command.text or "circumstance", int(found[1]), dice=bool(found[2]))

    def refusal(attempt: Attempt) -> Refusals:
        if len(attempt.actor.bonuses) >= _MOST_BONUSES:
            yield Refusal(f"One roll takes at most {_MOST_BONUSES} bonuses.")
        if attempt.command.bonus is not None and read(attempt) is None:
            yield Refusal(f"Write the bonus as a number such as +2 or -4{', or as +1d or -1d' if dice else ''}.")

    def perform(play: Play) -> None:
        modifier = read(play)
        assert modifier, "the refusal has read it"
        play.change(play.actor, bonuses=(*play.actor.bonuses, modifier))
        words = f"takes {modifier.signed} on the next roll: {modifier.label}"
        play.record(play.actor, words, rule="bonus", for_players="takes a modifier on the next roll")

    label = "Bonus on next roll"
    return Manoeuvre(
        "bonus", label, FREE, refusal, perform, fields=("bonus", "text"), any_time=True, while_incapacitated=True
    )


def _clear_bonuses_refusal(attempt: Attempt) -> Refusals:
    if not attempt.actor.bonuses:
        yield Refusal(f"{attempt.actor.name} has no bonus waiting.")


def _clear_bonuses(play: Play) -> None:
    play.change(play.actor, bonuses=())
    play.record(play.actor, "drops the bonuses on the next roll", rule="bonus")


CLEAR_BONUSES = Manoeuvre(
    "clear-bonuses",
    "Clear bonuses",
    FREE,
    _clear_bonuses_refusal,
    _clear_bonuses,
    any_time=True,
    while_incapacitated=True,
)
