from django.contrib import admin
from django.urls import path

from tabletop.server.http import assets, health, signin

urlpatterns = [
    path("static/<slug:version>/<path:name>", assets.serve, name="static"),
    path("health/", health.health, name="health"),
    path("gm/<slug:token>/", signin.by_link, name="gm-link"),
    # These two stand in front of the admin's own pages.
    path("admin/login/", signin.by_password, name="sign-in"),
    path("admin/password_change/", admin.site.admin_view(signin.set_password), name="set-password"),
]
