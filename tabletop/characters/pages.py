"""A player's pages for their characters. They stand apart from the table, whose first load has nothing to spare."""

from django.http import HttpRequest, HttpResponse

from tabletop.campaigns.faults import faults_in
from tabletop.campaigns.signals import editing
from tabletop.characters import permissions, pictures, saving
from tabletop.characters.changes import changes
from tabletop.characters.forms import SheetForms
from tabletop.characters.visit import Visit
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer
from tabletop.table.views.access import NotAllowedError, reading

_page = reading(methods=("GET", "HEAD", "POST"))
_INVALID = "Nothing is saved yet."
_CLASH = "Nothing is saved yet, because this sheet has changed since you opened it. To go ahead, save again."


@_page
def make(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    visit = Visit(request, snapshot, viewer)
    if visit.data is None:
        permissions.check_bringing(visit.seat)
        return visit.sheet_page(visit.new_character())
    try:
        visit.admit()
        sheet = SheetForms(visit.new_character(), visit.data, visit.upload)
        saving.bring(sheet.character, visit.seat, visit.upload, lambda: _save(sheet))
    except NotAllowedError as error:
        visit.refusal = error
        return visit.sheet_page(visit.new_character())
    return visit.to_table()


@_page
def paste(request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> HttpResponse:
    from tabletop.characters.pasting import PasteForm  # The readers load on first use, for a quick start.

    visit = Visit(request, snapshot, viewer)
    if visit.data is None:
        permissions.check_bringing(visit.seat)
        return visit.page("characters/paste.html", form=PasteForm(visit.campaign))
    form, character = PasteForm(visit.campaign, visit.data), visit.new_character()

    def save() -> None:
        if not form.is_valid() or (visit.upload and visit.upload.problem):
            raise NotAllowedError(_INVALID, 422)
        form.save(character)

    try:
        visit.admit()
        form.read()
        if form.was_shown:
            saving.bring(character, visit.seat, visit.upload, save)
            return visit.to_table()
        if not form.is_valid():
            raise NotAllowedError(_INVALID, 422)
    except NotAllowedError as error:
        visit.refusal = error
    return visit.page("characters/paste.html", faults=faults_in(form), form=form)


@_page
def edit(request: HttpRequest, snapshot: Snapshot, viewer: Viewer, key: str) -> HttpResponse:
    visit = Visit(request, snapshot, viewer)
    seat, character = visit.seat, permissions.own_character(visit.seat, key)
    if visit.data is None:
        permissions.check_editing(character.campaign)
        return visit.sheet_page(character, opened=SheetForms(character).signed())
    opened, meanwhile = visit.data.get("opened", ""), []
    try:
        permissions.check_editing(character.campaign)
        visit.admit()
        with pictures.stored(visit.upload) as picture, editing(visit.campaign):
            character = permissions.own_character(seat, key)  # Again, now that nobody else can write.
            permissions.check_editing(character.campaign)
            saved, called = SheetForms(character), character.name
            before, merge = saved.values, saved.merge(visit.data, visit.upload)
            visit.data, opened, meanwhile = merge.data, saved.signed(), merge.changes
            if merge.clashes:
                raise NotAllowedError(_CLASH, 409)
            sheet = SheetForms(character, visit.data, visit.upload)
            _save(sheet, picture)
            saving.check_readable(character)
            if changed := changes(before, SheetForms(character)):
                saving.tell(seat, f"{seat.name} changes {called}: {'; '.join(changed)}.")
    except NotAllowedError as error:
        visit.refusal = error
        return visit.sheet_page(permissions.own_character(seat, key), opened=opened, meanwhile=meanwhile)
    return visit.to_table()


def _save(sheet: SheetForms, picture: str = "") -> None:
    if not sheet.is_valid():
        raise NotAllowedError(_INVALID, 422)
    sheet.save(picture)
