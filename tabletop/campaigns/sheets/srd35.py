"""The 3.5 sheet form."""

from collections.abc import Collection

from rules import Creature
from rules.d20.third.numbers import shake_dc
from rules.srd35.numbers import rider_check
from tabletop.campaigns.sheets import third
from tabletop.campaigns.sheets.layout import ABILITIES, PLAYS, SPELLS, TAGS, Dice, Group, Number, SheetForm, Tick
from tabletop.campaigns.sheets.riding import Hurdle, unrideable


def _hurdles(host: Creature, rules: Collection[str]) -> tuple[Hurdle, Hurdle]:
    return third.climbing(host), (shake_dc(host, rules), "a lower Strength or base attack bonus")


FORM = SheetForm(
    groups=(
        ABILITIES,
        Group(
            "Fighting",
            (
                *third.HP_AND_AC,
                Number("touch_ac", "Touch AC", "Blank is 10 + Dexterity + size."),
                *third.FIGHTING,
                Number("grapple", "Grapple bonus", "The total. Blank is worked out."),
            ),
        ),
        third.SAVES,
        Group(
            "Skills",
            (Number("escape_artist", "Escape Artist"), Number("concentration", "Concentration")),
            "Each is the total. A blank one is its ability's modifier.",
        ),
        Group(
            "Feats and training",
            (
                Tick("improved_grapple", "Improved Grapple"),
                Tick("improved_trip", "Improved Trip"),
                Tick("improved_bull_rush", "Improved Bull Rush"),
                Tick("improved_unarmed_strike", "Improved Unarmed Strike"),
                Tick("monk", "Monk"),
                Tick("steady", "Steady", "It has more than two legs, or is a dwarf."),
                Dice("unarmed", "Unarmed damage", "The dice alone. Blank follows its size."),
            ),
        ),
        Group(
            "Riding and hiding",
            (
                Number("climbing", "Climb skill"),
                Number("stealth", "Hide"),
                Number("perception", "Spot"),
                third.GRAPPLE_DEFENSE,
            ),
            "For the borrowed house rules. Each skill is the total. A blank one is its ability's modifier.",
        ),
    ),
    weapon=(
        *third.WEAPON,
        Number("rakes", "Rake attacks", "Above 0, it only rakes.", optional=True),
        Tick("trips", "Can trip"),
        Tick("nonlethal", "Deals nonlethal damage"),
    ),
    damage_hint="The total, such as 1d8+4.",
    tags=TAGS,
    warnings=unrideable(rider_check, _hurdles, borrowed=True),
    plays=PLAYS | SPELLS,
)
