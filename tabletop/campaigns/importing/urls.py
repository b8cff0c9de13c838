from django.contrib import admin
from django.urls import path, re_path

from tabletop.campaigns.importing import views

_for_gms = admin.site.admin_view

urlpatterns = [
    path("admin/import/<int:campaign_id>/creatures/", _for_gms(views.import_creatures), name="import-creatures"),
    path("admin/import/<int:campaign_id>/map/", _for_gms(views.import_map), name="import-map"),
    re_path(
        r"^admin/import/creatures\.(?P<extension>csv|xlsx)$", _for_gms(views.creature_template), name="import-template"
    ),
]
