from django.contrib.admin import apps


class ClinchAdminConfig(apps.AdminConfig):
    default = False
