from django.urls import include, path

from tabletop.table.views import handouts, joining, pages, pictures, playing, reference, travelling
from tabletop.table.views.travelling import attended

at_table = [
    path("", attended(pages.table), name="table"),
    path("encounter/<int:encounter_id>/", attended(pages.encounter), name="encounter"),
    path("actions/", pages.actions, name="actions"),
    path("route/", pages.route, name="route"),
    path("sheet/", pages.sheet, name="sheet"),
    path("tools/", pages.tools, name="tools"),
    path("log/", pages.earlier, name="log"),
    path("log.md", pages.download, name="log-download"),
    path("walls.svg", pictures.walls, name="walls"),
    path("floor.webp", pictures.floor, name="floor"),
    path("token/<slug:creature_id>.webp", pictures.token, name="token"),
    path("invitation/", pictures.invitation, name="invitation"),
    path("act/", playing.act, name="act"),
    path("power/", playing.make_up_power, name="make-up-power"),
    path("power/keep/", playing.keep_power, name="keep-power"),
    path("answer/", playing.answer, name="answer"),
    path("say/", playing.say, name="say"),
    path("habits/", playing.habits, name="habits"),
    path("claim/", playing.claim, name="claim"),
    path("give-back/", playing.give_back, name="give-back"),
    path("undo/", playing.undo, name="undo"),
    path("arrive/", travelling.arrive, name="arrive"),
    path("follow/", travelling.follow, name="follow"),
    path("show/", handouts.show, name="show"),
    path("take-down/", handouts.take_down, name="take-down"),
    path("handout/<slug:key>.webp", handouts.picture, name="handout"),
    path("gm/<slug:name>/", attended(playing.change), name="change"),
]

urlpatterns = [
    path("", joining.home, name="home"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("seat/<slug:token>/", joining.seat, name="seat"),
    path("tv/<slug:token>/", joining.tv, name="tv"),
    path("rules/<slug:game>/", reference.reference, name="rules"),
    path("rules/<slug:game>/<slug:key>/", reference.reference, name="rule"),
    path("table/<int:campaign_id>/", include(at_table)),
]
