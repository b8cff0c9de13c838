"""Requests that a browser or a chat makes by itself, ahead of any click."""

from django.http import HttpRequest

_PURPOSE_HEADERS = "Sec-Purpose", "Purpose", "X-Purpose", "X-Moz"


def is_prefetch(request: HttpRequest) -> bool:
    purposes = " ".join(request.headers.get(name, "") for name in _PURPOSE_HEADERS).lower()
    return any(word in purposes for word in ("prefetch", "prerender", "preview"))
