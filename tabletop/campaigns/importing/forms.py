"""The forms of the import pages. Each reads its file while it validates, so a bad file is an ordinary form error."""

from typing import Any

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile

from rules import codec
from tabletop import limits
from tabletop.campaigns.admin.common.name_field import NameField
from tabletop.campaigns.importing.creatures import Existing, Plan
from tabletop.campaigns.models import Campaign, Creature, usual_side
from tabletop.importers import Unreadable, encoding_names
from tabletop.importers.creatures import read_files
from tabletop.importers.creatures.documents import TOOLS
from tabletop.importers.creatures.stated import Reading, StatedCreature
from tabletop.importers.decoding import refuse_oversize
from tabletop.importers.maps import MapReading, read_map
from tabletop.importers.pictures import ONE_AT_A_TIME


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        return [forms.FileField.clean(self, each) for each in data or ()]


def _file_input(kind: type[forms.FileInput] = forms.FileInput) -> forms.FileInput:
    # No `accept`: a tablet's file picker greys out extensions that it does not know, such as .dd2vtt.
    return kind({"data-most-bytes": limits.UPLOAD_BYTES})


def _encoding_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label="The file's encoding",
        choices=[("", "Automatic"), *encoding_names.COMMON.items()],
        help_text="Automatic reads Unicode and Western European Windows files.",
        required=False,
    )


def _contents(upload: "UploadedFile[bytes]") -> bytes:
    refuse_oversize(upload.size or 0)
    return b"".join(upload.chunks())


class CreatureSourceForm(forms.Form):
    text = forms.CharField(
        label="Paste stat blocks",
        help_text="3.5, Pathfinder or 5e, one or many, from the name down. Rows copied from a spreadsheet work too.",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 14, "spellcheck": "false", "wrap": "off"}),
    )
    file = _FilesField(
        label="Or choose files",
        help_text=f"Spreadsheets (.xlsx, .xls, .ods, .csv), stat blocks as text, or files from {TOOLS}.",
        required=False,
        widget=_file_input(_FilesInput),
    )
    encoding = _encoding_field()
    reading: Reading

    def clean(self) -> dict[str, Any]:
        text, uploads = self.cleaned_data.get("text", ""), self.cleaned_data.get("file")
        if self.errors:
            return self.cleaned_data
        if text.strip() and uploads:
            raise forms.ValidationError("There is both pasted text and a file. Import one at a time.")
        if not text.strip() and not uploads:
            raise forms.ValidationError("Paste a stat block, or choose a file.")
        try:
            with ONE_AT_A_TIME:
                files = [(upload.name, _contents(upload)) for upload in uploads or ()] or [("", text.encode())]
                self.reading = read_files(files, encoding=self.cleaned_data["encoding"] if uploads else "")
        except Unreadable as error:
            self.add_error("file" if uploads else "text", str(error))
        return self.cleaned_data


class _PlacesField(forms.Field):
    """Places in a list. They are only looked for, so a strange one picks nothing."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[str]:
        return set(value or ())


class CreatureConfirmForm(forms.Form):
    """Carries the previewed creatures in one signed field, so the server keeps nothing between preview and import."""

    sheets = forms.CharField(widget=forms.HiddenInput)
    existing = forms.ChoiceField(
        label="For those already in the campaign",
        choices=Existing.choices,
        initial=Existing.UPDATE,
        widget=forms.RadioSelect,
    )
    side = NameField(
        help_text="For new creatures whose file names none. Different sides are enemies.",
        initial=usual_side(playable=False),
        max_length=Creature._meta.get_field("side").max_length,
        widget=forms.TextInput({"list": "sides"}),
    )
    playable = forms.BooleanField(label="These are player characters", required=False)
    chosen = _PlacesField(required=False)
    only_chosen = forms.BooleanField(required=False, initial=True, widget=forms.HiddenInput)
    """A post without it imports them all."""

    def __init__(self, campaign: Campaign, *args: Any, plan: Plan | None = None) -> None:
        super().__init__(*args)
        self._salt = f"import-creatures:{campaign.pk}:{campaign.game}"
        if plan:
            stated = [codec.encode(arrival.stated, without=("assumed", "unread")) for arrival in plan.arrivals]
            self.initial["sheets"] = signing.dumps(stated, salt=self._salt, compress=True)

    def clean_sheets(self) -> list[StatedCreature]:
        try:
            stated = signing.loads(self.cleaned_data["sheets"], salt=self._salt)
            return [codec.decode(StatedCreature, each) for each in stated]
        except (signing.BadSignature, ValueError) as error:
            raise forms.ValidationError("That preview is out of date. Read the creatures again.") from error

    def clean_existing(self) -> Existing:
        return Existing(self.cleaned_data["existing"])

    def creatures(self) -> list[StatedCreature]:
        """Of a valid form: those to import."""
        data = self.cleaned_data
        return [
            each for place, each in enumerate(data["sheets"]) if not data["only_chosen"] or str(place) in data["chosen"]
        ]


class MapForm(forms.Form):
    file = forms.FileField(
        label="Map file",
        help_text="A Universal VTT file (.dd2vtt, .uvtt, .df2vtt), or a PNG, JPEG or WebP picture.",
        widget=_file_input(),
    )
    name = NameField(help_text="Leave it blank to use the file's name.", required=False)
    columns = forms.IntegerField(min_value=1, max_value=limits.MAP_SQUARES, required=False)
    rows = forms.IntegerField(min_value=1, max_value=limits.MAP_SQUARES, required=False)
    objects_block = forms.BooleanField(
        label="Object outlines block like walls",
        help_text="Pillars, statues and furniture. Some map makers save every wall as an object.",
        required=False,
    )
    encoding = _encoding_field()
    reading: MapReading

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        upload, columns, rows = data["file"], data["columns"], data["rows"]
        if bool(columns) != bool(rows):
            raise forms.ValidationError("Give both the columns and the rows, or neither.")
        try:
            grid = (columns, rows) if columns else None
            with ONE_AT_A_TIME:
                self.reading = read_map(
                    _contents(upload),
                    upload.name,
                    grid=grid,
                    objects_block=data["objects_block"],
                    encoding=data["encoding"],
                )
        except Unreadable as error:
            self.add_error("file", str(error))
        return data
