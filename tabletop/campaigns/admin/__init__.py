"""The pages where a GM prepares. Importing a module registers its pages."""

from tabletop.campaigns.admin import campaigns, creatures, encounters, gms, maps

__all__ = ["campaigns", "creatures", "encounters", "gms", "maps"]
