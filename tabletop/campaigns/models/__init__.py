"""What a GM prepares. Whatever undo should reverse belongs to a fight's scene instead."""

from tabletop.campaigns.models.campaigns import GM, Campaign, PlayersOdds, Seat, game_choices
from tabletop.campaigns.models.columns import LONGEST_NAME, new_key, new_token
from tabletop.campaigns.models.creatures import SHEET_ROWS, Creature, Power, Weapon, stats_of, usual_side
from tabletop.campaigns.models.encounters import Encounter, Map, Placement

__all__ = [
    "GM",
    "LONGEST_NAME",
    "SHEET_ROWS",
    "Campaign",
    "Creature",
    "Encounter",
    "Map",
    "Placement",
    "PlayersOdds",
    "Power",
    "Seat",
    "Weapon",
    "game_choices",
    "new_key",
    "new_token",
    "stats_of",
    "usual_side",
]
