from importlib import import_module
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import path


def _for_gms(name: str) -> Any:
    """The views bring the importers with them, so they load when they are first used."""

    def view(request: HttpRequest) -> Any:
        return getattr(import_module("tabletop.quick.views"), name)(request)

    return admin.site.admin_view(view)


urlpatterns = [
    path("admin/quick/", _for_gms("start"), name="quick"),
    path("admin/quick/add/", _for_gms("add"), name="quick-add"),
    path("admin/quick/keep/", _for_gms("keep"), name="quick-keep"),
]
