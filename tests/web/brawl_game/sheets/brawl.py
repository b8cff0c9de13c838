from tabletop.campaigns.sheets.layout import Group, Number, SheetForm

FORM = SheetForm(
    groups=(Group("In a brawl", (Number("hp", "Wind"), Number("brawn", "Brawn"), Number("guard", "Guard"))),),
    weapon=(),
    damage_hint="Dice, such as 1d6.",
    tags={},
)
