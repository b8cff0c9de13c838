"""The one-use links that sign a GM in."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone

LIFETIME = timedelta(hours=24)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class SignInLink(models.Model):
    """Only the token's digest is kept, so a copy of the database signs nobody in."""

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link for {self.user}"

    @classmethod
    def issue(cls, user: User) -> str:
        """Make a link and return its path."""
        cls.objects.filter(expires_at__lte=timezone.now()).delete()
        token = secrets.token_urlsafe(24)
        cls.objects.create(digest=_digest(token), user=user, expires_at=timezone.now() + LIFETIME)
        return reverse("gm-link", args=[token])

    @classmethod
    def find(cls, token: str) -> "SignInLink | None":
        """The link with this token, if it still works."""
        links = cls.objects.filter(digest=_digest(token), expires_at__gt=timezone.now(), user__is_active=True)
        return links.select_related("user").first()

    def spend(self) -> bool:
        """Use the link up. Of two requests at once, only the one that deletes it succeeds."""
        return bool(self.delete()[0])
