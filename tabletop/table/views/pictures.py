"""The pictures and drawings that a table's page refers to. Their addresses change when they do."""

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string

from tabletop.campaigns.pictures import picture_response
from tabletop.campaigns.qr import qr_svg
from tabletop.table.display.floor import drawing
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer
from tabletop.table.views.access import reading
from tabletop.table.views.tiles import tile_response

_KEEP = "private, max-age=31536000, immutable"


@reading()
def token(_request: HttpRequest, snapshot: Snapshot, viewer: Viewer, creature_id: str) -> HttpResponse:
    creature = snapshot.scene_for(gm=viewer.is_gm).creatures.get(creature_id)
    return picture_response(snapshot.campaign_state.pictures.get(creature.origin) if creature else None, _KEEP)


@reading()
def floor(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    """Under fog, players get only tiles."""
    _check_revision(request, snapshot)
    if "tile" in request.GET:
        return tile_response(request.GET, snapshot, _KEEP)
    if snapshot.scene.fog.on and not viewer.is_gm:
        raise Http404
    return picture_response(snapshot.campaign_state.board.picture, _KEEP)


@reading()
def walls(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    """Kept out of the page and the socket, since a big map has thousands."""
    _check_revision(request, snapshot)
    scene, whole = snapshot.scene, viewer.is_gm and "known" not in request.GET
    lines = drawing(scene.terrain if whole else scene.terrain.as_known(scene.secret_doors, scene.explored))
    caching = _KEEP if whole or request.GET.get("known") == lines.digest else "no-store"
    return HttpResponse(
        render_to_string("table/walls.svg", lines._asdict()), "image/svg+xml", headers={"Cache-Control": caching}
    )


@reading()
def invitation(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    if viewer.seat or not (viewer.is_gm or snapshot.campaign_state.tv_shows_invitation):
        raise Http404
    return HttpResponse(qr_svg(request.build_absolute_uri(snapshot.campaign.invitation_path)))


def _check_revision(request: HttpRequest, snapshot: Snapshot) -> None:
    """A late request for the last map must not be answered, and then kept, with this one."""
    if request.GET.get("v", snapshot.campaign_state.board.revision) != snapshot.campaign_state.board.revision:
        raise Http404
