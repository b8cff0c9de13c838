"""The pictures and drawings that a table's page refers to. Their addresses change when they do."""

from collections.abc import Iterable

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string

from rules.board.walls import Segment
from tabletop.campaigns.pictures import picture_response
from tabletop.campaigns.qr import qr_svg
from tabletop.table.display.layout import SQUARE
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer
from tabletop.table.views.access import reading

_KEEP = "private, max-age=31536000, immutable"


@reading()
def token(_request: HttpRequest, snapshot: Snapshot, viewer: Viewer, creature_id: str) -> HttpResponse:
    creature = snapshot.scene_for(gm=viewer.is_gm).creatures.get(creature_id)
    return picture_response(snapshot.campaign_state.pictures.get(creature.origin) if creature else None, _KEEP)


@reading()
def floor(request: HttpRequest, snapshot: Snapshot, _viewer: Viewer) -> HttpResponse:
    _check_revision(request, snapshot)
    return picture_response(snapshot.campaign_state.board.picture, _KEEP)


@reading()
def walls(request: HttpRequest, snapshot: Snapshot, _viewer: Viewer) -> HttpResponse:
    """Kept out of the page and the socket, since a big map has thousands."""
    _check_revision(request, snapshot)
    terrain = snapshot.campaign_state.board.terrain
    difficult = "".join(
        f"M{x * SQUARE} {y * SQUARE}h{SQUARE}v{SQUARE}h-{SQUARE}z" for x, y in sorted(terrain.difficult)
    )
    context = {"walls": _path(terrain.walls), "windows": _path(terrain.windows), "difficult": difficult}
    return HttpResponse(render_to_string("table/walls.svg", context), "image/svg+xml", headers={"Cache-Control": _KEEP})


@reading()
def invitation(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    if viewer.seat or not (viewer.is_gm or snapshot.campaign_state.tv_shows_invitation):
        raise Http404
    return HttpResponse(qr_svg(request.build_absolute_uri(snapshot.campaign.invitation_path)))


def _check_revision(request: HttpRequest, snapshot: Snapshot) -> None:
    """A late request for the last map must not be answered, and then kept, with this one."""
    if request.GET.get("v", snapshot.campaign_state.board.revision) != snapshot.campaign_state.board.revision:
        raise Http404


def _path(segments: Iterable[Segment]) -> str:
    return "".join("M{} {}L{} {}".format(*(round(each * SQUARE) for each in segment)) for segment in segments)
