"""What every game with an AC and an attack bonus takes from a stat block in the same way."""

from rules.sheet import ability_modifier
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import Arm
from tabletop.importers.creatures.stated import StatedCreature

_DC_OVER_BONUS = 8
"""Fifth edition makes a save's DC and an attack's bonus of the same two numbers."""


def armor_class(creature: StatedCreature, draft: Draft) -> None:
    bare = 10 + ability_modifier(draft.fields["dexterity"])
    draft.settle("ac", creature.ac, bare, f"No AC is given: took {bare}, which is 10 + its Dexterity modifier.")


def to_hit(arm: Arm, draft: Draft, guess: int, source: str) -> int | None:
    """None leaves an old weapon's bonus as it is."""
    if arm.attack.bonus is not None or arm.before:
        return arm.attack.bonus
    if dc := arm.attack.save_dc:
        draft.assumed.append(f"{arm.name} has no attack bonus: took {dc - _DC_OVER_BONUS:+}, its DC less 8.")
        return dc - _DC_OVER_BONUS
    draft.assumed.append(f"No attack bonus is given for {arm.name}: took {guess:+}, {source}.")
    return guess
