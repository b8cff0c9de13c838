"""The fifth edition sheet form."""

from collections.abc import Collection

from rules import Creature
from rules.score import Score
from rules.specialities.riding.states import gentle_dc
from rules.srd5.numbers import SAVES, skill
from tabletop.campaigns.sheets.layout import ABILITIES, PLAYS, RANGE, TAGS, Group, Number, SheetForm, Tick
from tabletop.campaigns.sheets.riding import Hurdle, unrideable

_TOTALS = "Each is the total. A blank one is its ability's modifier."


def _rider_check(rider: Creature) -> Score:
    return max(skill(rider, "athletics"), skill(rider, "acrobatics"), key=lambda each: each.total)


def _hurdles(host: Creature, _rules: Collection[str]) -> tuple[Hurdle, Hurdle]:
    return (gentle_dc(host, "climb"), "a lower Strength"), (gentle_dc(host, "shake"), "a lower Strength")


FORM = SheetForm(
    groups=(
        Group(ABILITIES.title, tuple(Number(name, label) for name, label in SAVES.items()), ABILITIES.hint),
        Group(
            "Fighting",
            (
                Number("hp", "Hit points"),
                Number("ac", "Armor Class"),
                Number("proficiency", "Proficiency bonus"),
                Number("initiative", "Initiative", "The total. Blank is its Dexterity modifier."),
                Number("attacks", "Attacks", "In one Attack action."),
                Tick("nimble", "Nimble", "Dash, Disengage or Hide is a bonus action."),
            ),
        ),
        Group(
            "Skills",
            tuple(Number(name, name.title()) for name in ("athletics", "acrobatics", "stealth", "medicine")),
            _TOTALS,
        ),
        Group(
            "Saves", tuple(Number(f"{name[:3]}_save", f"{label[:3]} save") for name, label in SAVES.items()), _TOTALS
        ),
    ),
    weapon=(
        Number("attack", "Attack bonus", "The total."),
        RANGE,
        Number("long_range", "Long range (ft)", "Blank is four times the range."),
        Number("threat", "Critical from", "19 means 19–20."),
    ),
    damage_hint="The total, such as 1d8+4.",
    tags=TAGS,
    warnings=unrideable(_rider_check, _hurdles, borrowed=True),
    plays=PLAYS,
)
