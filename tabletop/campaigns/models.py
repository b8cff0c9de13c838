"""What a GM prepares. Whatever undo should reverse belongs to a fight's scene instead."""

import secrets
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules import codec
from rules.abilities import Power as SheetPower
from rules.board.terrain import Terrain
from rules.games import games
from rules.ruleset import Ruleset
from rules.sheet import Sheet
from rules.sheet import Weapon as SheetWeapon
from tabletop import limits
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.looks import Colour, Kind
from tabletop.campaigns.names import side_among
from tabletop.campaigns.validators import validate_picture_box, validate_segments, validate_squares

LONGEST_NAME = 80
SHEET_ROWS = ("weapons", "powers")
"""The parts of a sheet that have rows of their own. Prefetch them to read many sheets."""


def new_token() -> str:
    return secrets.token_urlsafe(18)


def new_key() -> str:
    """Random, because a gap in a counted series would betray a concealed token."""
    return secrets.token_hex(5)


def game_choices() -> list[tuple[str, str]]:
    return [(key, ruleset.name) for key, ruleset in games().items()]


def usual_side(*, playable: bool) -> str:
    return "party" if playable else "foes"


def stats_of(sheet: Sheet) -> dict[str, Any]:
    """A sheet as ``Creature.stats`` holds it."""
    stats: dict[str, Any] = codec.encode(sheet, without=SHEET_ROWS)
    return stats


def _joined(stats: object, **more: object) -> dict[str, Any]:
    """Stats that are not even an object are kept too, under a name that no sheet has."""
    return (stats if isinstance(stats, dict) else {"stats": stats}) | more


class GM(User):
    """A staff user, under the name that the admin shows."""

    class Meta:
        proxy = True
        verbose_name = "GM"

    def __str__(self) -> str:
        return isolated(self.username)


class PlayersOdds(models.TextChoices):
    NEVER = "never", "Never"
    WORDS = "words", "In words, such as “likely”"
    EXACT = "exact", "Exact"


class Campaign(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="campaigns")
    name = models.CharField(max_length=LONGEST_NAME)
    game = models.CharField(max_length=40, choices=game_choices, default="d20r")
    house_rules = models.JSONField(default=list, blank=True)
    typed_dice = models.BooleanField(
        "allow real dice", default=True, help_text="Anyone may roll at the table and type the faces. The log says so."
    )
    party_lasts = models.BooleanField(
        "the party lasts",
        default=True,
        help_text="Characters take their wounds, conditions, effects and spent powers to the next encounter.",
    )
    players_odds = models.CharField(
        "odds against secret sheets",
        max_length=10,
        choices=PlayersOdds,
        default=PlayersOdds.WORDS,
        help_text="What players are told of their chances. Exact odds let them work a monster's numbers out.",
    )
    own_characters = models.BooleanField(
        "players bring characters", default=True, help_text="A player may make a character on joining, and edit it."
    )
    sheets_locked = models.BooleanField(
        "lock sheets", default=False, help_text="Players cannot change their sheets. They can still bring a new one."
    )
    invitation = models.CharField(max_length=40, unique=True, default=new_token, editable=False)
    tv_token = models.CharField(max_length=40, unique=True, default=new_token, editable=False)
    opened_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ("-opened_at",)

    def __str__(self) -> str:
        return isolated(self.name)

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def invitation_path(self) -> str:
        return reverse("join", args=[self.invitation])

    @property
    def ruleset(self) -> Ruleset:
        return games()[self.game]

    def side_called(self, side: str, apart_from: "Creature | None" = None) -> str:
        """Spelt as the campaign already spells it, so that two sides which look alike are never enemies."""
        others = self.creatures.exclude(pk=apart_from.pk) if apart_from else self.creatures.all()
        return side_among(side, others.values_list("side", flat=True))


class Seat(models.Model):
    """A player's place at a campaign's table. Whoever has the token has the seat."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=40)
    token = models.CharField(max_length=40, unique=True, default=new_token, editable=False)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return isolated(self.name)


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
