"""Maps, and the encounters that put creatures on them."""

from typing import Any

from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from rules import codec
from rules.board.terrain import Terrain
from tabletop import limits
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models.campaigns import Campaign
from tabletop.campaigns.models.columns import LONGEST_NAME, new_key
from tabletop.campaigns.models.creatures import Creature
from tabletop.campaigns.validators import validate_picture_box, validate_segments, validate_squares


class Map(models.Model):
    _SQUARES = (MinValueValidator(1), MaxValueValidator(limits.MAP_SQUARES))

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="maps")
    name = models.CharField(max_length=LONGEST_NAME)
    columns = models.PositiveSmallIntegerField(default=20, validators=_SQUARES)
    rows = models.PositiveSmallIntegerField(default=15, validators=_SQUARES)
    picture = models.FileField(upload_to="maps", blank=True)
    picture_box = models.JSONField(null=True, blank=True, validators=[validate_picture_box])
    """Where the picture lies, as ``[x, y, width, height]`` in squares. Without one it fills the grid."""
    walls = models.JSONField(default=list, blank=True, validators=[validate_segments])
    doors = models.JSONField(default=list, blank=True, validators=[validate_segments])
    locked_doors = models.JSONField(default=list, blank=True, validators=[validate_segments])
    secret_doors = models.JSONField(default=list, blank=True, validators=[validate_segments])
    """Those of ``doors`` that start so. At the table, the GM can change either."""
    windows = models.JSONField(default=list, blank=True, validators=[validate_segments])
    difficult = models.JSONField(default=list, blank=True, validators=[validate_squares])
    key = models.CharField(max_length=20, default=new_key, editable=False)
    """What a fight's fog knows it by. Unlike the primary key, it is the same after an export and import."""
    revision = models.CharField(max_length=20, default=new_key, editable=False)
    """Changes with every save, so that a map is read and drawn once and then remembered."""

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return isolated(self.name)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.revision = new_key()
        super().save(*args, **kwargs)

    def terrain(self) -> Terrain:
        """Raises ValueError if the stored lists are not segments and squares."""
        names = ("columns", "rows", "walls", "doors", "windows", "difficult", "locked_doors", "secret_doors")
        return codec.decode(Terrain, {name: getattr(self, name) for name in names})


class Encounter(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=LONGEST_NAME)
    map = models.ForeignKey(Map, models.RESTRICT, related_name="encounters")
    fog = models.BooleanField(
        "fog of war",
        default=False,
        help_text="Players get only what the party sees or has explored.",
    )
    sight = models.PositiveSmallIntegerField(
        "sight (feet)",
        null=True,
        blank=True,
        validators=[MinValueValidator(5), MaxValueValidator(5 * limits.MAP_SQUARES)],
        help_text="How far the party sees in the fog. Blank is as far as the walls allow.",
    )
    notes = models.TextField(
        default="",
        blank=True,
        validators=[MaxLengthValidator(limits.NOTES_CHARACTERS)],
        help_text="Only you see these, here and at the table.",
    )

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return isolated(self.name)

    def get_absolute_url(self) -> str:
        return reverse("encounter", args=[self.campaign_id, self.pk])


class Placement(models.Model):
    """One token of an encounter's starting roster."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="placements")
    creature = models.ForeignKey(Creature, models.CASCADE, related_name="placements")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    """Blank takes the creature's name, numbered if there are several."""
    x = models.PositiveSmallIntegerField(default=0)
    y = models.PositiveSmallIntegerField(default=0)
    concealed = models.BooleanField(default=False)
    key = models.CharField(max_length=20, default=new_key, editable=False)
    """The token's id in a scene."""

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return isolated(self.name or self.creature.name)
