from django.urls import include, path

urlpatterns = [path("", include("tabletop.campaigns.importing.urls"))]
