"""The admin's pages for exporting one of the GM's own campaigns, and for importing one."""

import logging
from tempfile import TemporaryFile
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from tabletop import limits
from tabletop.archive import exporting, importing
from tabletop.campaigns.site import admin_page, campaigns_of
from tabletop.importers import Unreadable

logger = logging.getLogger(__name__)

_MOST_MB = limits.UPLOAD_BYTES // 2**20
_TOO_LARGE = f"This file is larger than the limit of {_MOST_MB} MB. Import it with the import_campaign command."


class ImportForm(forms.Form):
    file = forms.FileField(
        label="Campaign file",
        help_text="The .zip that Export gave you, on this server or another.",
        widget=forms.FileInput({"data-most-bytes": limits.UPLOAD_BYTES}),
    )

    def clean_file(self) -> Any:
        if self.cleaned_data["file"].size > limits.UPLOAD_BYTES:
            raise forms.ValidationError(_TOO_LARGE)
        return self.cleaned_data["file"]


@require_safe
def export_campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The file at once, unless there is something to know first."""
    campaign = get_object_or_404(campaigns_of(request.user), pk=campaign_id)
    try:
        with TemporaryFile() as file:
            warnings = exporting.write(campaign.pk, file).warnings
            if warnings and "anyway" not in request.GET:
                return admin_page(request, "admin/archive/export.html", f"Export {campaign}", warnings=warnings)
            file.seek(0)
            disposition = content_disposition_header(as_attachment=True, filename=exporting.filename(campaign))
            return HttpResponse(file.read(), "application/zip", headers={"Content-Disposition": disposition})
    except OSError:
        logger.exception("Could not export campaign %s", campaign.pk)
        messages.error(request, "The server could not write the export. Its disk may be full.")
        return redirect("admin:index")


@require_http_methods(["GET", "HEAD", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            campaign = importing.read(form.cleaned_data["file"], cast(User, request.user))
        except Unreadable as error:
            form.add_error("file", f"{error} Nothing was imported.")
        else:
            messages.success(request, importing.summary(campaign))
            return redirect("admin:index")
    return admin_page(request, "admin/archive/import.html", "Import a campaign", form=form, most_mb=_MOST_MB)
