from django.urls import include, path

from tabletop.characters import at_table, pages

characters = [
    path("new/", pages.make, name="new-character"),
    path("paste/", pages.paste, name="paste-character"),
    path("<slug:key>/edit/", pages.edit, name="edit-character"),
    path("hit-points/", at_table.hit_points, name="own-hit-points"),
    path("lock/", at_table.lock, name="lock-sheets"),
]

urlpatterns = [path("table/<int:campaign_id>/characters/", include(characters))]
