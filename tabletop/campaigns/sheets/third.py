"""What the sheet forms of d20r and 3.5 have in common."""

from rules import Creature
from rules.d20.third.numbers import riding_dc
from tabletop.campaigns.sheets.layout import RANGE, Group, Number
from tabletop.campaigns.sheets.riding import Hurdle

HP_AND_AC = (Number("hp", "Hit points"), Number("ac", "Armor Class"))
FIGHTING = (
    Number("flat_ac", "Flat-footed AC", "Blank is AC without its Dexterity bonus."),
    Number("bab", "Base attack bonus"),
    Number("initiative", "Initiative bonus", "Without Dexterity."),
)
SAVES = Group(
    "Saves and first aid",
    (
        *(Number(name, name.title(), optional=True) for name in ("fortitude", "reflex", "will")),
        Number("heal", "Heal skill", "Without Wisdom.", optional=True),
    ),
    "Each save is the total. A blank one is its ability's modifier.",
)
GRAPPLE_DEFENSE = Number("gd", "Grapple Defense", "Blank is 10 + Strength + size. Lower is easier to climb.")
WEAPON = (
    Number("attack", "Attack bonus", "The total."),
    RANGE,
    Number("threat", "Critical from", "19 means 19–20."),
    Number("multiplier", "Multiplier", "Of a critical hit."),
)
LOWER_DEFENSE = "a lower Grapple Defense"


def climbing(host: Creature) -> Hurdle:
    return riding_dc(host, "climb"), LOWER_DEFENSE
