"""How a GM gets in: the one-use link, the password form, and setting that password."""

from django.contrib import admin, messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET

from tabletop import limits
from tabletop.campaigns.site import admin_page, campaigns_of
from tabletop.server.models import SignInLink


@require_GET
@never_cache
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    if gm := SignInLink.redeem(token):
        login(request, gm)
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
