"""Maps: a grid, perhaps a picture, and what the GM draws on it."""

import json
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.text import get_text_list

from tabletop import limits
from tabletop.campaigns.admin.common.editor_field import UNREADABLE, EditorField, merged_list
from tabletop.campaigns.admin.common.picture_upload import PictureUploadAdmin, PictureUploadForm, picture_url
from tabletop.campaigns.models import Map
from tabletop.campaigns.validators import validate_picture_box, validate_segments, validate_squares
from tabletop.campaigns.words import counted
from tabletop.importers.maps import LONGEST_SIDE
from tabletop.importers.pictures import grid_in_name

_LINES = ("walls", "doors", "windows")
_MARKS = {"locked_doors": ("locked", "unlocked"), "secret_doors": ("made secret", "no longer secret")}
"""Lists of some of the doors, with the words for joining and leaving each. A drawing may leave them out."""
_DRAWN = (*_LINES, *_MARKS, "difficult", "picture_box")
_NOUNS = {"walls": "wall", "doors": "door", "windows": "window", "difficult": "difficult square"}
_NOUNS |= dict.fromkeys(_MARKS, "door")
_UNMARKED: dict[str, Any] = {name: [] for name in _MARKS}


def _drawing(ground: Map) -> dict[str, Any]:
    return {name: getattr(ground, name) for name in _DRAWN}


class DrawingField(EditorField):
    def merged(self, old: Any, drawn: Any, new: Any) -> Any:
        old = _UNMARKED | old
        drawn = {name: old[name] for name in _MARKS} | drawn
        lists = {
            name: [list(each) for each in merged_list(*(map(tuple, each[name]) for each in (old, drawn, new)))]
            for name in _NOUNS
        }
        return lists | {"picture_box": (new if drawn["picture_box"] == old["picture_box"] else drawn)["picture_box"]}

    def changes(self, old: Any, new: Any) -> str:
        parts = ["the picture moved"] if old["picture_box"] != new["picture_box"] else []
        for name, noun in _NOUNS.items():
            was, now = ({json.dumps(item) for item in each[name]} for each in (_UNMARKED | old, new))
            differences = zip(_MARKS.get(name, ("drawn", "erased")), (now - was, was - now), strict=True)
            parts += [f"{counted(len(items), noun)} {done}" for done, items in differences if items]
        return f"On the map: {', '.join(parts) or 'the same lines in another order'}."


class MapForm(PictureUploadForm):
    columns = forms.IntegerField(min_value=1, max_value=limits.MAP_SQUARES, required=False, help_text="Squares across.")
    rows = forms.IntegerField(min_value=1, max_value=limits.MAP_SQUARES, required=False, help_text="Squares down.")
    drawing = DrawingField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["drawing"] = json.dumps(_drawing(self.instance))
        self.fields["upload"].help_text = "PNG, JPEG or WebP. A name such as “Crypt 30x20.jpg” sets the grid."
        for name in ("columns", "rows"):
            self.fields[name].widget.attrs["placeholder"] = getattr(self.instance, name)

    def clean_drawing(self) -> dict[str, Any]:
        drawing = self.cleaned_data["drawing"]
        if drawing is None:
            return {}
        if not isinstance(drawing, dict) or {*drawing, *_MARKS} != set(_DRAWN):
            raise forms.ValidationError(UNREADABLE)
        drawing = _drawing(self.instance) | drawing
        for name in (*_LINES, *_MARKS):
            validate_segments(drawing[name])
        validate_squares(drawing["difficult"])
        validate_picture_box(drawing["picture_box"])
        if sum(len(drawing[name]) for name in _LINES) > limits.WALL_SEGMENTS:
            raise forms.ValidationError(f"A map can have {limits.WALL_SEGMENTS:,} walls, doors and windows at most.")
        for name in _MARKS:  # A mark goes with its door, which another tab may have erased.
            marked = set(map(tuple, drawing[name]))
            drawing[name] = [door for door in drawing["doors"] if tuple(door) in marked]
        return drawing | {"difficult": [list(each) for each in sorted(set(map(tuple, drawing["difficult"])))]}

    def clean(self) -> dict[str, Any]:
        cleaned, ground = self.cleaned_data, self.instance
        named = grid_in_name(cleaned["upload"].name) if cleaned.get("upload") else None
        for name, squares in zip(("columns", "rows"), named or (ground.columns, ground.rows), strict=True):
            cleaned[name] = cleaned.get(name) or squares
        return cleaned

    def save(self, commit: bool = True) -> Any:
        cleaned = self.cleaned_data
        if cleaned["upload"] or cleaned["remove_picture"]:
            self.instance.picture_box = None
        for name, value in cleaned["drawing"].items():
            setattr(self.instance, name, value)
        return super().save(commit)


@admin.register(Map)
class MapAdmin(PictureUploadAdmin):
    longest_side = LONGEST_SIDE
    form = MapForm
    fieldsets = ((None, {"fields": [("name", "columns", "rows", "upload", "remove_picture")]}),)
    list_display = ("name", "squares", "campaign")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.drawing_view)
        return [path("<int:pk>/drawing/", view, name="campaigns_map_drawing"), *super().get_urls()]

    def drawing_view(self, request: HttpRequest, pk: int) -> JsonResponse:
        """For an encounter's page, which draws whichever map is chosen."""
        ground = get_object_or_404(self.get_queryset(request), pk=pk)
        grid = {"columns": ground.columns, "rows": ground.rows, "picture": picture_url(ground)}
        return JsonResponse(_drawing(ground) | grid)

    def page_context(self, request: HttpRequest, saved: Any) -> dict[str, Any]:
        return super().page_context(request, saved) | {"most_segments": limits.WALL_SEGMENTS}

    @admin.display()
    def squares(self, ground: Map) -> str:
        return f"{ground.columns} × {ground.rows}"

    def why_kept(self, request: HttpRequest, obj: Map) -> str | None:
        used = get_text_list([f"“{each}”" for each in obj.encounters.all()], "and")
        return f"“{obj}” is the map of {used}. Choose another map there, or delete the encounter." if used else None
