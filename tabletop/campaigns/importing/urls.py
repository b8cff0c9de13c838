from importlib import import_module
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import path, re_path


def _for_gms(name: str) -> Any:
    """The readers take megabytes that a server at play has no use for, so they load with the first import."""

    def view(request: HttpRequest, **parts: Any) -> Any:
        return getattr(import_module("tabletop.campaigns.importing.views"), name)(request, **parts)

    return admin.site.admin_view(view)


urlpatterns = [
    path("admin/import/<int:campaign_id>/creatures/", _for_gms("import_creatures"), name="import-creatures"),
    path("admin/import/<int:campaign_id>/map/", _for_gms("import_map"), name="import-map"),
    re_path(
        r"^admin/import/creatures\.(?P<extension>csv|xlsx)$", _for_gms("creature_template"), name="import-template"
    ),
]
