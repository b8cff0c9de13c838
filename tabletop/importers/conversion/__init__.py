"""From a creature as its file states it to a game's sheet, with every assumption put in words."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.ruleset import Ruleset
from rules.sheet import Sheet
from tabletop.importers import Unreadable
from tabletop.importers.conversion import abilities, body, d20r, srd5, srd35, stormchaser
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import arms
from tabletop.importers.creatures.stated import FIFTH, THIRD, StatedCreature

_Converter = Callable[[StatedCreature, Draft], None]
_CONVERTERS: dict[str, _Converter] = {
    "d20r": d20r.fill,
    "stormchaser": stormchaser.fill,
    "srd35": srd35.fill,
    "srd5": srd5.fill,
}
_EDITIONS = {"srd35": THIRD, "srd5": FIFTH}
"""The edition whose stat blocks are a game's own."""
CAVEATS = {"stormchaser": stormchaser.CAVEAT}
"""What a game loses of every stat block."""
EXAMPLES = {"stormchaser": "Stamina 30 / Armour 2 / Str 16 / Unarmed expert, Str defence trained"}
"""A line in its own words, for a game that has no printed stat blocks."""


@dataclass(frozen=True)
class Conversion:
    sheet: Sheet
    assumed: list[str]
    converted: list[str]
    """The titles of notes, and the items of lists, that the sheet holds in full."""


def other_edition(creature: StatedCreature, ruleset: Ruleset) -> str | None:
    """The edition that it is written for, if that is known and is not the game's."""
    return None if creature.edition == _EDITIONS.get(ruleset.key) else creature.edition


def edition_notice(creature: StatedCreature, ruleset: Ruleset) -> list[str]:
    """What to say if it is written for another game."""
    edition = other_edition(creature, ruleset)
    notice = f"It is written for {edition}, and this game is {ruleset.name}. Check its numbers."
    return list(filter(None, (notice, CAVEATS.get(ruleset.key)))) if edition else []


def convert(creature: StatedCreature, ruleset: Ruleset, before: Sheet | None = None) -> Conversion:
    """A new sheet, or `before` with what the file states. A game with no converter gets the fields that all share.

    Raises Unreadable if a value is out of the sheet's range.
    """
    draft = Draft(ruleset, before, list(creature.assumed), converted=list(creature.converted))
    try:
        body.fill(creature, draft)
        _CONVERTERS.get(ruleset.key, _fill_any)(creature, draft)
        return Conversion(draft.sheet(), list(dict.fromkeys(draft.assumed)), draft.converted)
    except ValueError as error:
        raise Unreadable(str(error)) from error


def _fill_any(creature: StatedCreature, draft: Draft) -> None:
    armed = arms(creature, draft)
    draft.arm(arm.weapon(draft.ruleset.weapon) for arm in armed)
    abilities.full_attacks(creature, armed, draft, has_bonuses=False)
    abilities.fill(creature, armed, draft)
    draft.assumed.append(f"This game's own numbers are {'as they were' if draft.before else 'at their defaults'}.")
