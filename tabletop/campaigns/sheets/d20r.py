"""The d20r sheet form."""

from collections.abc import Collection

from rules import Creature
from rules.d20.third.numbers import shake_dc
from rules.d20r.numbers import grapple_check
from tabletop.campaigns.sheets import third
from tabletop.campaigns.sheets.layout import ABILITIES, PLAYS, TAGS, Group, Number, SheetForm
from tabletop.campaigns.sheets.riding import Hurdle, unrideable


def _hurdles(host: Creature, rules: Collection[str]) -> tuple[Hurdle, Hurdle]:
    remedy = third.LOWER_DEFENSE if "gentle_shake" in rules else "the house rule for the shake-off DC"
    return third.climbing(host), (shake_dc(host, rules), remedy)


FORM = SheetForm(
    groups=(
        ABILITIES,
        Group("Fighting", (*third.HP_AND_AC, *third.FIGHTING)),
        third.SAVES,
        Group(
            "Grappling",
            (
                Number("grapple", "Grapple skill", "Without Strength or size."),
                Number("acrobatics", "Acrobatics skill", "Without Dexterity."),
                Number("armor_check", "Armor check", "The penalty: write 2 for −2."),
                third.GRAPPLE_DEFENSE,
            ),
        ),
        Group(
            "Hiding",
            (Number("stealth", "Stealth", optional=True), Number("perception", "Perception", optional=True)),
            "For the borrowed stealth holds. Each is the total. A blank one is its ability's modifier.",
        ),
    ),
    weapon=third.WEAPON,
    damage_hint="The total, such as 1d8+4.",
    tags=TAGS,
    warnings=unrideable(grapple_check, _hurdles),
    plays=PLAYS,
)
