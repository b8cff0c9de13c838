"""One request for a character's page. A refused form comes back with all that was typed, and with its picture."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac

from tabletop.campaigns.faults import Fault, faults_in
from tabletop.campaigns.models import Creature, new_key
from tabletop.characters import layout, permissions, pictures
from tabletop.characters.forms import SheetForms
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import PLAYER, Viewer
from tabletop.table.views.access import NotAllowedError


class Visit:
    def __init__(self, request: HttpRequest, snapshot: Snapshot, viewer: Viewer) -> None:
        self.campaign, self.seat = snapshot.campaign, permissions.seat_of(viewer)
        permissions.check_length(request)
        self.data: QueryDict | None = request.POST if request.method == "POST" else None
        self.upload = pictures.kept_in(request)
        self.refusal: NotAllowedError | None = None
        self._request = request
        self._query = f"?as={PLAYER}" if "as" in request.GET else ""

    def admit(self) -> None:
        """Count the post, and read its picture."""
        permissions.check_rate(self.seat)
        self.upload = pictures.chosen_in(self._request, self.seat) or self.upload

    def new_character(self) -> Creature:
        """The same form gives the same key, so that a double tap or a lost reply makes one character."""
        posted = self._request.POST
        drawn = posted.get("csrfmiddlewaretoken") or new_key()  # Django masks it afresh for every page.
        key = salted_hmac("character", f"{self.seat.pk} {drawn} {posted.get('name')}").hexdigest()[:10]
        return Creature(campaign=self.campaign, key=key)

    def to_table(self) -> HttpResponse:
        return redirect(self.campaign.get_absolute_url() + self._query)

    def page(
        self, template: str, saved_picture: str = "", faults: Sequence[Fault] = (), **context: object
    ) -> HttpResponse:
        if self.upload and self.upload.problem and all(each.target != "upload" for each in faults):
            faults = [*faults, Fault("upload", "Picture", self.upload.problem)]
        context |= {
            "base": self.campaign.get_absolute_url(),
            "query": self._query,
            "faults": faults,
            "reason": self.refusal and self.refusal.reason,
            "picture": pictures.shown(self.upload, saved_picture),
        }
        return render(self._request, template, context, status=self.refusal.status if self.refusal else 200)

    def sheet_page(self, character: Creature, **context: object) -> HttpResponse:
        context["called"] = character.name  # Checking the form writes the typed name to it.
        sheet = SheetForms(character, self.data, self.upload)
        sheet.is_valid()
        context |= {
            "form": sheet.form,
            "sections": layout.sections_of(sheet.form),
            "lists": [layout.rows_of(each) for each in sheet.lists],
        }
        faults = faults_in(sheet.form, sheet.lists)
        return self.page("characters/sheet.html", character.picture.name or "", faults, **context)
