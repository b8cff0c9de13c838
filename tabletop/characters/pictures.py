"""A player's picture. It passes a player's tighter limits, and then the same reader as a GM's."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.http import HttpRequest

from tabletop import limits
from tabletop.campaigns.models import Creature, Seat
from tabletop.campaigns.pictures import LONGEST_TOKEN_SIDE, new_picture_name
from tabletop.campaigns.uploads import DecodedUpload
from tabletop.importers.pictures.headers import read_header

_SALT = "upload:character"
_HEIC = "Clinch cannot read HEIC or AVIF photos. Take a screenshot of it and choose that, or save it as a JPEG."


def kept_in(request: HttpRequest) -> DecodedUpload | None:
    """The picture that came with an earlier try at this form."""
    kept = request.POST.get("kept_upload")
    return DecodedUpload.from_kept(kept, _SALT) if kept and not request.POST.get("remove_picture") else None


def chosen_in(request: HttpRequest, seat: Seat) -> DecodedUpload | None:
    """Decoding can take seconds, so call this before taking the table's lock."""
    upload: Any = request.FILES.get("upload")
    if upload is None:
        return None
    if problem := _problem(upload, seat):
        return DecodedUpload(upload.name, 1, problem=problem)
    upload.seek(0)
    return DecodedUpload.read(upload, LONGEST_TOKEN_SIDE)


def _problem(upload: Any, seat: Seat) -> str:
    if upload.size > limits.PLAYER_UPLOAD_BYTES:
        return f"This picture is over {limits.PLAYER_UPLOAD_BYTES // 2**20} MB. Choose a smaller one."
    if not limits.allow(f"picture {seat.pk}", limits.PICTURES_A_MINUTE, 60):
        return "That is too many pictures at once. Wait a minute, then choose it again."
    data = upload.read()
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"avi"):
        return _HEIC
    with suppress(ValueError):  # The reader has a sentence for a file that is damaged, or is no picture.
        header = read_header(data)
        if header.width * header.height > limits.PLAYER_PICTURE_PIXELS:
            return (
                f"This picture is {header.width:,} by {header.height:,} pixels. "
                f"The limit is {limits.PLAYER_PICTURE_PIXELS // 10**6} megapixels: crop it, or choose a smaller one."
            )
    return ""


@contextmanager
def stored(upload: DecodedUpload | None) -> Iterator[str]:
    """The name of its new file, or blank. The file is removed if the save fails, which a rollback would not do."""
    name = ""
    if upload and upload.webp:
        name = default_storage.save(
            f"{Creature.picture.field.upload_to}/{new_picture_name()}", ContentFile(upload.webp)
        )
    try:
        yield name
    except BaseException:
        if name:
            default_storage.delete(name)
        raise


def shown(upload: DecodedUpload | None, saved: str = "") -> dict[str, object]:
    """For ``characters/picture.html``. The page carries the picture, since a character off the map has no token."""
    webp = upload.webp if upload else b""
    if saved and not webp:
        with suppress(FileNotFoundError), default_storage.open(saved) as file:
            webp = file.read()
    return {
        "source": webp and f"data:image/webp;base64,{b64encode(webp).decode()}",
        "kept": upload.kept(_SALT) if upload and upload.webp else "",
        "problem": upload.problem if upload else "",
        "most_bytes": limits.PLAYER_UPLOAD_BYTES,
    }
