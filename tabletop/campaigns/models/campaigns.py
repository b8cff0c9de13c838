"""A campaign, its GM and its players' seats."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules.games import games
from rules.ruleset import Ruleset
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models.columns import LONGEST_NAME, new_token
from tabletop.campaigns.names import side_among

_FIRST = ("d20r", "stormchaser")


def game_choices() -> list[tuple[str, str]]:
    """The two games that Clinch was made for, and then the rest."""
    return [(key, games()[key].name) for key in sorted(games(), key=lambda key: key not in _FIRST)]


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
    quick = models.BooleanField(default=False, db_default=False, editable=False)
    """It only holds its GM's quick fight, and the next one replaces it."""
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

    def side_called(self, side: str, apart_from: models.Model | None = None) -> str:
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
