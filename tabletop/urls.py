"""Every address that Clinch answers."""

from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("tabletop.server.urls")),
    path("", include("tabletop.table.urls")),
    path("", include("tabletop.characters.urls")),
    path("", include("tabletop.quick.urls")),
    path("", include("tabletop.campaigns.importing.urls")),
    path("", include("tabletop.archive.urls")),
    path("admin/", admin.site.urls),
]
