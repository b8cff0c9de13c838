"""How a GM gets in: the one-use link, the password form, and setting that password."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import login, update_session_auth_hash, user_logged_in
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET

from tabletop import limits
from tabletop.campaigns.site import admin_page, campaigns_of
from tabletop.prefetch import is_prefetch
from tabletop.server.models import SignInLink

_LINK_COOKIE = "clinch_link"


@receiver(user_logged_in)
def _restore_csrf_token(request: HttpRequest, **_: Any) -> None:
    """Signing in replaces the token, which would spoil the open forms of every other Clinch on this host.

    A token learnt beforehand is of no use to another site, because a form needs our Origin too.
    """
    CsrfViewMiddleware(lambda _: HttpResponse()).process_request(request)  # Reads the browser's cookie again.


@require_GET
@never_cache
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    """Browsers and chats fetch links that nobody has opened. So this sets a cookie, and signs in when it comes back."""
    link, returning = SignInLink.find(token), "confirm" in request.GET
    if link and (is_prefetch(request) or (returning and _LINK_COOKIE not in request.COOKIES)):
        # A browser drops a prefetch that fails, and asks again when the link is opened.
        return render(request, "server/link_unspent.html", status=403)
    if link and not returning:
        response = redirect(f"{request.path}?confirm")
        response.set_cookie(
            _LINK_COOKIE, "opened", 60, path=request.path, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
        return response
    if link and link.spend():
        login(request, link.user)
    if not isinstance(request.user, User) or not request.user.is_staff:
        return render(request, "server/link_used.html", status=403)
    return redirect(campaigns_of(request.user).first() or "admin:index")


def by_password(request: HttpRequest) -> HttpResponse:
    """The admin's own form, throttled."""
    key = f"sign-in:{request.META.get('REMOTE_ADDR')}"
    if request.method == "POST" and not limits.allow(key, limits.SIGN_INS_A_MINUTE, 60):
        response = render(request, "server/too_many_tries.html", status=429)
        response["Retry-After"] = "60"
        return response
    return admin.site.login(request)


@sensitive_post_parameters()
def set_password(request: HttpRequest) -> HttpResponse:
    """Asks for no old password, because a GM who came in by link has none or has forgotten it."""
    assert isinstance(request.user, User)  # noqa: S101 - the admin lets nobody else this far
    form = SetPasswordForm(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, f"Your password is set. On another device, sign in as “{request.user.username}”.")
        return redirect("admin:index")
    return admin_page(request, "server/set_password.html", "Set your password", form=form)
