"""From a creature as its file states it to a game's sheet, with every assumption put in words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_args, get_type_hints

from rules import sheet
from rules.d20r.sheet import Sheet as D20rSheet
from rules.stormchaser.sheet import Sheet as StormchaserSheet
from tabletop.importers import Unreadable
from tabletop.importers.conversion import d20r, stormchaser
from tabletop.importers.conversion.body import body
from tabletop.importers.conversion.weapons import Arm, arms
from tabletop.importers.creatures.stated import StatedCreature

_Converter = Callable[[StatedCreature, list[Arm], list[str]], dict[str, Any]]
_CONVERTERS: dict[type[sheet.Sheet], _Converter] = {D20rSheet: d20r.fields, StormchaserSheet: stormchaser.fields}


@dataclass(frozen=True)
class Conversion:
    sheet: sheet.Sheet
    assumed: list[str]


def convert(creature: StatedCreature, kind: type[sheet.Sheet]) -> Conversion:
    """A game with no converter gets the fields that all sheets share.

    Raises Unreadable if a value is out of the sheet's range.
    """
    assumed = list(creature.assumed)
    try:
        shared = body(creature, assumed)
        armed = arms(creature, assumed)
        if converter := _CONVERTERS.get(kind):
            own = converter(creature, armed, assumed)
        else:
            weapon = get_args(get_type_hints(kind)["weapons"])[0]
            own = {"weapons": tuple(weapon(**arm.shared) for arm in armed)}
            assumed.append("This game's own numbers are at their defaults.")
        return Conversion(kind(**shared, **own), assumed)
    except ValueError as error:
        raise Unreadable(str(error)) from error
