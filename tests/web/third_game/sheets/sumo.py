"""This form leaves out the abilities, the hit points, and a weapon's range and traits."""

from tabletop.campaigns.sheets.layout import Group, Number, SheetForm

FORM = SheetForm(
    groups=(Group("In the ring", (Number("poise", "Poise"),)),),
    weapon=(Number("heft", "Heft"),),
    damage_hint="Dice, such as 1d6.",
    tags={},
)
