"""Who is looking at a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from secrets import compare_digest

from django.contrib.auth import get_user
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from rules import Creature, Scene
from tabletop.campaigns.models import Campaign, Seat
from tabletop.table.state.campaign_state import CampaignState

GM, PLAYER, TV = "gm", "player", "tv"


@dataclass(frozen=True)
class Viewer:
    role: str
    seat: Seat | None = None
    """A player has none when it is the GM, looking as the players do."""

    @property
    def is_gm(self) -> bool:
        return self.role == GM

    @property
    def can_act(self) -> bool:
        return self.is_gm or self.seat is not None

    @property
    def name(self) -> str:
        return self.seat.name if self.seat else "GM"

    def creatures(self, scene: Scene, campaign_state: CampaignState) -> list[Creature]:
        """All those that it controls."""
        return list(scene) if self.is_gm else campaign_state.played_by(self.seat, scene) if self.seat else []

    def query(self, wanted: str) -> str:
        """What its addresses end with, to keep a lesser role that the browser asked for."""
        return f"?as={self.role}" if wanted and not self.is_gm else ""

    def controls(self, creature: Creature, campaign_state: CampaignState) -> bool:
        return self.is_gm or (self.seat is not None and campaign_state.seat_of(creature) == self.seat)


@dataclass(frozen=True)
class Credentials:
    """What a browser has to show for itself. It is checked again at every version, so a removal bites at once."""

    gm_id: int | None
    seat_token: str
    tv_token: str
    wanted: str
    """A lesser role that it asks to look in."""

    @classmethod
    def of(
        cls, user: AbstractBaseUser | AnonymousUser, session: SessionBase, campaign_id: int, query: Mapping[str, str]
    ) -> "Credentials":
        tv_token = session.get(f"tv:{campaign_id}", "")
        return cls(_gm_id(user), _seat_token(session, campaign_id), tv_token, query.get("as", ""))

    @property
    def is_empty(self) -> bool:
        return not (self.gm_id or self.seat_token or self.tv_token)

    def viewer(self, campaign_state: CampaignState) -> Viewer | None:
        owner = self.gm_id == campaign_state.campaign.owner_id
        seats = campaign_state.seats.values() if self.seat_token else ()
        seat = next((each for each in seats if compare_digest(each.token, self.seat_token)), None)
        tv = compare_digest(campaign_state.campaign.tv_token, self.tv_token)
        if owner and self.wanted not in (PLAYER, TV):
            return Viewer(GM)
        if (owner or tv) and self.wanted == TV:
            return Viewer(TV)
        if owner or seat:
            return Viewer(PLAYER, seat)
        return Viewer(TV) if tv else None


def signed_in_gm(session_key: str) -> int | None:
    """The GM whom a session stands for now. None after a sign-out, a new password or a deactivation."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return _gm_id(get_user(request))


def _gm_id(user: AbstractBaseUser | AnonymousUser) -> int | None:
    return user.pk if getattr(user, "is_staff", False) else None


def take_seat(session: SessionBase, seat: Seat) -> None:
    session.cycle_key()
    session[f"seat:{seat.campaign_id}"] = seat.token
    session["last table"] = seat.campaign_id


def seat_in(session: SessionBase, campaign_id: int) -> Seat | None:
    token = _seat_token(session, campaign_id)
    return Seat.objects.select_related("campaign").filter(campaign=campaign_id, token=token).first()


def last_seat(session: SessionBase) -> Seat | None:
    """The one that this browser took last, if it still holds it."""
    campaign_id = session.get("last table")
    return seat_in(session, campaign_id) if campaign_id else None


def _seat_token(session: SessionBase, campaign_id: int) -> str:
    return str(session.get(f"seat:{campaign_id}", ""))


def become_tv(session: SessionBase, campaign: Campaign) -> None:
    session[f"tv:{campaign.pk}"] = campaign.tv_token
