"""What happens in play. The saved scene is the truth; the log is for reading and for undo."""

from django.core.files.storage import default_storage
from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from tabletop.campaigns.models import Campaign, Encounter, Seat, new_key


class Fight(models.Model):
    """An encounter as it stands now."""

    encounter = models.OneToOneField(Encounter, models.CASCADE, related_name="fight")
    depth = models.PositiveIntegerField(default=0)
    """How many actions stand, not counting those undone."""
    reconciled = models.CharField(max_length=20, blank=True)
    """The table's ``stamp`` when this scene last took in the GM's edits."""
    waiting = models.JSONField(null=True, blank=True)
    """The newest action, if it has stopped at a question, as ``rules.storage.saves`` writes it."""
    asked = models.PositiveIntegerField(default=0)
    """The table's version when that question was put, so that an answer sent twice counts once."""
    scene = models.TextField()
    """JSON, as ``rules.storage.saves`` writes it."""

    def __str__(self) -> str:
        return str(self.encounter)


class Table(models.Model):
    """Where a campaign's players are. Every writer locks this row first."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="table")
    fight = models.ForeignKey(Fight, models.SET_NULL, null=True, related_name="+")
    version = models.PositiveIntegerField(default=0)
    """Rises with every change that a screen could show."""
    opened = models.PositiveIntegerField(default=0)
    """The version at which everyone was sent to this fight."""
    stamp = models.CharField(max_length=20, default=new_key)
    """Changes with the campaign's sheets, maps and seats, so that they are read once and then remembered."""
    tv_shows_invitation = models.BooleanField(default=True, db_default=True)
    party = models.JSONField(default=dict, blank=True, db_default={})
    """What characters carry between encounters, as ``state.party.record`` writes it."""
    gm_at = models.PositiveBigIntegerField(null=True, blank=True)
    """The id of another campaign that the GM has turned to. If that is deleted, the GM has still not come back."""

    def __str__(self) -> str:
        return str(self.campaign)


class Handout(models.Model):
    """A picture or a text that the GM is showing to everyone. Another replaces it: it is never edited."""

    LONGEST_TEXT = 2_000

    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    key = models.CharField(max_length=20, default=new_key)
    text = models.TextField(blank=True)
    picture = models.FileField(upload_to="handouts", blank=True)

    def __str__(self) -> str:
        return f"{self.table}, handout {self.key}"


@receiver(post_delete, sender=Handout)
def _remove_picture(instance: Handout, **_: object) -> None:
    if name := instance.picture.name:
        transaction.on_commit(lambda: default_storage.delete(name), robust=True)


class Rejoin(models.Model):
    """A browser's request for a seat that is already taken. Only that browser's session knows its id."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="rejoins")
    number = models.PositiveSmallIntegerField()
    """Shown to the GM and to whoever asks, so that the GM can tell two who ask apart."""
    approved = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.seat}, {self.number}"


class Entry(models.Model):
    """One row of a fight's log: an action, a remark, a free roll, or what followed from an edit."""

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="entries", db_index=False)
    version = models.PositiveIntegerField()
    """The table's version when it was written, which is its place in the log."""
    changed = models.PositiveIntegerField()
    """The table's version when it last changed."""
    key = models.CharField(max_length=40, default=new_key)
    """Stands for the form that made it, so that one sent twice counts once."""
    at = models.DateTimeField(default=timezone.now)
    speaker = models.CharField(max_length=60, blank=True)
    public = models.BooleanField(default=True)
    """Whether players may see any of it."""
    undone = models.BooleanField(default=False)
    depth = models.PositiveIntegerField(null=True)
    """The fight's depth after this action, for as long as it can be undone."""
    events = models.JSONField(default=list)
    before = models.TextField(blank=True)
    """The scene that the action began with, for as long as it can be undone."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["fight", "version"], name="one_entry_a_version"),
            models.UniqueConstraint(fields=["fight", "key"], name="one_entry_a_key"),
        )
        indexes = (models.Index(fields=["fight", "changed"]), models.Index(fields=["fight", "depth"]))

    def __str__(self) -> str:
        return f"{self.fight}, entry {self.version}"
