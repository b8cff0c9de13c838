"""From a creature as its file states it to a game's sheet, with every assumption put in words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules.ruleset import Ruleset
from rules.sheet import Sheet
from tabletop.importers import Unreadable
from tabletop.importers.conversion import d20r, stormchaser
from tabletop.importers.conversion.body import body
from tabletop.importers.conversion.weapons import Arm, arms
from tabletop.importers.creatures.stated import StatedCreature

_Converter = Callable[[StatedCreature, list[Arm], list[str]], dict[str, Any]]
_CONVERTERS: dict[str, _Converter] = {"d20r": d20r.fields, "stormchaser": stormchaser.fields}


@dataclass(frozen=True)
class Conversion:
    sheet: Sheet
    assumed: list[str]


def convert(creature: StatedCreature, ruleset: Ruleset) -> Conversion:
    """A game with no converter gets the fields that all sheets share.

    Raises Unreadable if a value is out of the sheet's range.
    """
    assumed = list(creature.assumed)
    try:
        shared = body(creature, assumed)
        armed = arms(creature, assumed)
        if converter := _CONVERTERS.get(ruleset.key):
            own = converter(creature, armed, assumed)
        else:
            own = {"weapons": tuple(ruleset.weapon(**arm.shared) for arm in armed)}
            assumed.append("This game's own numbers are at their defaults.")
        return Conversion(ruleset.sheet(**shared, **own), assumed)
    except ValueError as error:
        raise Unreadable(str(error)) from error
