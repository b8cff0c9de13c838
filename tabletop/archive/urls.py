from django.contrib import admin
from django.urls import path

from tabletop.archive import views

_for_gms = admin.site.admin_view

urlpatterns = [
    path("admin/export/<int:campaign_id>/", _for_gms(views.export_campaign), name="export-campaign"),
    path("admin/import/campaign/", _for_gms(views.import_campaign), name="import-campaign"),
]
