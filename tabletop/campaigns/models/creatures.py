"""Creatures, and the rows that hold their sheets."""

from typing import Any

from django.core.validators import MaxLengthValidator
from django.db import models

from rules import codec
from rules.abilities import Power as SheetPower
from rules.sheet import Sheet
from rules.sheet import Weapon as SheetWeapon
from tabletop import limits
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.looks import Colour, Kind
from tabletop.campaigns.models.campaigns import Campaign, Seat
from tabletop.campaigns.models.columns import LONGEST_NAME, new_key

SHEET_ROWS = ("weapons", "powers")
"""The parts of a sheet that have rows of their own. Prefetch them to read many sheets."""


def usual_side(*, playable: bool) -> str:
    return "party" if playable else "foes"


def stats_of(sheet: Sheet) -> dict[str, Any]:
    """A sheet as ``Creature.stats`` holds it."""
    stats: dict[str, Any] = codec.encode(sheet, without=SHEET_ROWS)
    return stats


def _joined(stats: object, **more: object) -> dict[str, Any]:
    """Stats that are not even an object are kept too, under a name that no sheet has."""
    return (stats if isinstance(stats, dict) else {"stats": stats}) | more


class Creature(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="creatures")
    name = models.CharField(max_length=LONGEST_NAME)
    side = models.CharField(max_length=limits.SIDE_CHARACTERS, default="foes", help_text="Different sides are enemies.")
    playable = models.BooleanField(
        "player character", default=False, help_text="A player can pick it. Untick to take it back from them."
    )
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="creatures")
    picture = models.FileField(upload_to="tokens", blank=True)
    kind = models.CharField(
        max_length=20, choices=Kind, blank=True, default="", help_text="With no picture, its token shows this emblem."
    )
    colour = models.CharField(
        max_length=20, choices=Colour, blank=True, default="", help_text="For a player character. Blank picks one."
    )
    stats = models.JSONField(default=dict, blank=True)
    """The game's sheet without its weapons and powers, as ``rules.codec`` writes it."""
    notes = models.TextField(
        default="",
        blank=True,
        validators=[MaxLengthValidator(limits.NOTES_CHARACTERS)],
        help_text="Only you see these. An import puts here whatever the sheet has no place for.",
    )
    habits = models.JSONField(default=dict, blank=True, editable=False)
    """Its standing answers and dice preference, set at the table."""
    key = models.CharField(max_length=20, default=new_key, editable=False)
    """What its tokens know it by. Unlike the primary key, it is the same after an export and import."""

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return isolated(self.name)

    def encoded_sheet(self) -> dict[str, Any]:
        """With its weapons and powers, and unchecked."""
        weapons = [_joined(each.stats, name=each.name) for each in self.weapons.all()]
        powers = [_joined(each.stats, name=each.name) for each in self.powers.all()]
        return _joined(self.stats, weapons=weapons) | ({"powers": powers} if powers else {})

    def sheet(self) -> Sheet:
        """Raises ValueError if it is unreadable."""
        ruleset = self.campaign.ruleset
        sheet = codec.decode(ruleset.sheet, self.encoded_sheet())
        for power in sheet.powers:
            ruleset.check_power(power)
        return sheet

    @property
    def is_unreadable(self) -> bool:
        try:
            self.sheet()
        except ValueError:
            return True
        return False

    def body(self) -> Sheet:
        """The sheet without its weapons and powers, which take a query each."""
        return codec.decode(self.campaign.ruleset.sheet, self.stats)

    def save_sheet(self, new: Sheet) -> None:
        """Save the creature with this sheet, replacing its weapons and powers."""
        self.stats = stats_of(new)
        self.save()
        self.weapons.all().delete()
        Weapon.objects.bulk_create(Weapon.of(self, weapon) for weapon in new.weapons)
        self.powers.all().delete()
        Power.objects.bulk_create(Power.of(self, power) for power in new.powers)


class Weapon(models.Model):
    creature = models.ForeignKey(Creature, models.CASCADE, related_name="weapons")
    name = models.CharField(max_length=LONGEST_NAME)
    stats = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return isolated(self.name)

    @classmethod
    def of(cls, creature: Creature, weapon: SheetWeapon) -> "Weapon":
        return cls(creature=creature, name=weapon.name, stats=codec.encode(weapon, without=("name",)))


class Power(models.Model):
    creature = models.ForeignKey(Creature, models.CASCADE, related_name="powers")
    name = models.CharField(max_length=LONGEST_NAME)
    stats = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return isolated(self.name)

    @classmethod
    def of(cls, creature: Creature, power: SheetPower) -> "Power":
        return cls(creature=creature, name=power.name, stats=codec.encode(power, without=("name",)))
