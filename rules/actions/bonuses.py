"""Bonuses and penalties that a player puts on a creature's next roll."""

import re

from rules.command import Attempt, Refusal, Refusals
from rules.events import Modifier
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre

_BONUS = re.compile(r"([+-]?[0-9]{1,2})(d?)")
WAITS_FOR = {"attack": "attack", "grapple": "grapple check", "save": "save"}
"""The kinds of roll that a bonus can wait for, with their words."""
MOST_BONUSES = 8
_MOST_BONUS_DICE = 5


def room_for_a_bonus(attempt: Attempt) -> Refusals:
    if len(attempt.actor.bonuses) >= MOST_BONUSES:
        yield Refusal(f"One roll takes at most {MOST_BONUSES} bonuses.")


def bonus(*, dice: bool) -> Manoeuvre:
    """A named bonus or penalty on the next roll. In a game of pools it may be a number of ``dice``."""

    def read(attempt: Attempt) -> Modifier | None:
        found = _BONUS.fullmatch((attempt.command.bonus or "").replace(" ", "").replace("\N{MINUS SIGN}", "-").lower())
        if not found or not int(found[1]) or (found[2] and (not dice or abs(int(found[1])) > _MOST_BONUS_DICE)):
            return None
        label, kind = attempt.command.text or "circumstance", attempt.command.roll or ""
        return Modifier(label, int(found[1]), dice=bool(found[2]), waits_for=kind)

    def refusal(attempt: Attempt) -> Refusals:
        yield from room_for_a_bonus(attempt)
        if attempt.command.roll not in (None, *WAITS_FOR):
            yield Refusal("A bonus cannot wait for that kind of roll.")
        if attempt.command.bonus is not None and read(attempt) is None:
            yield Refusal(f"Write the bonus as a number such as +2 or -4{', or as +1d or -1d' if dice else ''}.")

    def perform(play: Play) -> None:
        modifier = read(play)
        assert modifier, "the refusal has read it"
        play.change(play.actor, bonuses=(*play.actor.bonuses, modifier))
        words = f"takes {modifier.signed} on the next {WAITS_FOR.get(modifier.waits_for, 'roll')}: {modifier.label}"
        play.record(play.actor, words, rule="bonus", for_players="takes a modifier on the next roll")

    label = "Bonus on next roll"
    return Manoeuvre(
        "bonus",
        label,
        FREE,
        refusal,
        perform,
        fields=("bonus", "text", "roll"),
        any_time=True,
        while_incapacitated=True,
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
    seldom=True,
    any_time=True,
    while_incapacitated=True,
)
