"""How a creature with no picture is told from the others."""

from django.db import models


class Kind(models.TextChoices):
    ABERRATION = "aberration"
    BEAST = "beast"
    CELESTIAL = "celestial"
    CONSTRUCT = "construct"
    DRAGON = "dragon"
    ELEMENTAL = "elemental"
    FEY = "fey"
    FIEND = "fiend"
    GIANT = "giant"
    HUMANOID = "humanoid"
    MONSTROSITY = "monstrosity"
    OOZE = "ooze"
    PLANT = "plant"
    UNDEAD = "undead"


class Colour(models.TextChoices):
    BLUE = "blue"
    GREEN = "green"
    VIOLET = "violet"
    GOLD = "gold"
    TEAL = "teal"
    PINK = "pink"
    SKY = "sky"
    LIME = "lime"
