"""Sessions that last while they are used, on a host that may run several Clinches.

A browser sends a host's cookies to every port. So each server writes a cookie with a name of its own, and looks for
its session among all of Clinch's: it had another name in the first release, and before its data folder was moved.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

PLAIN_NAME = "clinch_session"
_KEY = re.compile(r"[a-z0-9]{32}")
_RENEWAL_PERIOD = timedelta(days=1)


class SessionStore(db.SessionStore):
    """The first session that this server knows among a browser's cookies. It is read when it is first used.

    Django signs a session's data with the name of this class, so that has to stay.
    """

    found: Session | None = None

    def __init__(self, cookies: Mapping[str, str]) -> None:
        names = [settings.SESSION_COOKIE_NAME, *(name for name in cookies if name.startswith(PLAIN_NAME))]
        self.offered = list(dict.fromkeys(cookies[name] for name in names if _KEY.fullmatch(cookies.get(name, ""))))
        super().__init__(self.offered[0] if self.offered else None)

    def load(self) -> dict[str, Any]:
        known = Session.objects.filter(pk__in=self.offered, expire_date__gt=timezone.now())
        self.found = min(known, key=lambda session: self.offered.index(session.pk), default=None)
        self._session_key = self.found.pk if self.found else None
        return self.decode(self.found.session_data) if self.found else {}

    def renew(self) -> bool:
        """Give the session its full life again, if that is due. Its data stays, as another request may change that."""
        expiry = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        if self.found and self.found.expire_date < expiry - _RENEWAL_PERIOD:
            with suppress(DatabaseError):  # The reply is ready, and a later request will try again.
                return bool(Session.objects.filter(pk=self.found.pk).update(expire_date=expiry))
        return False


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(request.COOKIES)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        session, name = request.session, settings.SESSION_COOKIE_NAME
        assert isinstance(session, SessionStore)  # noqa: S101 - process_request made it
        key = session.found.pk if session.found else None
        unchanged = key == session.session_key and name not in response.cookies
        if key and unchanged and (session.renew() or request.COOKIES.get(name) != key):
            _set_cookie(response, name, key, settings.SESSION_COOKIE_AGE)
        # Programs written for the first release look for the plain name, so set that too unless another server has it.
        # Over HTTPS it belongs to the site on the usual port.
        ours = request.COOKIES.get(PLAIN_NAME) in {None, key, request.COOKIES.get(name)}
        if ours and not settings.PUBLIC_URL and (cookie := response.cookies.get(name)) is not None:
            _set_cookie(response, PLAIN_NAME, cookie.value, cookie["max-age"])
        return response


def _set_cookie(response: HttpResponse, name: str, key: str, seconds: int) -> None:
    response.set_cookie(name, key, seconds, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")


def for_sockets(application: Any) -> Any:
    """Takes the place of Channels' session middleware, which reads one cookie."""

    async def with_session(scope: Any, receive: Any, send: Any) -> None:
        await application({**scope, "session": SessionStore(scope["cookies"])}, receive, send)

    return with_session
