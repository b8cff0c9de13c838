"""The Stormchaser sheet form."""

from rules.stormchaser.sheet import RANKS
from tabletop.campaigns.sheets.layout import ABILITIES, PLAYS, RANGE, TAGS, Group, Number, SheetForm

FORM = SheetForm(
    groups=(
        ABILITIES,
        Group(
            "Skills",
            (
                Number("unarmed", "Unarmed", "To grapple, and to resist it.", RANKS),
                Number("athletics", "Athletics", "To keep a body shield in the way.", RANKS),
                Number("stealth", "Stealth", "To hide.", RANKS),
                Number("perception", "Perception", "To notice, and for initiative.", RANKS),
                Number("medicine", "Medicine", "To help the dying.", RANKS, optional=True),
            ),
            "Each rank adds a die to the pool.",
        ),
        Group(
            "Defences",
            (
                Number("hp", "Stamina"),
                Number("armour", "Armour", "Taken off each hit."),
                Number("str_defence", "Str defence", choices=RANKS),
                Number("dex_defence", "Dex defence", choices=RANKS),
                Number("con_defence", "Con defence", choices=RANKS),
                Number("wis_defence", "Wis defence", choices=RANKS, optional=True),
            ),
        ),
    ),
    weapon=(Number("rank", "Rank", choices=RANKS), RANGE),
    damage_hint="The dice alone, such as 1d8.",
    tags={**TAGS, "close": "Close", "concealed": "Concealed", "finesse": "Finesse"},
    plays=PLAYS - {"full_attacks"},  # A turn's three actions do that job.
)
