"""Uploading the picture of a creature or map, and showing it to its GM alone."""

from pathlib import PurePath
from typing import Any

from django import forms
from django.core.files.base import ContentFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse

from tabletop.campaigns.admin.parts import PartAdmin, PartForm
from tabletop.campaigns.models import Creature, Map
from tabletop.campaigns.pictures import new_picture_name, picture_response
from tabletop.importers import Unreadable
from tabletop.importers.decoding import refuse_oversize
from tabletop.importers.pictures import Picture, read_picture


def picture_url(part: Creature | Map) -> str:
    """Blank without a picture."""
    if not part.picture.name:
        return ""
    address = reverse(f"admin:campaigns_{part._meta.model_name}_picture", args=[part.pk])
    return f"{address}?{PurePath(part.picture.name).stem}"


class DecodedUpload:
    """Stands in for an uploaded file once it has been read as a picture, or found not to be one."""

    def __init__(self, upload: Any, longest_side: int) -> None:
        self.name, self.size, self.close = upload.name, upload.size, upload.close
        self.picture: Picture | None = None
        self.problem = ""
        try:
            refuse_oversize(upload.size)
            self.picture = read_picture(upload.read(), longest_side=longest_side)
        except Unreadable as error:
            self.problem = str(error)


class PicturedForm(PartForm):
    upload = forms.FileField(
        label="Picture",
        required=False,
        help_text="PNG, JPEG or WebP. A big one is scaled down.",
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
    )
    remove_picture = forms.BooleanField(label="Remove the picture", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.picture:
            self.fields["remove_picture"].widget = forms.HiddenInput()

    def clean_upload(self) -> DecodedUpload | None:
        upload: DecodedUpload | None = self.cleaned_data["upload"]
        if upload and upload.problem:
            raise forms.ValidationError(upload.problem)
        return upload

    def place_picture(self) -> None:
        if upload := self.cleaned_data["upload"]:
            self.instance.picture = ContentFile(upload.picture.data, new_picture_name())
        elif self.cleaned_data["remove_picture"]:
            self.instance.picture = ""


class PicturedAdmin(PartAdmin):
    longest_side: int

    def get_urls(self) -> list[URLPattern]:
        name = f"campaigns_{self.opts.model_name}_picture"
        view = self.admin_site.admin_view(self.picture_view, cacheable=True)
        return [path("<int:pk>/picture/", view, name=name), *super().get_urls()]

    def picture_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        picture = get_object_or_404(self.get_queryset(request), pk=pk).picture
        return picture_response(picture.name, "private, max-age=86400")

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Decoding can take seconds, and inside Django's transaction it would hold up every table.
        files: Any = request.FILES
        if "upload" in files:
            files["upload"] = DecodedUpload(files["upload"], self.longest_side)
        return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        form.place_picture()
        super().save_model(request, obj, form, change)

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        return super().page_context(request, saved) | {"picture_url": picture_url(saved) if saved else ""}
