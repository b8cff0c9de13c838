"""Pictures from a player's camera roll."""

import io
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tabletop import limits
from tests.importers.map_files import blank_png, picture
from tests.importers.stat_blocks import BRUTE
from tests.web.characters.pages import NEW, PASTE, Page, editor, make, row


def photo(data=None):
    """By default, as a phone that is held upright saves one: on its side, with a note to turn it."""
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phone maker"
    return SimpleUploadedFile("photo.jpg", picture(2000, 1500, "JPEG", exif=exif) if data is None else data)


@pytest.fixture
def new_files(yard, settings):
    """Lists the pictures that have been stored since the samples were."""
    folder = Path(settings.MEDIA_ROOT)
    before = set(folder.rglob("*.webp"))
    return lambda: list(set(folder.rglob("*.webp")) - before)


def test_a_photo_is_turned_upright_scaled_and_stripped(yard, cy):
    make(cy, upload=photo())
    served = cy.get(f"token/{yard.id('Wren')}.webp").content
    assert Image.open(io.BytesIO(served)).size == (384, 512)
    assert b"Phone maker" not in served


def test_a_picture_outlasts_a_refusal_and_a_preview_and_leaves_no_stray_file(yard, cy, new_files):
    back = Page.open(cy, NEW).send(upload=photo())
    assert (back.status, new_files()) == (422, [])
    back.save(name="Wren")
    Page.open(cy, PASTE).send(text=BRUTE, upload=photo()).save()
    assert row(yard, "Wren").picture.read() == row(yard, "Bog Brute").picture.read()
    assert len(new_files()) == 2


def test_a_picture_is_replaced_and_removed(yard, ann, new_files, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(2):
            editor(ann, "Bruna").save(upload=photo())
    assert (yard.gm.log()[-1], len(new_files())) == ("Ann changes Bruna: a new picture.", 1)
    editor(ann, "Bruna").save(strength=3)
    assert row(yard, "Bruna").picture
    editor(ann, "Bruna").save(remove_picture="on")
    assert not row(yard, "Bruna").picture
    assert yard.gm.log()[-1] == "Ann changes Bruna: the picture removed."


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a PNG, JPEG or WebP"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG or WebP"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "cannot read HEIC"),
        (picture(kind="JPEG")[:200], "damaged or cut off"),
        (blank_png(9000, 8000, whole=False), "The limit is 65 megapixels"),
        (picture() + bytes(limits.PLAYER_UPLOAD_BYTES), "over 16 MB"),
    ],
    ids=["empty", "svg", "heic", "cut off", "pixels", "bytes"],
)
def test_a_bad_picture_is_refused_on_each_page(yard, ann, new_files, data, reason):
    for page in Page.open(ann, NEW), Page.open(ann, PASTE).send(text=BRUTE), editor(ann, "Bruna"):
        back = page.send(name="Wren", upload=photo(data))
        assert (back.status, back.fields["name"]) == (422, "Wren")
        assert reason in back.text_of("picture-problem")
    assert ("Wren" in yard.names, new_files()) == (False, [])


def test_pictures_are_limited_in_rate(ann, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES_A_MINUTE", 1)
    editor(ann, "Bruna").save(upload=photo())
    assert "too many pictures" in editor(ann, "Bruna").send(upload=photo()).warnings
