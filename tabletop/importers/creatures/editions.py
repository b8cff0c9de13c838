"""Which edition a creature is written for. Few files say, so it is told by what only one of them prints."""

import re
from collections.abc import Sequence

from tabletop.importers.creatures import actions
from tabletop.importers.creatures.fields import Fields
from tabletop.importers.creatures.stated import ABILITIES, FIFTH, PATHFINDER, THIRD, StatedCreature
from tabletop.importers.creatures.values import LONGEST_VALUE

_THIRD_SAVES = frozenset(("fort", "ref", "will"))
_FIFTH_SKILLS = frozenset(
    ("arcana", "athletics", "deception", "history", "insight", "investigation", "medicine", "persuasion")
)
_FIFTH_WORDS = re.compile(r"\bunaligned\b|\bmonstrosity\b|passive perception|\d XP\)", re.IGNORECASE)


def edition_of(creature: StatedCreature, fields: Fields) -> str | None:
    """None if it shows the signs of none, or of more than one."""
    is_third, is_fifth = _is_third(creature), _is_fifth(creature, fields)
    if is_third == is_fifth:
        return None
    return FIFTH if is_fifth else PATHFINDER if fields.texts.get("cmb") else THIRD


def share(creatures: Sequence[StatedCreature]) -> None:
    """A row of a list may show no sign itself. It takes its file's edition, if the other rows agree on one."""
    shown = {each.edition for each in creatures if each.edition}
    for each in creatures if len(shown) == 1 else ():
        [each.edition] = shown


def _is_third(creature: StatedCreature) -> bool:
    numbers = (creature.bab, creature.grapple, creature.cmb, creature.touch_ac, creature.flat_ac)
    return any(each is not None for each in numbers) or not _THIRD_SAVES.isdisjoint(creature.saves)


def _is_fifth(creature: StatedCreature, fields: Fields) -> bool:
    if creature.proficiency is not None or creature.saves.keys() & ABILITIES.keys():
        return True
    if _is_third(creature):  # The signs below are only hints, and 3.5's prose can use their words.
        return False
    texts = [*fields.texts.values(), *(str(each)[:LONGEST_VALUE] for each in (*fields.actions, *fields.kept))]
    has_words = any(_FIFTH_WORDS.search(text) or actions.ROLL.search(text) for text in texts)
    return has_words or not _FIFTH_SKILLS.isdisjoint(creature.skills)
