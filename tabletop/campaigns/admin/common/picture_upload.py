"""Uploading the picture of a creature or map, and showing it to its GM alone."""

from collections.abc import Collection
from pathlib import PurePath
from typing import Any

from django import forms
from django.core.files.base import ContentFile
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse

from tabletop.campaigns.admin.common.campaign_scoped import CampaignScopedAdmin, CampaignScopedForm
from tabletop.campaigns.admin.common.merging import WriteOnly
from tabletop.campaigns.models import Creature, Map
from tabletop.campaigns.pictures import new_picture_name, picture_response
from tabletop.campaigns.uploads import DecodedUpload


def picture_url(part: Creature | Map) -> str:
    """Blank without a picture."""
    if not part.picture.name:
        return ""
    address = reverse(f"admin:campaigns_{part._meta.model_name}_picture", args=[part.pk])
    return f"{address}?{PurePath(part.picture.name).stem}"


class PictureUploadForm(WriteOnly, CampaignScopedForm):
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

    def stamps(self) -> dict[str, str]:
        return {"upload": self.instance.picture.name or ""}

    def replaces(self, data: QueryDict, files: Collection[str]) -> bool:
        return "upload" in files or bool(data.get("remove_picture") and self.instance.picture)

    def place_picture(self) -> None:
        if upload := self.cleaned_data["upload"]:
            self.instance.picture = ContentFile(upload.webp, new_picture_name())
        elif self.cleaned_data["remove_picture"]:
            self.instance.picture = ""


class PictureUploadAdmin(CampaignScopedAdmin):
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
            files["upload"] = DecodedUpload.read(files["upload"], self.longest_side)
        elif "kept_upload" in request.POST and not request.POST.get("remove_picture"):
            files["upload"] = DecodedUpload.from_kept(request.POST["kept_upload"], self._upload_salt)
        return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        form.place_picture()
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        try:
            super().save_related(request, form, formsets, change)
        except BaseException:
            if form.cleaned_data["upload"]:  # Rolling back leaves files behind.
                form.instance.picture.delete(save=False)
            raise

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        context = super().page_context(request, saved) | {"picture_url": picture_url(saved) if saved else ""}
        upload: Any = request.FILES.get("upload")
        if upload and upload.webp:
            context["kept_upload"] = upload.kept(self._upload_salt)
            context["picture_url"] = f"data:image/webp;base64,{upload.text}"
        return context

    @property
    def _upload_salt(self) -> str:
        return f"upload:{self.opts.label}"
