"""Showing a picture or a text to everyone."""

from django import forms
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse

from rules import RefusedError
from tabletop.campaigns.pictures import new_picture_name, picture_response
from tabletop.campaigns.uploads import DecodedUpload
from tabletop.table.forms.base import Form
from tabletop.table.models import Handout
from tabletop.table.state import writer
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.transaction import TableTransaction
from tabletop.table.state.viewers import Viewer
from tabletop.table.views.access import reading, writing

_LONGEST_SIDE = 2048
"""Pixels."""


class _ShowForm(Form):
    text = forms.CharField(required=False)


@reading(gm=True, methods=("POST",))
def show(request: HttpRequest, snapshot: Snapshot, _viewer: Viewer) -> HttpResponse:
    """Takes the table's lock only once the picture is decoded, which can take seconds."""
    text = "\n".join(_ShowForm.read(request.POST)["text"].splitlines())
    if len(text) > Handout.LONGEST_TEXT:
        raise RefusedError(f"A screen holds {Handout.LONGEST_TEXT:,} characters, and that is {len(text):,}.")
    if not (text or "picture" in request.FILES):
        raise RefusedError("Choose a picture, or type a text.")
    name = _stored_picture(request)
    try:
        with writer.table_transaction(snapshot.campaign.pk) as transaction:
            _take_down(transaction)
            Handout.objects.create(table=transaction.table, text=text, picture=name)
    except BaseException:
        if name:  # Rolling back leaves files behind.
            default_storage.delete(name)
        raise
    return HttpResponse(status=204)


@writing(gm=True)
def take_down(_request: HttpRequest, transaction: TableTransaction, _viewer: Viewer) -> None:
    _take_down(transaction)


@reading()
def picture(_request: HttpRequest, snapshot: Snapshot, _viewer: Viewer, key: str) -> HttpResponse:
    handout = snapshot.campaign_state.asides.handout
    if handout is None or handout.key != key:
        raise Http404
    return picture_response(handout.picture.name, "private, max-age=86400")


def _take_down(transaction: TableTransaction) -> None:
    Handout.objects.filter(table=transaction.table).delete()
    transaction.reread()


def _stored_picture(request: HttpRequest) -> str:
    if "picture" not in request.FILES:
        return ""
    upload = DecodedUpload.read(request.FILES["picture"], _LONGEST_SIDE)
    if upload.problem:
        raise RefusedError(upload.problem)
    try:
        return default_storage.save(f"handouts/{new_picture_name()}", ContentFile(upload.webp))
    except OSError as error:
        raise RefusedError("The server could not save that picture. Its disk may be full.") from error
