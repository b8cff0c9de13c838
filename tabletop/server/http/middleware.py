"""What every page request passes through."""

import codecs
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from tabletop.server.http import addresses

Handler = Callable[[HttpRequest], HttpResponse]

# Older Safari does not count the page's own socket as 'self'.
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' {socket}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def check_host(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if "Host" in request.headers and not addresses.is_ours(request.headers["Host"]):
            advice = "Clinch does not answer to this name. If it is yours, add it to the CLINCH_HOSTS variable."
            return HttpResponseBadRequest(advice, content_type="text/plain")
        return get_response(request)

    return middleware


def check_charset(get_response: Handler) -> Handler:
    """Other charsets can spell characters that no database will store."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.encoding and codecs.lookup(request.encoding).name != "utf-8":
            return HttpResponseBadRequest("Clinch reads only UTF-8.", content_type="text/plain")
        return get_response(request)

    return middleware


def offer_origins(get_response: Handler) -> Handler:
    """`request.origins()` lists where browsers can reach this server now, best first. It costs nothing until called."""

    def middleware(request: HttpRequest) -> HttpResponse:
        asked_at = f"{request.scheme}://{request.get_host()}"
        request.origins = partial(_origins, asked_at)  # type: ignore[attr-defined]
        return get_response(request)

    return middleware


def _origins(asked_at: str) -> list[str]:
    # Only Clinch's own commands say where they listen.
    return addresses.origins(*settings.LISTENING_ON) if settings.LISTENING_ON else [settings.PUBLIC_URL or asked_at]


def set_policies(get_response: Handler) -> Handler:
    """Keep this last and synchronous: Django then runs all the middleware in one trip to a thread, not a dozen."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A page's policy covers its scripts and styles, and a phone's first load has a score of those.
        if not response.get("Content-Type", "").startswith(("text/javascript", "text/css")):
            socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
            # The policy's grammar has no IPv6 addresses.
            response.setdefault("Content-Security-Policy", POLICY.format(socket="" if "[" in socket else socket))
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


class CompressText(GZipMiddleware):
    """Pictures and archives are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith(("text/", "application/json", "image/svg")):
            return super().process_response(request, response)
        return response
