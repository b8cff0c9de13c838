from importlib import import_module

from django.apps import AppConfig
from django.contrib.admin import apps


class CampaignsConfig(AppConfig):
    name = "tabletop.campaigns"
    default = True

    def ready(self) -> None:
        import_module("tabletop.campaigns.colours")
        import_module("tabletop.campaigns.pictures")


class ClinchAdminConfig(apps.AdminConfig):
    default = False
    default_site = "tabletop.campaigns.site.ClinchSite"
